// Finds the visitors who are inside a hill. Its top is at 5 m, and the offset lowers it to 3 m.
import { openWorld } from '@terrainy/core/node';

const world = await openWorld('data/hill.elevdump', { elevationOffset: -2 });
const visitors = { climber: [1500, 295, 1500], miner: [1500, 50, 1500] };

for (const [name, [x, y, z]] of Object.entries(visitors)) {
  if (world.isUnderground(x, y, z)) console.log(`${name}: ${world.depthAt(x, y, z)} cm down`);
  else console.log(`${name}: not underground`);
}
