import { find, make, part } from "./dom.js";

/** @import {Style} from "./api.js" */
/** @import {Level} from "./level.js" */

const millisecondsPerFrame = 50;

/** The light styles of a level: a switch for each, which is remembered from one build to the next, and their clock. */
export class Styles {
  play = find("play", HTMLInputElement);
  /** @type {Level | null} */
  #level = null;
  /** The styles that the user has switched, by their labels. @type {Map<string, boolean>} */
  #switched = new Map();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.play.checked = !matchMedia("(prefers-reduced-motion)").matches;
    this.play.onchange = () => this.#update();
    setInterval(() => this.#update(), millisecondsPerFrame);
  }

  /** @param {Level} level */
  show(level) {
    this.#level = level;
    const styles = [...level.data.styles].sort((a, b) => a.number - b.number);
    part("styles").hidden = styles.length === 0;
    part("switches").replaceChildren(...styles.map((style) => {
      const box = Object.assign(make("input"), { type: "checkbox", id: `style-${style.number}`, checked: this.#isOn(style) });
      box.onchange = () => {
        this.#switched.set(labelOf(style), box.checked);
        this.#update();
      };
      return make("label", box, labelOf(style));
    }));
    this.#update();
  }

  /** @param {Style} style */
  #isOn(style) {
    return this.#switched.get(labelOf(style)) ?? style.on;
  }

  /** Gives each style its present value, and redraws if any has changed. */
  #update() {
    const level = this.#level;
    if (!level) return;
    const seconds = performance.now() / 1000;
    level.data.styles.forEach((style, i) => {
      const lit = this.play.checked ? style.frames[Math.floor(seconds * style.rate) % style.frames.length] : style.still;
      const value = this.#isOn(style) ? lit : [0, 0, 0];
      if (String(value) === String(level.styleValues[i].value)) return;
      level.styleValues[i].value = value;
      this.redraw();
    });
  }
}

/** @param {Style} style */
function labelOf({ number, name }) {
  return name === "" ? `Style ${number}` : `${name} (style ${number})`;
}
