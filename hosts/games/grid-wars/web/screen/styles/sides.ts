import { css } from "lit";

export const sideStyles = css`
  .hero,
  .bar {
    border: 0.16cqh solid #ffffff1f;
    border-radius: 1.6cqh;
    background: var(--panel);
    &[data-active] {
      border-color: var(--side);
      box-shadow: 0 0 2cqh color-mix(in srgb, var(--side) 30%, transparent);
    }
  }
  .hero {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    min-height: 0;
    padding: 1.3cqh 1cqh 1cqh;
    &.player-1 {
      grid-area: hero-1;
    }
    &.player-2 {
      grid-area: hero-2;
    }
    &[data-active] {
      background: linear-gradient(var(--deep), #10142a 60%);
    }
    h2 {
      color: var(--side);
      font: 700 max(2.4cqh, var(--min-text)) / 1 var(--serif);
      letter-spacing: 0.14em;
      text-transform: uppercase;
    }
  }
  .crest {
    display: grid;
    place-items: center;
    flex: none;
    width: 1em;
    height: 1em;
    border: 0.025em solid var(--side);
    border-radius: 50%;
    color: var(--side);
    background: radial-gradient(circle at 50% 35%, var(--deep), #090b18 85%);
    svg {
      font-size: 0.7em;
    }
  }
  .portrait {
    position: relative;
    margin-bottom: 2.6cqh;
    padding: 1cqh;
    border-radius: 50%;
    font-size: 14cqh;
    background: conic-gradient(from 180deg, #f2504b calc(var(--full) * 1turn), #ffffff1c 0);
    .crest {
      border: 0.4cqh solid #090b18;
    }
    .incoming {
      top: 0;
      right: -2.6cqh;
    }
  }
  .life {
    position: absolute;
    bottom: -2.8cqh;
    left: 50%;
    translate: -50%;
    display: flex;
    align-items: center;
    gap: 0.6cqh;
    padding: 0.3cqh 1.5cqh;
    border: 0.2cqh solid var(--gold);
    border-radius: 3cqh;
    font-size: 4.6cqh;
    font-weight: 800;
    line-height: 1.05;
    background: linear-gradient(#b3222b, #5e0a16);
    box-shadow: 0 0.3cqh 1cqh black;
    svg {
      color: #ffb9b0;
      font-size: 0.55em;
    }
  }
  /* As on dice: from across the table, a 6 is a 9. */
  :host([seating="facing"]) [data-ambiguous] {
    text-decoration: underline 0.07em;
    text-underline-offset: 0.07em;
  }
  .mana {
    display: grid;
    justify-items: center;
    gap: 0.5cqh;
    color: #b5dcff;
    font-size: max(2.4cqh, var(--min-text));
    line-height: 1;
    small {
      font-size: max(1.8cqh, var(--min-text));
      letter-spacing: 0.12em;
      text-transform: uppercase;
    }
    b {
      color: white;
      font-size: 3.8cqh;
    }
  }
  .crystals {
    display: flex;
    justify-content: center;
    gap: 0.2cqh;
    width: 20cqh;
    height: 3cqh;
    i {
      width: 2.3cqh;
      background: #ffffff26;
      clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
    }
    [data-full] {
      background: conic-gradient(#9ad6ff 25%, #2f7fe8 0 50%, #55aaff 0 75%, #e0f3ff 0);
    }
  }
  .steps {
    width: 100%;
    color: #98a1c0;
    font-size: max(1.8cqh, var(--min-text));
    font-weight: 700;
    letter-spacing: 0.04em;
    line-height: 3cqh;
    text-align: center;
    text-transform: uppercase;
    [aria-current] {
      border-radius: 0.7cqh;
      color: #170d02;
      background: var(--side);
    }
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 1cqh;
    min-width: 0;
    padding: 0 1.1cqh 0 2cqh;
    color: var(--dim);
    &.player-1 {
      grid-area: bar-1;
    }
    &.player-2 {
      grid-area: bar-2;
    }
    > svg {
      margin-right: 0.6cqh;
      font-size: 3.2cqh;
    }
    .button {
      max-width: 24cqh;
      color: var(--cream);
    }
    .primary {
      color: #2a1a04;
    }
    &[data-active] {
      color: var(--cream);
      > svg {
        color: var(--side);
      }
    }
    &[data-warning] {
      border-color: var(--danger);
      color: white;
      background: linear-gradient(#7a1620, #420a12);
      animation: refuse 0.35s;
      > svg {
        color: #ffd25e;
      }
    }
  }
  .prompt {
    flex: 1 1 0;
    min-width: 30%;
    max-height: 8.4cqh;
    font-size: max(calc(3cqh * var(--fit)), var(--min-text));
    line-height: 1.15;
    -webkit-line-clamp: 3;
  }
  @keyframes refuse {
    25%,
    75% {
      transform: translateX(-0.8cqh);
    }
    50% {
      transform: translateX(0.8cqh);
    }
  }
`;
