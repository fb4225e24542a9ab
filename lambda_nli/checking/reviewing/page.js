// Users' text reaches the page only through `element`, as text nodes.
"use strict";

const { texts, answers } = JSON.parse(document.getElementById("data").textContent);
const TITLES = { contradicted: "Contradicted", not_found: "Not found", supported: "Supported" };
const LISTED_AT_ONCE = 50;
const KEPT_BESIDE_A_FOLD = 3000; // characters
const MARKS_THAT_SHOW_A_BIAS = 20;
// Those that pages/visible_text.py spells out.
const CONTROLS = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

const byId = (id) => document.getElementById(id);
const filters = byId("filters").elements;
const thousands = (count) => count.toLocaleString("en");

for (const answer of answers) {
  answer.judged = answer.claims.filter((claim) => claim.label in TITLES);
  answer.score = answer.judged.reduce((least, claim) => Math.min(least, claim.score), 1);
  answer.severity = ["not_found", "contradicted"].findLastIndex((label) => count(answer, label));
  for (const claim of answer.judged) claim.key = `${answer.digest} ${claim.span.join(" ")}`;
}
const allClaims = answers.flatMap((answer) => answer.judged);

let shown = []; // the answers that pass the filters, in order
let place = 0; // of the open answer among those
let picked = null; // its claim

function count(answer, label) {
  return answer.judged.filter((claim) => claim.label === label).length;
}

// ---- Text

function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "onclick") made.onclick = value;
    else if (value !== null) made.setAttribute(name, value);
  }
  return fill(made, children);
}

function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity).filter(Boolean)) {
    parent.append(typeof child === "string" ? child.replace(CONTROLS, spelt) : child);
  }
  return parent;
}

function spelt(control) {
  const code = control.charCodeAt(0).toString(16);
  return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
}

// Python counts an emoji as one character, and JavaScript as two.
function cutter(text) {
  if (!/[\ud800-\udfff]/.test(text)) return (start, end) => text.slice(start, end);
  const characters = [...text];
  return (start, end) => characters.slice(start, end).join("");
}

// From `start` to `end`, once. Where two parts overlap, the earlier keeps what they share.
function pieces([start, end], parts, between, within) {
  const made = [];
  for (const part of [...parts].sort((a, b) => a.span[0] - b.span[0])) {
    const [from, to] = [Math.max(part.span[0], start), Math.min(part.span[1], end)];
    if (from >= to) continue;
    made.push(between(start, from), within([from, to], part));
    start = to;
  }
  return [...made, between(start, end)];
}

function marked(cut, span, marks) {
  const parts = marks.map((each) => ({ span: each }));
  return pieces(span, parts, cut, (each) => element("mark", {}, cut(...each)));
}

function folded(text) {
  const kept = KEPT_BESIDE_A_FOLD;
  if (text.length < 4 * kept) return text;
  const [start, end] = [kept, text.length - kept].map((at) => Math.max(text.indexOf(" ", at), at));
  const unfold = () => fold.replaceWith(element("span", {}, text.slice(start, end)));
  const fold = element("button", { onclick: unfold }, `Show ${thousands(end - start)} more characters`);
  return [text.slice(0, start), fold, text.slice(end)];
}

// ---- The reviewer's labels: whether a claim is supported, whatever its verdict is

const STORAGE_PREFIX = "lambda-nli label ";
const labels = new Map();
let hasLabelsToLose = false;

function loadLabels() {
  labels.clear();
  try {
    for (const [name, value] of Object.entries(localStorage)) {
      if (name.startsWith(STORAGE_PREFIX)) labels.set(name.slice(STORAGE_PREFIX.length), value === "true");
    }
  } catch {} // a browser may deny storage to a file
}

function isRight(claim) {
  return labels.has(claim.key) ? labels.get(claim.key) === (claim.label === "supported") : null;
}

// `right` is null to take the mark away.
function mark(claim, right) {
  if (right === null) labels.delete(claim.key);
  else labels.set(claim.key, right === (claim.label === "supported"));
  try {
    if (right === null) localStorage.removeItem(STORAGE_PREFIX + claim.key);
    else localStorage.setItem(STORAGE_PREFIX + claim.key, labels.get(claim.key));
  } catch {
    hasLabelsToLose = true;
  }
}

