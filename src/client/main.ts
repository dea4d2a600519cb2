// Every page works without this script. It adds in-place updates, the keyboard, and the time zone.
import './request-submit.ts';
import './back.ts';
import '@hotwired/turbo';
import './autosave.ts';
import './connection.ts';
import './copy.ts';
import './countdown.ts';
import './drag-ships.ts';
import './files.ts';
import './focus.ts';
import './grid.ts';
import './keyboard.ts';
import './live.ts';
import './login-cards.ts';
import './moments.ts';
import './moves.ts';
import './notes.ts';
import './overlays.ts';
import './playback.ts';
import './print.ts';
import './rack.ts';
import './refusal.ts';
import './time-zone.ts';
import './welcome.ts';
import './words.ts';

document.documentElement.toggleAttribute('data-script', true);
