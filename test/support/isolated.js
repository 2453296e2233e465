/**
 * The test files that get a process each, because they mock a module, change one for good, leave timers
 * running or run npm. All others share processes, and ESLint keeps `vi.mock` out of them.
 */
export const ISOLATED_TESTS = [
  'test/electron/*.test.js',
  'test/install/*.test.js',
  'test/node/rename-patiently.test.js',
  'test/renderer/careless/*.test.js',
  'test/renderer/features/recovery/journal.test.js',
  'test/renderer/features/recovery/large-world.test.js',
  'test/terrain/page-store.test.js',
];
