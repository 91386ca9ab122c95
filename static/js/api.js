// The try-it page: sends each form's request, and shows the reply and the same call for curl.

const endpoints = document.getElementById("endpoints");
const LINE_WIDTH = 64;

/** JSON with each short list or object on one line. */
function laidOut(value, indent = "") {
  const flat = JSON.stringify(value, null, 1).replace(/([[{])\n\s*|\n\s*([\]}])/g, "$1$2").replace(/\n\s*/g, " ");
  if (value === null || typeof value !== "object" || flat.length <= LINE_WIDTH) return flat;
  const list = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([name, inner]) => `${indent}  ${list ? "" : `${JSON.stringify(name)}: `}${laidOut(inner, `${indent}  `)}`,
  );
  return `${list ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${list ? "]" : "}"}`;
}

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function curlFor(url, { method, headers, body }) {
  const parts = [`curl ${method === "POST" && !body ? "-X POST " : ""}${quoted(url.href)}`];
  if (headers.Authorization) parts.push('-H "Authorization: Bearer $TOKEN"');
  if (body) parts.push("-H 'Content-Type: application/json'", `-d ${quoted(body.replace(/\n\s*/g, " "))}`);
  return parts.join(" \\\n  ");
}

function requestOf(form) {
  const url = new URL(form.dataset.path, location.origin);
  for (const input of form.querySelectorAll("[data-parameter]")) {
    const inPath = encodeURI(`{${input.dataset.parameter}}`);
    if (url.pathname.includes(inPath)) url.pathname = url.pathname.replace(inPath, encodeURIComponent(input.value.trim()));
    else if (input.value) url.searchParams.set(input.dataset.parameter, input.value);
  }
  const body = form.querySelector("textarea")?.value;
  const token = form.querySelector("[data-token]")?.value.trim();
  const headers = {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${encodeURI(token)}`;
  return [url, { method: form.dataset.method, headers, body, credentials: "omit" }];
}

/** The other endpoints can then be tried from the seat that was just taken. */
function takeSeat({ table, key }) {
  if (!table || !key) return;
  for (const input of endpoints.querySelectorAll('[data-parameter="table"]')) input.value = table;
  for (const input of endpoints.querySelectorAll("[data-key]")) input.value = key;
}

/** An event stream never ends, so only its first event is shown. */
async function textOf(response) {
  if (response.status === 204) return "";
  if (response.headers.get("Content-Type") !== "text/event-stream") {
    const reply = await response.json();
    takeSeat(reply);
    return laidOut(reply);
  }
  const events = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const { value } = await events.read();
  events.cancel();
  return value;
}

async function send(form) {
  const [url, options] = requestOf(form);
  const status = form.querySelector("[role=status]");
  Object.assign(form.querySelector(".curl"), { textContent: curlFor(url, options), hidden: false });
  try {
    const started = performance.now();
    const response = await fetch(url, options);
    form.querySelector(".reply").textContent = await textOf(response);
    status.className = `badge ${response.ok ? "success" : "error"}`;
    status.textContent = `${response.status} · ${Math.round(performance.now() - started)} ms`;
  } catch {
    status.className = "notice error";
    status.textContent = endpoints.dataset.failed;
  }
}

endpoints.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target);
});

endpoints.addEventListener("change", ({ target }) => {
  if (target.name !== "example") return;
  target.form.querySelector("textarea").value = target.value;
  send(target.form);
});

document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
