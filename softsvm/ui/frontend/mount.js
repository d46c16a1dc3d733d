// The component's entry. Streamlit calls it on every rerun, and anew on every page, so what must
// outlive those lives in this module: the store and the channel.

/** @import { Component, Scene, Settings } from "./types.js" */

import { followInAddress, restore, save, spareAddress } from "./address.js";
import { quietenAlarm } from "./alarm.js";
import { Board } from "./board.js";
import { Channel } from "./channel.js";
import { listenToControls } from "./controls.js";
import { listenToKeys } from "./keyboard.js";
import { lessonStore, listenToLessons } from "./lessons.js";
import { listenToPointer } from "./pointer.js";
import { Store } from "./store.js";
import { followTheme } from "./theme.js";
import { listenToTransport } from "./transport.js";

const STREAMLIT_IDLE = "[data-test-connection-state=CONNECTED][data-test-script-state=notRunning]";
const REPEAT_MS = 1500;
const STYLE_SHEETS = ["board", "controls", "panels", "narrow", "presenting"];

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url);

/** @type {Component} The latest call's. */ let component;
/** @type {Promise<unknown> | undefined} */ let styles;
let plotlyAsked = false;
/** @type {Store} */ let store;
/** @type {Board | undefined} */ let board;
/** @type {Scene | undefined} The scene that `revision` names. */ let reported;
let revision = "";
let taken = "";
let noticed = "";

const channel = new Channel(new URL(beside("frames").href.replace(/^http/, "ws")));
channel.carry = (requests) => component.setStateValue("requests", requests);

/**
 * @param {"script" | "link"} tag
 * @param {Record<string, unknown>} properties
 */
function load(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement(tag), properties, { onload, onerror }),
    );
  });
}

/** Tell Streamlit the scene, unless it has it already, so that the rest of the page follows. */
function report() {
  if (store.held) return;
  if (reported !== store.scene) revision = Math.random().toString(36).slice(2);
  reported = store.scene;
  if (revision === component.data.revision) return;
  component.setStateValue(
    "report",
    JSON.stringify({ revision, taken, scene: store.scene, time: Date.now() }),
  );
}

// Streamlit drops a report made while it is disconnected. The time makes a repeat count as new.
setInterval(() => store && document.querySelector(STREAMLIT_IDLE) && report(), REPEAT_MS);

/** @param {Settings} settings */
function openStore(settings) {
  const opened = new Store(/** @type {Scene} */ (settings.opening), settings.defaults);
  // Where the tab remembers this address, the server's complaint about it is void.
  if (restore(opened)) noticed = settings.notice;
  else if (settings.notice) spareAddress(opened.scene);
  opened.addEventListener("settle", report);
  opened.addEventListener("settle", () => save(opened));
  return opened;
}

/** @param {Component} latest */
function openBoard({ data, parentElement }) {
  const root = parentElement.appendChild(document.createElement("div"));
  root.className = "svm";
  root.dataset.page = data.page;
  root.innerHTML = data.html;
  // A presentation goes on from one lesson to the next.
  const present = Boolean(board?.settings.sandbox && board.store.options.present);
  const opened = new Board(
    root,
    data.sandbox ? lessonStore(data.sandbox, data.defaults, present) : store,
    channel,
    data,
  );
  // Plotly takes a second or two to start, so the canvas shows the first picture without it.
  opened.addEventListener("draw", () => {
    if (plotlyAsked) return;
    plotlyAsked = true;
    load("script", { src: beside(`plotly.min.js?${data.plotly}`) }).then(() => board?.refresh());
  });
  listenToLessons(opened, (name) => component.setStateValue("lesson", name));
  for (const part of [
    followTheme,
    listenToControls,
    listenToPointer,
    listenToKeys,
    listenToTransport,
    followInAddress,
    quietenAlarm,
  ])
    part(opened);
  return opened;
}

/** @param {Component} latest */
export async function mount(latest) {
  component = latest;
  styles ??= Promise.all(
    STYLE_SHEETS.map((name) => load("link", { rel: "stylesheet", href: beside(`${name}.css`) })),
  );
  await styles;
  const { data, parentElement } = component;
  store ??= openStore(data);
  const changed = Object.entries(data.options).some(
    ([name, value]) => store.options[name] !== value,
  );
  if (changed) store.configure(data.options);
  if (board?.root.parentElement !== parentElement || board.settings.html !== data.html) {
    board?.destroy();
    board = openBoard(component);
  }
  board.settings = data;
  if (data.notice && data.notice !== noticed) board.notice.say(data.notice, true);
  noticed = data.notice;
  if (data.offer && data.offer.id !== taken) {
    taken = data.offer.id;
    store.edit(data.offer.changes);
    store.point("selected", null);
  }
  for (const reply of data.replies) channel.receive(reply);
  report();
}
