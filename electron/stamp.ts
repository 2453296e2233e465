import { statSync } from 'node:fs';

/** Text that changes whenever the file does. Null where there is no file to be seen. */
export function stampOf(path: string): string | null {
  try {
    const { size, mtimeNs } = statSync(path, { bigint: true });
    return `${size}:${mtimeNs}`;
  } catch {
    return null;
  }
}
