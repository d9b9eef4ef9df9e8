import { css } from "lit";

/** Cards are measured in `em`, so one font size scales a whole card. */
export const cardStyles = css`
  .picture {
    display: grid;
    place-items: center;
    min-height: 0;
    overflow: hidden;
    grid-template: 100%/100%;
    color: color-mix(in srgb, var(--tint) 18%, white);
    background:
      radial-gradient(circle at 50% 45%, transparent 35%, #000000a8 100%),
      repeating-conic-gradient(at 50% 45%, #ffffff10 0 9deg, transparent 9deg 24deg),
      radial-gradient(
        circle at 50% 45%,
        color-mix(in srgb, var(--tint) 80%, black),
        color-mix(in srgb, var(--tint) 30%, black) 80%
      );
    svg {
      width: 84%;
      height: 84%;
      filter: drop-shadow(0 0.12em 0.12em #000c);
    }
    .glyph {
      width: 62%;
      height: 62%;
    }
  }
  .name {
    display: grid;
    place-items: center;
    overflow: hidden;
    font-family: var(--serif);
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    span {
      font-size: max(calc(1em * var(--fit)), var(--min-text));
      padding: 0.12em 0.2em 0.05em;
    }
  }
  .token {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 2.2em minmax(0, 1fr) / 100%;
    padding: 0.2em;
    border-radius: 0.6em;
    background: linear-gradient(150deg, #fff3d0, var(--side) 22%, var(--deep) 65%, var(--side));
    box-shadow: 0 0.2em 0.5em #000b;
    .name {
      order: -1;
      border-radius: 0.42em 0.42em 0 0;
      background: #0e1124;
    }
    .picture {
      border-radius: 0 0 0.42em 0.42em;
    }
  }
  .stat {
    position: absolute;
    display: grid;
    place-content: center;
    min-width: 1.6em;
    height: 1.6em;
    padding: 0 0.12em;
    border: 0.09em solid #fbe9b0;
    color: white;
    line-height: 1;
    text-shadow: 0 0.06em 0.12em #000;
    box-shadow: 0 0.08em 0.25em #000;
    b {
      font-size: max(calc(1.1em * var(--fit)), var(--min-text));
    }
    &.cost {
      border-color: #d3ecff;
      border-radius: 0.8em;
      background: radial-gradient(circle at 35% 25%, #6cc2ff, #1547b8 70%);
    }
    &.attack {
      border-radius: 0.8em 0.8em 0.8em 0.2em;
      background: radial-gradient(circle at 35% 25%, #e8a52c, #7a4306 75%);
    }
    &.health {
      border-radius: 22% 22% 50% 50%/22% 22% 70% 70%;
      background: radial-gradient(circle at 35% 25%, #ea4a48, #7d0d1c 75%);
    }
    &.raised {
      border-color: #8dffab;
      color: #b9ffca;
    }
    &.lowered {
      border-color: var(--danger);
      color: #ffa79e;
      background: #33080f;
    }
  }
  .card,
  .card-back {
    position: relative;
    flex: none;
    width: 14em;
    height: 21em;
    border-radius: 0.9em;
    font-size: var(--card-em, 2.4cqh);
  }
  .card {
    isolation: isolate;
    display: grid;
    /* The picture gives way to a long text. */
    grid-template: minmax(4em, 1fr) max(2.7em, 26px) auto minmax(5.4em, auto) / 100%;
    padding: 0.45em;
    background: var(--gilt);
    box-shadow: 0 0.5em 1.4em #000c;
    &.spell {
      background: linear-gradient(150deg, #ead9ff, #8d62d8 35%, #3d2478 60%, #b595f2);
    }
    &[data-coloured] {
      --pale: color-mix(in srgb, var(--tint) 45%, white);
      background: linear-gradient(
        150deg,
        var(--pale),
        var(--tint) 35%,
        color-mix(in srgb, var(--tint), black) 60%,
        var(--pale)
      );
    }
    .picture {
      border-radius: 0.55em 0.55em 0 0;
    }
    .name {
      margin: 0.14em -0.65em 0;
      padding: 0 0.6em;
      border: 0.08em solid var(--gold);
      border-radius: 0.4em;
      font-size: 1.2em;
      background: linear-gradient(90deg, #0c0f22, #2b3260, #0c0f22);
      box-shadow: 0 0.15em 0.4em #0009;
      z-index: 1;
    }
    .kind {
      padding: 0.8cqh 0.5em 0;
      overflow: hidden;
      color: #6b4d1c;
      font-size: max(0.72em, var(--min-text));
      font-weight: 700;
      letter-spacing: 0.06em;
      line-height: 1;
      text-align: center;
      text-overflow: ellipsis;
      text-transform: uppercase;
      white-space: nowrap;
      background: #f3e7c8;
    }
    .rules {
      display: grid;
      place-content: safe center;
      padding: 0.4cqh 1cqh 4.4cqh;
      overflow: hidden;
      border-radius: 0 0 1.3cqh 1.3cqh;
      color: #261a08;
      font: max(1.02em * var(--fit), var(--min-text))/1.1 var(--serif);
      text-align: center;
      overflow-wrap: anywhere;
      background: linear-gradient(#f3e7c8, #d9c494);
    }
    .rules:empty::before {
      content: "❖" / "";
      color: #9c7f45;
      font-size: 2em;
    }
    .stat {
      font-size: 1.8em;
    }
    .cost {
      top: -0.3em;
      left: -0.3em;
    }
    .attack {
      bottom: -0.35em;
      left: -0.3em;
    }
    .health {
      right: -0.3em;
      bottom: -0.35em;
    }
  }
  .card-back {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1em;
    border: 0.3em double #e9c87759;
    color: #e9c87773;
    font-family: var(--serif);
    letter-spacing: 0.25em;
    text-transform: uppercase;
    background: repeating-conic-gradient(#ffffff05 0 10deg, transparent 10deg 20deg), radial-gradient(#1e2449, #0b0e1f);
    svg {
      font-size: 6em;
    }
  }
`;
