// What the web layer may ask about a service's error, without knowing the database.
export { outageBehind, wasDeletedMeanwhile } from '../db/errors.ts';
export { UserGone } from '../db/locks.ts';
