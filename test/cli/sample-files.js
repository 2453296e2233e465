import { pngOf } from '../formats/png-parts.js';
import { scratchFolder } from '../node/scratch-folder.js';

/**
 * In hill.txt, corners (0, 0), (1, 0), (0, 1) and (1, 1) are at 1, 2, 3 and −4 m. Cell (0, 0) has
 * texture 5 and cell (1, 1) is a hole. map.png has the 8-bit samples 1 2 above 3 4.
 */
export const sampleFiles = () =>
  scratchFolder({
    'hill.txt': 'elevdump version 1\r\n0 0 64 64 1 4 4 5 0 0 254 100 200 300 -400\r\n',
    'bad.txt': 'elevdump version 1\r\n0 0 64 64 99 1 1 0 0\r\n',
    'map.png': pngOf({}),
  });
