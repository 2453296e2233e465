// Walks a bot west over a hill, and prints where its feet are every second.
import { openWorld } from '@terrainy/core/node';

const world = await openWorld('data/hill.elevdump');
const walker = world.createWalker({ x: 0, y: 0, z: 1500 });

for (let second = 1; second <= 6; second++) {
  if (!walker.move({ x: 500, z: 0 }, 1)) console.log(`blocked by a ${walker.blockedBy}`);

  const { x, y } = walker.feet;
  console.log(`${second} s: x ${Math.round(x)}, y ${Math.round(y)}`);
}
