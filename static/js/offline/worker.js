// The service worker. /service-worker.js sets SITE and then runs this.
// A page always comes from the network. Only when that fails is a copy shown, with the files that it was made for.

const PUBLIC = `public ${SITE.version}`;
const SCORECARDS = `scorecards ${SITE.version}`;
const MAX_SCORECARDS = 5;
/** A signal can be too weak to use without ever failing. */
const PATIENCE_MS = 5000;
/** Where the learner's language is kept, among the public copies. */
const LANGUAGE = "/service-worker.js?language";
const HASHED = /\.[0-9a-f]{12}\.\w+$/;
const NAMED_FILES = /(?:href="|src="|url\("?|from "|import ?\(?")([^"()]+\.(?:css|js|svg))/g;

/** The path with no language in it. */
function plainPath(address) {
  const { pathname } = new URL(address, location);
  const { home } = Object.values(SITE.languages).findLast(({ home }) => pathname.startsWith(home) && home !== "/") ?? {};
  return home ? pathname.slice(home.length - 1) : pathname;
}

const find = (address, cacheName) => caches.match(address, { cacheName, ignoreVary: true });

// Making copies

/** Keeps the styles, scripts and pictures that a text names, and those that they name. */
async function keepFiles(text, base) {
  for (const [, name] of text.matchAll(NAMED_FILES)) {
    const url = new URL(name, base);
    if (url.origin !== location.origin || !url.pathname.startsWith(SITE.static) || (await find(url, PUBLIC))) continue;
    const reply = await fetch(url, { priority: "low" });
    if (!reply.ok) throw new Error(`${url} answered ${reply.status}`);
    if (!name.endsWith(".svg")) await keepFiles(await reply.clone().text(), url);
    await (await caches.open(PUBLIC)).put(url, reply);
  }
}

/** The page goes in last, so a copy is never without its files. */
async function keepPage(cacheName, path, reply) {
  const html = await reply.text();
  await keepFiles(html, reply.url);
  const headers = [...reply.headers].filter(([name]) => !["content-encoding", "content-length", "vary"].includes(name));
  const copy = new Response(html.replace("<html ", "<html data-offline-copy "), { headers });
  await (await caches.open(cacheName)).put(path, copy);
}

/** One page at a time, and with no cookies, so that they have nothing private, and no offer of another language. */
async function keepRules(language) {
  const { noSignal, reminder, rules } = SITE.languages[language];
  await (await caches.open(PUBLIC)).put(LANGUAGE, new Response(language));
  for (const path of [noSignal, reminder, ...(navigator.connection?.saveData ? [] : rules)]) {
    if (await find(path, PUBLIC)) continue;
    const reply = await fetch(path, { credentials: "omit", headers: { "Accept-Language": language }, priority: "low" });
    if (reply.ok) await keepPage(PUBLIC, path, reply);
  }
}

/** Keeps the reply if it is a scorecard, and drops the copy of one that has gone. */
async function noteScorecard(address, reply) {
  if (reply.status === 404) return (await caches.open(SCORECARDS)).delete(plainPath(address));
  if (!reply.headers.has("Scorecard-Version")) return;
  await keepPage(SCORECARDS, plainPath(address), reply.clone());
  const cache = await caches.open(SCORECARDS);
  for (const old of (await cache.keys()).slice(0, -MAX_SCORECARDS)) await cache.delete(old);
}

let noted = Promise.resolve();

async function keepScorecard({ path, version }) {
  await noted;
  const kept = await find(plainPath(path), SCORECARDS);
  if (Number(kept?.headers.get("Scorecard-Version") ?? -1) < version) await noteScorecard(path, await fetch(path));
}

let rulesKept = Promise.resolve();

addEventListener("message", (event) => {
  const { language, scorecard } = event.data;
  // With no signal these fail, and the next page asks again.
  if (language in SITE.languages) event.waitUntil((rulesKept = rulesKept.then(() => keepRules(language)).catch(() => {})));
  if (scorecard) event.waitUntil(keepScorecard(scorecard).catch(() => {}));
});

// An upgrade

/** Fetches afresh what the last worker kept. If the signal goes halfway, that worker and its copies stay whole. */
async function renewCopies() {
  const language = await (await caches.match(LANGUAGE))?.text();
  if (language in SITE.languages) await keepRules(language);
  for (const name of await caches.keys()) {
    if (!name.startsWith("scorecards") || name === SCORECARDS) continue;
    for (const { url } of await (await caches.open(name)).keys()) await noteScorecard(url, await fetch(url));
  }
}

addEventListener("install", (event) => {
  // Where the browser allows it, event streams, moves and the API do not even wake the worker.
  event.addRoutes?.([
    { condition: { requestMode: "navigate", requestMethod: "GET" }, source: "fetch-event" },
    { condition: { urlPattern: new URLPattern({ pathname: `${SITE.static}*` }) }, source: "fetch-event" },
    { condition: { urlPattern: new URLPattern({}) }, source: "network" },
  ]);
  event.waitUntil(renewCopies().then(() => skipWaiting()));
});

async function takeOver() {
  // The request for a page then leaves while the worker is still waking.
  await registration.navigationPreload?.enable();
  for (const name of await caches.keys()) if (name !== PUBLIC && name !== SCORECARDS) await caches.delete(name);
  await clients.claim();
}

addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Answering

/** A public page in the language of its address, or else in the learner's, or else in any. */
async function findPublic(address) {
  const [asked, path] = [new URL(address, location).pathname, plainPath(address)];
  const language = await (await find(LANGUAGE, PUBLIC))?.text();
  const homes = [SITE.languages[language] ?? [], Object.values(SITE.languages)].flat().map(({ home }) => home);
  for (const each of [...(asked === path ? [] : [asked]), ...homes.map((home) => home + path.slice(1))]) {
    const copy = await find(each, PUBLIC);
    if (copy) return copy;
  }
}

const findCopy = async (address) => (await find(plainPath(address), SCORECARDS)) ?? findPublic(address);

async function noSignalPage(address) {
  const [{ noSignal }] = Object.values(SITE.languages);
  const home = new URL(address).pathname.slice(0, -plainPath(address).length);
  return (await findPublic(home + noSignal)) ?? Response.error();
}

async function openPage(event) {
  const { url } = event.request;
  const online = Promise.resolve(event.preloadResponse).then((reply) => reply ?? fetch(event.request));
  event.waitUntil((noted = online.then((reply) => noteScorecard(url, reply)).catch(() => {})));
  const orCopy = async () => (await findCopy(url)) ?? online;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([online, late]).catch(() => null);
  return reply && reply.status < 502 ? reply : orCopy().catch(() => noSignalPage(url));
}

/** A hashed name never changes its content. Any other comes from the network while there is one. */
async function openFile(request) {
  const kept = await find(request, PUBLIC);
  if (kept && HASHED.test(new URL(request.url).pathname)) return kept;
  return fetch(request).catch(() => kept ?? Response.error());
}

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(openPage(event));
  else if (url.startsWith(location.origin + SITE.static)) event.respondWith(openFile(event.request));
});
