import { css } from "lit";

/** A missile flies from the scanned card to each target, and there each verb has its own colour and movement. */
export const verbStyles = css`
  .missile {
    position: absolute;
    top: -4cqh;
    left: -4cqh;
    width: 8cqh;
    height: 8cqh;
    opacity: 0;
    background: radial-gradient(closest-side, white 18%, var(--glow) 42%, transparent);
    animation-name: fly;
    animation-timing-function: ease-in;
  }
  [data-cue="damage"] {
    --glow: #ff6a2e;
    .symbol {
      animation-name: explode;
    }
  }
  [data-cue="heal"] {
    --glow: #62f59a;
    .symbol {
      animation-name: bloom;
    }
    .spark {
      animation-name: drift-up;
    }
  }
  [data-cue="attack"] {
    --glow: #ffc93d;
    .symbol {
      animation-name: brandish;
    }
    .ring {
      animation-name: none;
    }
  }
  [data-cue="health"] {
    --glow: #7fb6ff;
    .symbol {
      animation-name: fortify;
    }
    .ring {
      animation-name: gather;
    }
    .spark {
      animation-name: none;
    }
  }
  [data-cue="ready"] {
    --glow: #dca6ff;
    .symbol {
      animation-name: strike;
    }
    .spark {
      animation-name: orbit;
    }
  }
  [data-cue="destroy"] {
    --glow: #ff4d7d;
    .symbol {
      animation-name: loom;
    }
    .ring {
      animation-name: gather;
    }
  }
  [data-cue="freeze"] {
    --glow: #aeeaff;
    .symbol {
      animation-name: crystallise;
    }
    .spark {
      animation-name: snow;
    }
  }
  [data-cue="give"] {
    --glow: #ffa8e8;
    .symbol {
      animation-name: bestow;
    }
    .spark {
      animation-name: drift-up;
    }
  }
  [data-cue="mana"] {
    --glow: #3d9bff;
    .symbol {
      animation-name: twirl;
    }
    .spark {
      animation-name: orbit;
    }
  }
  [data-cue="draw"] {
    --glow: #f3e7c8;
    .symbol {
      animation-name: slide-in;
    }
    .ring,
    .spark {
      animation-name: none;
    }
  }
  @keyframes fly {
    0% {
      opacity: 0.6;
      transform: translate(var(--from-x), var(--from-y)) scale(1.6);
    }
    28% {
      opacity: 1;
      transform: translate(var(--at-x), var(--at-y));
    }
    34%,
    100% {
      opacity: 0;
      transform: translate(var(--at-x), var(--at-y)) scale(2.4);
    }
  }
  @keyframes explode {
    0%,
    27% {
      opacity: 0;
      transform: scale(0.1);
    }
    35% {
      opacity: 1;
      transform: scale(1.5) rotate(15deg);
    }
    55% {
      opacity: 0.9;
    }
    75%,
    100% {
      opacity: 0;
      transform: scale(0.8) rotate(30deg);
    }
  }
  @keyframes bloom {
    0%,
    25% {
      opacity: 0;
      transform: translateY(4cqh) scale(0.3);
    }
    50%,
    70% {
      opacity: 0.9;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateY(-6cqh);
    }
  }
  @keyframes drift-up {
    0%,
    25% {
      opacity: 0;
      transform: rotate(var(--angle)) translateY(7cqh);
    }
    45% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      transform: translateY(-12cqh) rotate(var(--angle)) translateY(7cqh);
    }
  }
  @keyframes brandish {
    0%,
    22% {
      opacity: 0;
      transform: rotate(-220deg) scale(0.4);
    }
    42% {
      opacity: 1;
      transform: rotate(12deg) scale(1.35);
    }
    52%,
    80% {
      opacity: 1;
      transform: scale(1.15);
    }
    100% {
      opacity: 0;
      transform: translate(4cqh, -4cqh);
    }
  }
  @keyframes fortify {
    0%,
    22% {
      opacity: 0;
      transform: scale(2.6);
    }
    36%,
    56%,
    80% {
      opacity: 0.9;
      transform: none;
    }
    46% {
      transform: scale(1.15);
    }
    100% {
      opacity: 0;
    }
  }
  @keyframes gather {
    0%,
    20% {
      opacity: 0;
      transform: scale(2);
    }
    45%,
    70% {
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
    }
  }
  @keyframes strike {
    0%,
    24% {
      opacity: 0;
      transform: translate(4cqh, -16cqh) scaleY(2);
    }
    31%,
    75% {
      opacity: 1;
      transform: scale(1.2);
    }
    100% {
      opacity: 0;
      transform: scale(0.2, 1.8);
    }
  }
  @keyframes loom {
    0%,
    24% {
      opacity: 0;
      transform: scale(3.2);
    }
    44%,
    78% {
      opacity: 0.9;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateY(6cqh) scale(0.2);
    }
  }
  @keyframes crystallise {
    0%,
    24% {
      opacity: 0;
      transform: rotate(-120deg) scale(0.1);
    }
    44%,
    78% {
      opacity: 0.9;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: scale(1.1);
    }
  }
  @keyframes bestow {
    0%,
    24% {
      opacity: 0;
      transform: translateY(12cqh) scaleX(0.5);
    }
    44%,
    78% {
      opacity: 0.9;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateY(-12cqh) scaleX(0.5);
    }
  }
  @keyframes twirl {
    0%,
    24% {
      opacity: 0;
      transform: rotateY(540deg) scale(0.5);
    }
    44%,
    78% {
      opacity: 0.9;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: rotateY(-90deg);
    }
  }
  @keyframes slide-in {
    0%,
    24% {
      opacity: 0;
      transform: translateX(14cqh) rotate(30deg);
    }
    44%,
    78% {
      opacity: 0.9;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateY(10cqh) rotate(-12deg);
    }
  }
  @keyframes snow {
    0%,
    25% {
      opacity: 0;
      transform: translateY(-8cqh) rotate(var(--angle)) translateY(7cqh);
    }
    45% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      transform: translateY(6cqh) rotate(var(--angle)) translateY(7cqh);
    }
  }
  @keyframes orbit {
    0%,
    27% {
      opacity: 0;
      transform: rotate(var(--angle)) translateY(9cqh);
    }
    40%,
    75% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      transform: rotate(calc(var(--angle) + 1turn)) translateY(9cqh);
    }
  }
`;
