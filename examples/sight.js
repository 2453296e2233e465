// Looks at someone beyond a hill: from the ground, and then from a tower.
import { openWorld } from '@terrainy/core/node';

const world = await openWorld('data/hill.elevdump');
const head = { x: 4000, y: 170, z: 1500 };

for (const y of [170, 1500]) {
  const sight = world.lineOfSight({ x: -1000, y, z: 1500 }, head);
  if (sight.clear) console.log(`from ${y} cm: clear`);
  else
    console.log(`from ${y} cm: the ${sight.surface} is in the way at x ${Math.round(sight.at.x)}`);
}