function claimRow(answer, claim) {
  const sources = answer.sources.map((source) => texts[source.text]);
  return {
    document: answer.is_chunked ? sources : sources[0],
    question: answer.question,
    claim: cutter(answer.text)(...claim.span),
    supported: labels.get(claim.key),
    whole_answer: answer.text,
    claim_start: claim.span[0],
    record: answer.name,
    predicted_supported: claim.label === "supported",
    score: claim.score,
  };
}

function save() {
  const lines = new Map(); // an answer that is in the log twice is saved once
  for (const answer of answers) {
    for (const claim of answer.judged.filter((each) => labels.has(each.key))) {
      if (!lines.has(claim.key)) lines.set(claim.key, `${JSON.stringify(claimRow(answer, claim))}\n`);
    }
  }
  if (!lines.size) return;
  const href = URL.createObjectURL(new Blob([...lines.values()], { type: "application/jsonl" }));
  element("a", { href, download: "labels.jsonl" }).click();
  hasLabelsToLose = false;
  advise(lines.size);
}

function advise(saved) {
  const flaggedShare = (claims) => claims.filter((c) => c.label !== "supported").length / claims.length;
  const lean = flaggedShare(allClaims.filter((c) => labels.has(c.key))) - flaggedShare(allClaims);
  byId("advice").hidden = false;
  fill(byId("advice"), [
    `Saved ${thousands(saved)} ${saved === 1 ? "label" : "labels"}. To tune the threshold, run `,
    element("code", {}, "lambda-nli score labels.jsonl"),
    ". ",
    saved >= MARKS_THAT_SHOW_A_BIAS && lean > 0.2 &&
      "Your labels lean to flagged claims, which overstates false alarms: " +
        "for a fair sample, mark whole answers in shuffled order.",
  ]);
}

// ---- Drawing

const sign = (label) => element("i", { class: `sign ${label}`, role: "img", "aria-label": TITLES[label] });

function drawProgress() {
  const done = allClaims.filter((claim) => labels.has(claim.key));
  const wrong = done.filter((claim) => !isRight(claim)).length;
  const progress = `${thousands(done.length)} of ${thousands(allClaims.length)} marked`;
  fill(byId("progress"), [progress, wrong && `, ${thousands(wrong)} wrong`]);
  byId("save").disabled = !done.length;
}

function listed(answer, at) {
  const isOpen = at === place;
  const done = answer.judged.filter((claim) => labels.has(claim.key)).length;
  const tally = Object.keys(TITLES).map((l) => count(answer, l) && [sign(l), `${count(answer, l)}`]);
  const state = done === answer.judged.length ? "done" : `${done} marked`;
  return element(
    "button",
    { "aria-current": isOpen || null, tabindex: isOpen ? 0 : -1, onclick: () => openAnswer(at) },
    element("span", { class: "gist", dir: "auto" }, cutter(answer.question || answer.text)(0, 150)),
    element("span", { class: "tally" }, tally, done && element("small", {}, state)),
  );
}

function drawList() {
  const first = place - (place % LISTED_AT_ONCE);
  const end = first + LISTED_AT_ONCE;
  const leap = (at, words) => element("button", { onclick: () => openAnswer(at) }, words);
  const list = byId("answers");
  const scrolled = { left: list.scrollLeft, top: list.scrollTop };
  fill(list, [
    first && leap(first - 1, `${thousands(first)} earlier`),
    shown.slice(first, end).map((answer, at) => listed(answer, first + at)),
    end < shown.length && leap(end, `${thousands(shown.length - end)} more`),
  ]).scrollTo(scrolled);
}

function reasons(answer, claim) {
  const quoted = (words, where) => words && [element("bdi", {}, words), ` in the ${where}`];
  const isMissing = claim.label === "not_found";
  return [
    claim.mismatches.map(([kind, ours, theirs]) =>
      element("p", {}, `${kind}: `, quoted(ours, "claim"), ours && theirs && ", ", quoted(theirs, "source")),
    ),
    claim.wrong_citations.map((words) => element("p", {}, "wrong citation: ", element("bdi", {}, words))),
    isMissing && element("p", {}, claim.evidence.length ? "The nearest passage does not say so." : "No passage is near."),
    claim.evidence.map(({ source, span, differing }) => {
      const words = marked(cutter(texts[answer.sources[source].text]), span, differing);
      return element("blockquote", { dir: "auto" }, words);
    }),
  ];
}

