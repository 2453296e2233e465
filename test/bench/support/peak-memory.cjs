// Loaded before the command line, to leave its peak memory in a file.
const { process } = globalThis;
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts from the size of the parent process. */
function peakKilobytes() {
  if (!existsSync(STATUS)) return process.resourceUsage().maxRSS;
  return Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(STATUS, 'utf8'))[1]);
}

process.on('exit', () => writeFileSync(process.env.PEAK_FILE, String(1024 * peakKilobytes())));
