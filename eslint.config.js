import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const REPLAYS = 'A battle must replay alike: use the seeded dice, and no clock.';

export default defineConfig(
  globalIgnores(['out/', 'dist/', 'test-results/']),
  js.configs.recommended,
  {
    files: ['src-*/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    files: ['src-renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['src-shared/**/*.ts', 'src-main/{engine,systems,opponent}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: REPLAYS }, { name: 'performance', message: REPLAYS }],
      'no-restricted-imports': ['error', { name: 'node:perf_hooks', message: REPLAYS }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: REPLAYS },
        { object: 'globalThis', property: 'Date', message: REPLAYS },
        { object: 'globalThis', property: 'performance', message: REPLAYS },
      ],
    },
  },
  {
    files: ['tests/**/*.{ts,tsx}', '*.config.ts'],
    extends: [typescript.configs.recommended],
  },
  {
    files: ['**/*.{js,cjs}'],
    languageOptions: { globals: globals.node },
  },
);