function claimItem(answer, claim, cut) {
  const words = element("p", { class: "words", dir: "auto" }, marked(cut, claim.span, claim.unsupported));
  if (!answer.judged.includes(claim)) return element("li", { class: claim.label, title: "Not a claim" }, words);
  const button = (right, title) => {
    const toggle = () => {
      markUndoably([claim], isRight(claim) === right ? null : right);
    };
    const meaning = `Label it ${right === (claim.label === "supported") ? "supported" : "unsupported"}`;
    return element("button", { "data-right": right, title: meaning, onclick: toggle }, title);
  };
  const truth = claim.label === "supported" ? "unsupported" : "supported";
  claim.item = element(
    "li",
    { class: claim.label, tabindex: 0 },
    element(
      "div",
      { class: "verdict" },
      element("i", { class: `sign ${claim.label}`, "aria-hidden": true }),
      element("b", {}, TITLES[claim.label]),
      element("span", { class: "score", title: "The probability of support" }, claim.score.toFixed(2)),
      button(true, "Right"),
      button(false, "Wrong"),
    ),
    words,
    element("p", { class: "correction" }, `You say it is ${truth}.`),
    element("div", { class: "reasons" }),
  );
  // Not on focus, which comes with the press: a button would move from under the pointer.
  claim.item.onclick = () => pick(claim);
  claim.item.onkeyup = (event) => event.key === "Tab" && pick(claim);
  return claim.item;
}

function drawMarks() {
  const { judged } = shown[place];
  for (const claim of judged) {
    claim.item.querySelector(".correction").hidden = isRight(claim) !== false;
    for (const button of claim.item.querySelectorAll("[data-right]")) {
      button.setAttribute("aria-pressed", button.dataset.right === `${isRight(claim)}`);
    }
  }
  byId("accept").disabled = judged.every((claim) => labels.has(claim.key));
  drawList();
  drawProgress();
}

function drawSources() {
  const evidence = picked?.evidence ?? [];
  const articles = shown[place].sources.map((source, at) => {
    const cut = cutter(texts[source.text]);
    const words = pieces(
      [0, Infinity],
      evidence.filter((each) => each.source === at),
      (start, end) => folded(cut(start, end)),
      (span, { differing }) => element("span", { class: "evidence" }, marked(cut, span, differing)),
    );
    const title = element("h2", {}, element("bdi", {}, source.name));
    return element("article", {}, title, element("div", { class: "words", dir: "auto" }, words));
  });
  const isEmpty = shown[place].sources.every((source) => !/\S/.test(texts[source.text]));
  const pane = fill(byId("sources"), isEmpty ? ["The source is empty."] : articles);
  pane.classList.toggle("nearest", picked?.label === "not_found");
  const top = pane.querySelector(".evidence")?.offsetTop ?? 0;
  pane.scrollTop = top < pane.clientHeight * 0.6 ? 0 : top - pane.clientHeight / 3;
}

// ---- Moving

const matching = (answer) => answer.judged.filter((c) => !filters.label.value || c.label === filters.label.value);

function pick(claim) {
  picked?.item.removeAttribute("aria-current");
  picked = claim ?? null;
  if (picked) {
    picked.item.setAttribute("aria-current", true);
    fill(picked.item.querySelector(".reasons"), reasons(shown[place], picked));
  }
  drawSources();
}

function focusPicked() {
  picked?.item.focus({ preventScroll: true });
  picked?.item.scrollIntoView({ block: "nearest" });
}

function worstOf(claims) {
  const rank = (claim) => claim.score + Object.keys(TITLES).indexOf(claim.label);
  return [...claims].sort((a, b) => rank(a) - rank(b))[0];
}

