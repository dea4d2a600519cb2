import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { latestShots } from './latest-shots.ts';
import { SHIP_NAMES } from './ships.ts';
import type { View } from './types.ts';

function battleCries(view: View, name: Name): Message[] {
  const { own, answer } = latestShots(view);
  if (own?.sunk) {
    const ship = SHIP_NAMES[own.sunk];
    return [
      msg('Blow me down, {name}! The {ship} be gone to Davy Jones.', { name, ship }),
      msg('Down goes the {ship}, biscuits and all!', { ship }),
      msg('The {ship} sleeps with the fishes. Fine gunnery, {name}.', { ship, name }),
    ];
  }
  if (answer?.sunk) {
    const ship = SHIP_NAMES[answer.sunk];
    return [
      msg('Yo ho! Wave farewell to yer {ship}, {name}.', { ship, name }),
      msg('Yer {ship} makes a fine home for the crabs.', { ship }),
    ];
  }
  if (own?.hit) {
    return [
      msg('Shiver me timbers, {name}, that one struck oak!', { name }),
      msg('Arr, splinters in the soup!'),
      msg('A hit, by thunder! Load another.'),
    ];
  }
  if (answer?.struck) {
    const ship = SHIP_NAMES[answer.struck];
    return [
      msg('Yer {ship} be takin’ on water, {name}!', { ship, name }),
      msg('Har! All hands to the {ship}’s pumps!', { ship }),
    ];
  }
  return [
    msg('Nothin’ but brine, {name}.', { name }),
    msg('Ye’ve given a herring a nasty fright.'),
    msg('Splash! That be good iron wasted.'),
    msg('The sea be wide, {name}. Swab out and try again.', { name }),
    msg('Me parrot aims better, and he wears two patches.'),
  ];
}

/** The pirate's remark. It adds colour only, and suits a human enemy as well as the computer. */
export function voice(view: View, name: Name, outOfTime: boolean): Message {
  const { end, toss, fleet, shots, task } = view;
  if (end?.won) return msg('The seas be yours, {name}, and all the gold upon ’em!', { name });
  if (outOfTime) return msg('The tide waits for no sailor, {name}. Catch the next one.', { name });
  if (end?.how === 'resigned')
    return msg('Strikin’ yer colours, {name}? Live to sail another day.', { name });
  if (end) return msg('To the plank with ye, {name}! Mind the sharks.', { name });
  if (view.cannonballs !== undefined && shots.length === 0)
    return msg('Ahoy, {name}! Find me ships if ye can.', { name });
  if (!toss && task === 'wait')
    return msg('All shipshape, {name}. Now we wait for the tide.', { name });
  if (task === 'place') {
    return fleet.length === 0
      ? msg('Ahoy, {name}! Hide yer ships where no cannon will find ’em.', { name })
      : msg('Handsomely does it, {name}. I be lookin’ the other way.', { name });
  }
  if (shots.length === 0) {
    return toss === 'won'
      ? msg('The doubloon favours ye, {name}. Fire away!', { name })
      : msg('The doubloon falls against ye, {name}. Heads down!', { name });
  }
  const cries = battleCries(view, name);
  return at(cries, shots.length % cries.length);
}
