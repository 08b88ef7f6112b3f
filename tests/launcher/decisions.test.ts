import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { electronArguments, hasDisplay } from '../../scripts/launcher/desktop.js';
import { findElectron } from '../../scripts/launcher/electron.js';
import { fingerprint } from '../../scripts/launcher/fingerprint.js';
import { isInstalled } from '../../scripts/launcher/install.js';
import { isSupportedNode } from '../../scripts/launcher/node.js';
import { installAdvice } from '../../scripts/launcher/system-packages.js';
import { isOwnInstall, playArguments } from '../../scripts/launcher/tasks.js';
import { scratch } from './scratch';

test.each([
  ['20.20.2', '9', false],
  ['22.17.1', '10', false],
  ['22.18.0', '10', true],
  ['23.11.0', '10', false],
  ['24.0.0', '10', true],
  ['24.0.0', '9', false],
])('Node %s with Node-API %s is supported: %s', (node, napi, supported) => {
  expect(isSupportedNode({ node, napi })).toBe(supported);
});

describe('installing', () => {
  const zod = { 'node_modules/zod': { version: '4.0.0' } };
  const electron = { 'node_modules/electron': { version: '45.0.0', optional: true } };
  const macOnly = { 'node_modules/fsevents': { version: '2.0.0', optional: true } };
  const lock = { packages: { '': { optionalDependencies: { electron: '^45' } }, ...zod, ...electron, ...macOnly } };
  const project = (packages?: object) =>
    scratch({
      'package-lock.json': JSON.stringify(lock),
      ...(packages && { 'node_modules/.package-lock.json': JSON.stringify({ packages }) }),
    });

  test("is not needed for another platform's package", () => {
    expect(isInstalled(project({ ...zod, ...electron }))).toBe(true);
  });

  test.each([
    ['on a fresh clone', undefined],
    ['when a package is missing', electron],
    ['when npm skipped Electron', zod],
    ['when a version differs', { ...electron, 'node_modules/zod': { version: '3.0.0' } }],
  ])('is needed %s', (_when, packages) => {
    expect(isInstalled(project(packages))).toBe(false);
  });
});

describe('the build', () => {
  const digest = (files: Record<string, string>) => fingerprint(scratch(files));

  test.each([
    'src-main/engine/dice.ts',
    'src-renderer/index.html',
    'src-shared/lists.ts',
    'resources/scenarios/ford.json',
    'docs/rules/common.md',
    'electron.vite.config.ts',
    'package-lock.json',
  ])('is stale when %s changes', (path) => {
    expect(digest({ [path]: 'a' })).not.toBe(digest({ [path]: 'b' }));
  });

  test('is stale when a file is renamed', () => {
    expect(digest({ 'src-main/a.ts': 'a' })).not.toBe(digest({ 'src-main/b.ts': 'a' }));
  });

  test('stays fresh when only tests and the manual change', () => {
    const source = { 'src-main/a.ts': 'a' };
    expect(digest({ ...source, 'tests/a.test.ts': 'a', 'docs/toolchain.md': 'a' })).toBe(digest(source));
  });
});

describe('Electron', () => {
  const pinned = { 'package/path.txt': 'electron', 'package/dist/electron': '' };
  const fallback = { 'fallback/electron': '' };

  test.each([
    ['the pinned one before the fallback', { ...pinned, ...fallback }, 'package/dist/electron'],
    ['the fallback, with no new download', fallback, 'fallback/electron'],
    ['the fallback if the pinned one is gone', { 'package/path.txt': 'electron', ...fallback }, 'fallback/electron'],
  ])('is %s', (_which, files, expected) => {
    const root = scratch(files);
    const found = findElectron(undefined, join(root, 'package'), join(root, 'fallback'));
    expect(found.executable).toBe(join(root, expected));
  });

  test("is the user's own if they name one, and otherwise may be missing", () => {
    expect(findElectron('own', null, scratch()).executable).toBe(join('own', 'electron'));
    expect(findElectron(undefined, null, scratch())).toBeNull();
  });

  test('loses its sandbox only for root', () => {
    expect(electronArguments([], true)).toContain('--no-sandbox');
    expect(electronArguments([], false)).not.toContain('--no-sandbox');
  });
});

test('only Linux can lack a display', () => {
  expect(hasDisplay('linux', {})).toBe(false);
  expect(hasDisplay('linux', { DISPLAY: ':0' })).toBe(true);
  expect(hasDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' })).toBe(true);
  expect(hasDisplay('darwin', {})).toBe(true);
});

test('system packages are installed only as root, and only with apt', () => {
  expect(installAdvice(['xvfb'], { hasApt: true, isRoot: true })).toBeNull();
  expect(installAdvice(['xvfb'], { hasApt: true, isRoot: false })).toContain('sudo apt-get install xvfb');
  expect(installAdvice(['xvfb'], { hasApt: false, isRoot: true })).toContain('equivalents');
});

test.each([
  ['play', []],
  ['play --data-dir saves', ['--data-dir', 'saves']],
  ['--data-dir saves play', ['--data-dir', 'saves']],
  ['--data-dir play list', null],
  ['help play', null],
  ['play --help', null],
])('muster %s gives the game %j', (line, expected) => {
  expect(playArguments(line.split(' '))).toEqual(expected);
});

test.each([
  ['install', 'clone', false],
  ['ci', 'clone', false],
  ['pack', 'clone', true],
  ['install', 'elsewhere', true],
])('preparing a clone for npm %s in %s builds it: %s', (command, project, builds) => {
  expect(isOwnInstall({ npm_command: command, npm_config_local_prefix: project }, 'clone')).toBe(!builds);
});