function drawAnswer(at, choose) {
  const answer = shown[(place = at)];
  const cut = cutter(answer.text);
  fill(byId("name"), [element("bdi", {}, answer.name)]);
  fill(byId("place"), [`${thousands(place + 1)} of ${thousands(shown.length)}`]);
  fill(byId("question"), [answer.question]);
  fill(byId("claims"), answer.claims.map((claim) => claimItem(answer, claim, cut)));
  byId("previous").disabled = place === 0;
  byId("next").disabled = place === shown.length - 1;
  byId("answer").scrollTop = 0;
  drawMarks();
  pick(choose(matching(answer)));
  byId("answers").querySelector("[aria-current]").scrollIntoView({ block: "nearest", inline: "nearest" });
}

function openAnswer(at, choose = worstOf) {
  if (!shown[at]) return;
  drawAnswer(at, choose);
  focusPicked();
}

function moveTo(claim) {
  pick(claim);
  focusPicked();
}

function step(by) {
  const { judged } = shown[place];
  const ahead = (claim) => (judged.indexOf(claim) - judged.indexOf(picked)) * by > 0;
  const nearest = (claims) => claims.at(by > 0 ? 0 : -1);
  const claim = nearest(matching(shown[place]).filter(ahead));
  if (claim) moveTo(claim);
  else openAnswer(place + by, nearest);
}

const changes = []; // each with the marks that it replaced

function markUndoably(claims, right) {
  changes.push({ answer: shown[place], claims, before: claims.map(isRight) });
  for (const claim of claims) mark(claim, right);
  drawMarks();
}

function undo() {
  if (!changes.length) return;
  const { answer, claims, before } = changes.pop();
  claims.forEach((claim, at) => mark(claim, before[at]));
  drawMarks();
  openAnswer(shown.indexOf(answer), () => claims[0]);
}

// An answer opens at its worst claim, so those before it are still to be marked.
function markAndGoOn(right) {
  if (!picked) return;
  markUndoably([picked], right);
  const left = matching(shown[place]).filter((claim) => !labels.has(claim.key));
  if (left.length) moveTo(left.find((claim) => claim.span[0] > picked.span[0]) ?? left[0]);
  else openAnswer(place + 1);
}

function acceptTheRest() {
  const rest = shown[place].judged.filter((claim) => !labels.has(claim.key));
  if (rest.length) markUndoably(rest, true);
  openAnswer(place + 1);
}

const ORDERS = {
  worst: (a, b) => b.severity - a.severity || a.score - b.score,
  log: () => 0,
  shuffled: (a, b) => (a.digest > b.digest) - (a.digest < b.digest),
};

function applyFilters() {
  const words = filters.words.value.trim().toLowerCase();
  const hasWords = (answer) => [answer.name, answer.question, answer.text].join("\n").toLowerCase().includes(words);
  shown = answers.filter((answer) => (!filters.label.value || matching(answer).length) && (!words || hasWords(answer)));
  shown.sort(ORDERS[filters.order.value]);
  byId("nothing").hidden = shown.length > 0;
  byId("panes").hidden = !shown.length;
  if (shown.length) drawAnswer(0, worstOf);
}

const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  n: () => openAnswer(place + 1),
  p: () => openAnswer(place - 1),
  r: () => markAndGoOn(true),
  w: () => markAndGoOn(false),
  u: undo,
  a: acceptTheRest,
  s: save,
};
const ARROWS = { ArrowDown: KEYS.j, ArrowUp: KEYS.k, ArrowRight: KEYS.n, ArrowLeft: KEYS.p };

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !shown.length) return;
  if (event.target.closest("[type=search]")) return;
  // Arrows scroll the source and work the filters, as they do anywhere.
  const act = KEYS[event.key.toLowerCase()] ?? (!event.target.closest("#sources, form") && ARROWS[event.key]);
  if (!act) return;
  event.preventDefault();
  // A key that is held down may move, but must not mark hundreds of claims unread.
  if (!event.repeat || Object.values(ARROWS).includes(act)) act();
});
byId("filters").oninput = applyFilters;
byId("filters").onsubmit = (event) => (event.preventDefault(), focusPicked());
byId("previous").onclick = KEYS.p;
byId("next").onclick = KEYS.n;
byId("accept").onclick = acceptTheRest;
byId("save").onclick = save;
window.onbeforeunload = (event) => void (hasLabelsToLose && event.preventDefault());
// The page may be open in another tab too.
window.onstorage = () => (loadLabels(), shown.length ? drawMarks() : drawProgress());

loadLabels();
drawProgress();
applyFilters();
