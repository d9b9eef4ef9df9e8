import { css } from "lit";

/** The screens between matches. They are measured in `em`, to shrink when they must share the stage. */
export const curtainStyles = css`
  .interval {
    grid-template: "bar-2" 9cqh "curtain" minmax(0, 1fr) "next" auto "bar-1" 9cqh/100%;
    &[data-untidy] {
      grid-template:
        "bar-2 bar-2" 9cqh "curtain camps-2" minmax(0, 1fr) "curtain camps-1" minmax(0, 1fr)
        "bar-1 bar-1" 9cqh / minmax(0, 1fr) 94cqh;
      .curtain {
        font-size: 0.56cqh;
      }
    }
    .bar:has(.prompt:empty):not(:has(button)) {
      visibility: hidden;
    }
  }
  .stage:has([data-untidy]) .tools {
    right: auto;
    left: 1.5cqh;
    bottom: auto;
    top: 12cqh;
  }
  .curtain {
    grid-area: curtain;
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    min-height: 0;
    font-size: 1cqh;
    animation: appear 0.5s;
    &::before {
      content: "";
      position: absolute;
      inset: 0;
      background:
        radial-gradient(closest-side, #e9c87730, transparent),
        repeating-conic-gradient(#e9c8771f 0 4deg, transparent 4deg 12deg);
      mask: radial-gradient(closest-side, black 25%, transparent);
    }
  }
  :host([seating="facing"]) :where(.frame:not([data-solo])) .interval:not([data-untidy]) .curtain {
    font-size: 0.58cqh;
  }
  .next-match {
    grid-area: next;
    display: flex;
    gap: 1.2cqh;
    /* Room for the screen's switches. */
    margin-right: 22cqh;
  }
  .offer {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: start;
    gap: 0.8cqh 1cqh;
    padding: 1.1cqh;
    border: 0.16cqh solid #ffffff1f;
    border-radius: 1.6cqh;
    background: var(--panel);
    p {
      flex: 1 1 100%;
      color: #c3c9de;
      font-size: max(2.1cqh, var(--min-text));
    }
  }
  .connecting {
    height: 100%;
    p {
      animation: pulse 2s steps(1) infinite;
    }
  }
  .proclamation {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 1.4em;
    .headline {
      font-size: 16em;
    }
    p {
      color: #d8cba6;
      font: max(3em, 2.2cqh, var(--min-text)) var(--serif);
      letter-spacing: 0.2em;
      text-transform: uppercase;
    }
  }
  .headline {
    color: transparent;
    font-family: var(--serif);
    font-weight: 700;
    font-variant: small-caps;
    line-height: 1.1;
    white-space: nowrap;
    background: linear-gradient(#fffbe8 15%, #f0cd77 48%, #b57a26 58%, #f6dc94 85%) text;
    filter: drop-shadow(0 0.04em 0.02em black);
    &[data-lost] {
      background-image: linear-gradient(#dfe4f5 20%, #69718f 80%);
    }
  }
  .emblem {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
    color: var(--gold);
    font-size: 21em;
    .crest {
      box-shadow: 0 0 0.25em color-mix(in srgb, var(--side) 45%, transparent);
    }
  }
  .title .crest {
    font-size: 0.75em;
  }
  .victory {
    .proclamation {
      animation: proclaim 0.7s cubic-bezier(0.2, 1.4, 0.4, 1);
    }
    &::before {
      animation: pulse 1.5s 4;
    }
    .emblem {
      margin-top: 0.25em;
      font-size: 19em;
    }
    .emblem > .glyph {
      position: absolute;
      top: -0.72em;
      left: calc(50% - 0.5em);
      font-size: 0.46em;
      filter: drop-shadow(0 0.05em 0.05em black);
    }
  }
  .footnote {
    position: absolute;
    bottom: 0.8cqh;
    left: 0.6cqh;
    color: #8d95b3;
    font-size: max(1.7cqh, var(--min-text));
    line-height: 1.45;
  }
  @keyframes proclaim {
    from {
      transform: scale(0.4);
    }
  }
`;
