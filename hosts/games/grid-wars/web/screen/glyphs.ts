import { html, type TemplateResult } from "lit";

/** The screen's own symbols, on a 24 by 24 grid. They are here at once, while the card art is still loading. */
const PATHS = {
  sword: "M22 2l-1 5-9.5 9.5 2 2L12 20l-3-3-4.5 5L2 19.5 7 15l-3-3 1.5-1.5 2 2L17 3z",
  heart: "M12 22C5 16.5 2 13 2 8.5a5.3 5.3 0 0 1 10-2.4 5.3 5.3 0 0 1 10 2.4c0 4.5-3 8-10 13.5z",
  shield: "M12 1l9 3.5V12c0 5-4 9-9 11-5-2-9-6-9-11V4.5z",
  plus: "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z",
  cross: "M5 2l7 7 7-7 3 3-7 7 7 7-3 3-7-7-7 7-3-3 7-7-7-7z",
  skull:
    "M12 1c6 0 10 4 10 9 0 3-2 5-4 6v6h-3v-3h-1.5v3h-3v-3H9v3H6v-6c-2-1-4-3-4-6 0-5 4-9 10-9zM7.7 8a2.7 2.7 0 1 0 .01 0zm8.6 0a2.7 2.7 0 1 0 .01 0zM12 13l-1.5 3h3z",
  bolt: "M15 1L4 14h6l-2 9L20 9h-7z",
  spark: "M12 0l2.6 9.4L24 12l-9.4 2.6L12 24l-2.6-9.4L0 12l9.4-2.6z",
  burst: "M12 0l2 7 6-4-3 6.5 7 2-7 2.5 4 7-7-4-2 7-2.5-7L3 20l4-6-7-2 7-2.5L4 3l6 4z",
  moon: "M10 2a10 10 0 1 0 12 12A8.5 8.5 0 0 1 10 2zM15 2h6v1.5L17.5 8H21v1.5h-6V8l3.5-4.5H15z",
  chevrons: "M12 2l10 8v5L12 7 2 15v-5zM12 11l10 8v5l-10-8-10 8v-5z",
  down: "M9 2h6v9h6l-9 11-9-11h6z",
  turn: "M12 3a9 9 0 1 1-9 9h3.5A5.5 5.5 0 1 0 12 6.5V10L5 5l7-5z",
  touch: "M9 3a2 2 0 0 1 4 0v7l7 2v5l-2 6H9l-6-8 2-2 4 3z",
  target:
    "M12 3a9 9 0 1 0 .01 0zm0 2a7 7 0 1 1-.01 0zm0 4.5a2.5 2.5 0 1 0 .01 0zM11 0h2v3h-2zm0 21h2v3h-2zM0 11h3v2H0zm21 0h3v2h-3z",
  warning: "M12 1l12 21H0zm-1.3 7v8h2.6V8zm0 9.5V20h2.6v-2.5z",
  crown: "M1 6l6 5 5-8 5 8 6-5-2.5 12h-17zM3.5 19.5h17V22h-17z",
  sigil: "M12 0l5 5-5 5-5-5zM5 7l5 5-5 5-5-5zm14 0l5 5-5 5-5-5zm-7 7l5 5-5 5-5-5z",
  beast: "M3 1l5 6h8l5-6 1 9-3 4-2 6-5 3-5-3-2-6-3-4zm3 10l2 3.5h3zm12 0l-5 3.5h3zm-8 7l2 2 2-2z",
  tower: "M3 1h4.5v3H10V1h4v3h2.5V1H21v8l-3.5 2v8l3.5 4H3l3.5-4v-8L3 9z",
  wing: "M24 1c0 4-2 7-6 8.5l4 .5c-1 3-4 5-8 5.5l3.5 1c-3 3-8 3.5-12 3L3 23l-2.5-1.5C3 8 12 4 24 1z",
  drop: "M12 0c4 6 8.5 10 8.5 15a8.5 8.5 0 0 1-17 0C3.5 10 8 6 12 0z",
  spikes: "M1 22L2 5l6 11 4-15 4 15 6-11 1 17z",
  flask: "M7 1h10v3h-2v5l8 11-2 3H3l-2-3L9 9V4H7z",
  aura: "M12 0a12 12 0 1 0 .01 0zm0 3a9 9 0 1 1-.01 0zm0 4a5 5 0 1 0 .01 0z",
  snowflake:
    "M10.9 10.1 10.9 6.4 8.2 3.8 9.4 2.4 10.9 3.7 10.9 0 13.1 0 13.1 3.7 14.6 2.4 15.8 3.8 13.1 6.4 13.1 10.1 16.3 8.2 17.2 4.6 19 4.9 18.6 6.9 21.8 5 22.9 7 19.7 8.8 21.6 9.5 21 11.2 17.4 10.2 14.2 12 17.4 13.8 21 12.8 21.6 14.5 19.7 15.2 22.9 17 21.8 19 18.6 17.1 19 19.1 17.2 19.4 16.3 15.8 13.1 13.9 13.1 17.6 15.8 20.2 14.6 21.6 13.1 20.3 13.1 24 10.9 24 10.9 20.3 9.4 21.6 8.2 20.2 10.9 17.6 10.9 13.9 7.7 15.8 6.8 19.4 5 19.1 5.4 17.1 2.2 19 1.1 17 4.3 15.2 2.4 14.5 3 12.8 6.6 13.8 9.8 12 6.6 10.2 3 11.2 2.4 9.5 4.3 8.8 1.1 7 2.2 5 5.4 6.9 5 4.9 6.8 4.6 7.7 8.2z",
  crystal: "M12 0l8 11H4zM4 13h16l-8 11z",
  cards: "M9 1h12v17H9zM3 6h4v14h8v3H3z",
  sound: "M2 9h4l6-5v16l-6-5H2zm13-1a5 5 0 0 1 0 8zm1-5a9.5 9.5 0 0 1 0 18v-2a7.6 7.6 0 0 0 0-14z",
  silence:
    "M2 9h4l6-5v16l-6-5H2zm14-1l2.5 2.5L21 8l1.5 1.5L20 12l2.5 2.5L21 16l-2.5-2.5L16 16l-1.5-1.5L17 12l-2.5-2.5z",
  motion: "M17 6a6 6 0 1 0 .01 0zM3 6h8v2H3zm-3 5h9v2H0zm3 5h8v2H3z",
  sliders: "M2 5h4V2h4v3h12v2H10v3H6V7H2zm0 12h12v-3h4v3h4v2h-4v3h-4v-3H2z",
  stillness: "M12 3a9 9 0 1 0 .01 0zM8.5 8H11v8H8.5zM13 8h2.5v8H13z",
} as const;

export type Glyph = keyof typeof PATHS;

export function glyph(name: Glyph): TemplateResult {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
