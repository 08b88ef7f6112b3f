// The Windows and macOS installers can be built only there, so their configuration is checked everywhere.
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { builderConfig } from '../../scripts/package/builder-config.js';
import { scratch } from './scratch';

const schema = JSON.parse(readFileSync('node_modules/app-builder-lib/scheme.json', 'utf8'));
const validate = new Ajv({ strict: false, allErrors: true, coerceTypes: true }).compile(schema);

test.each([
  ['linux', 'x64'],
  ['win32', 'x64'],
  ['darwin', 'arm64'],
])("the configuration for %s on %s fits electron-builder's schema", (platform, arch) => {
  const config = builderConfig({ platform, arch, runtime: scratch({ version: '45.0.0' }) });
  // The schema marks a hook with a keyword of its own, so the hook goes in by name.
  validate({ ...config, afterPack: config.afterPack.name });
  expect(validate.errors).toBeNull();
  expect(validate({ ...config, nsis: { oneClik: true } })).toBe(false);
});
