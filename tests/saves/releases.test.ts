import { describe, test } from 'vitest';
import { CHECKS } from './release';
import { frozenFolders } from './support';

describe.each(frozenFolders().filter((folder) => folder.startsWith('release-')))('%s', (folder) => {
  test.each(Object.entries(CHECKS))('%s', (_, check) => check(folder));
});
