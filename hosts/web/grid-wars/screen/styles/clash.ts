import { css } from "lit";

/** The blow lands 40% of the way through. `--toward` is the way from a side to the middle. */
export const clashStyles = css`
  .dusk {
    position: absolute;
    inset: 10.6cqh 0;
    background: linear-gradient(90deg, transparent 22cqh, #05060fe6 28cqh);
    animation-name: dusk;
  }
  .fighter {
    --x: calc(var(--middle-x) + var(--file) * 22cqh);
    --y: calc(var(--middle-y) - var(--toward) * 18cqh);
    --home: translate(var(--from-x), var(--from-y)) scale(0.65);
    --lined-up: translate(var(--x), var(--y));
    position: absolute;
    top: -13cqh;
    left: -10cqh;
    width: 20cqh;
    height: 26cqh;
    font-size: 2.6cqh;
    transform: var(--lined-up);
    .crest {
      font-size: 20cqh;
    }
    .amount {
      top: 62%;
      color: #ff8478;
      font-size: 10cqh;
    }
  }
  .figure {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }
  .attacker {
    animation-name: charge;
  }
  .defender {
    animation-name: withstand;
  }
  .impact {
    --at-x: var(--middle-x);
    --at-y: var(--middle-y);
    --glow: #ffe7a3;
    scale: 1.7;
    /* These are timed for a spell, which lands sooner. */
    > * {
      animation-duration: calc(var(--time) * 0.6);
      animation-delay: calc(var(--time) * 0.23);
    }
    .symbol {
      opacity: 0;
      animation-name: explode;
    }
  }
  @keyframes dusk {
    0%,
    100% {
      opacity: 0;
    }
    10%,
    88% {
      opacity: 1;
    }
  }
  @keyframes charge {
    0% {
      opacity: 0;
      transform: var(--home);
    }
    16%,
    22% {
      opacity: 1;
      transform: var(--lined-up);
    }
    33% {
      transform: var(--lined-up) translateY(calc(var(--toward) * -6cqh));
      animation-timing-function: ease-in;
    }
    40% {
      transform: var(--lined-up) translate(calc(var(--file) * -4cqh), calc(var(--toward) * 15cqh)) rotate(4deg)
        scale(1.1);
    }
    55%,
    86% {
      opacity: 1;
      transform: var(--lined-up);
    }
    100% {
      opacity: 0;
      transform: var(--home);
    }
  }
  @keyframes withstand {
    0% {
      opacity: 0;
      transform: var(--home);
    }
    16%,
    39% {
      opacity: 1;
      transform: var(--lined-up);
    }
    44% {
      transform: var(--lined-up) translateY(calc(var(--toward) * -5cqh)) rotate(-5deg);
    }
    56%,
    86% {
      opacity: 1;
      transform: var(--lined-up);
    }
    100% {
      opacity: 0;
      transform: var(--home);
    }
  }
`;
