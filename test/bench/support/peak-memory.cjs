// Loaded before the command line, to leave its peak memory in a file.
const { process } = globalThis;
const { writeFileSync } = process.getBuiltinModule('node:fs');

process.on('exit', () => {
  writeFileSync(process.env.PEAK_FILE, String(1024 * process.resourceUsage().maxRSS));
});
