// On a first visit the server has to guess the date. If it guessed wrong, ask again with the time zone's cookie.

import "./site.js";

const guessed = new Date(`${document.getElementById("daily-date").dataset.day}T12:00`);
if (guessed.toDateString() !== new Date().toDateString() && /(^|; )tz=/.test(document.cookie)) {
  location.replace(location.pathname);
}
