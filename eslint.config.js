import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['build', 'dist', 'docs/.vitepress/cache', 'docs/.vitepress/.temp'] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } } },
  {
    files: ['native/ports/{recorders,phaser/src}/*.js'],
    languageOptions: {
      globals: Object.fromEntries(
        ['Blob', 'URL', 'console', 'document', 'fetch', 'setTimeout'].map((name) => [name, 'readonly']),
      ),
    },
  },
  {
    files: ['web/**/*.ts', 'native/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // These run in Node and in Workers too.
    files: ['web/**/*.ts'],
    ignores: ['web/{input,ui,element,phaser,cli}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'location', 'localStorage'] },
  },
  { files: ['tests/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
