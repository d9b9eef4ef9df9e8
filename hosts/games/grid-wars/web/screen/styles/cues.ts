import { css } from "lit";

/** What all cues share. Each animation spans the whole of `--time`, so percentages keep the parts in step. */
export const cueStyles = css`
  .cue {
    --glow: var(--gold);
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
    * {
      animation-duration: var(--time);
      animation-fill-mode: both;
    }
  }
  .herald {
    position: absolute;
    inset: 41cqh 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqh;
    font-size: 9cqh;
    background: linear-gradient(90deg, transparent, var(--deep) 25%, #0b0e1f, var(--deep) 75%, transparent);
    border-block: 0.3cqh solid;
    border-image: linear-gradient(90deg, transparent, var(--side), transparent) 1;
    animation-name: herald;
    .crest {
      font-size: 13cqh;
    }
  }
  .spot {
    position: absolute;
    top: calc(var(--at-y) - 8cqh);
    left: calc(var(--at-x) - 7cqh);
    width: 14cqh;
    height: 16cqh;
    color: var(--glow);
    font-size: max(1.85cqh, var(--min-text));
  }
  .ring,
  .symbol,
  .spark,
  .amount {
    position: absolute;
    top: 50%;
    left: 50%;
    display: flex;
    translate: -50% -50%;
  }
  .ring {
    width: 18cqh;
    height: 18cqh;
    border: 0.5cqh solid;
    border-radius: 50%;
    opacity: 0;
    background: radial-gradient(closest-side, transparent 45%, currentColor 160%);
    animation-name: ripple;
  }
  .symbol {
    font-size: 14cqh;
    filter: drop-shadow(0 0 1cqh currentColor);
  }
  .spark {
    font-size: 3.4cqh;
    opacity: 0;
    animation-name: scatter;
  }
  .amount {
    color: white;
    font-size: 6.4cqh;
    font-weight: 900;
    -webkit-text-stroke: 0.18em #12060a;
    paint-order: stroke;
    animation-name: amount;
    &[data-wordy] {
      font-size: max(3.8cqh, 13px);
      white-space: nowrap;
    }
  }
  .shard {
    --away: -1;
    position: absolute;
    inset: 0;
    opacity: 0.55;
    clip-path: polygon(0 0, 62% 0, 44% 30%, 60% 52%, 38% 74%, 46% 100%, 0 100%);
    transform: translateX(calc(var(--away) * 0.6cqh));
    animation-name: shatter;
    &.second {
      --away: 1;
      clip-path: polygon(100% 0, 62% 0, 44% 30%, 60% 52%, 38% 74%, 46% 100%, 100% 100%);
    }
  }
  .spot .shard {
    --side: var(--gold);
    --deep: #4a3210;
  }
  @keyframes herald {
    0% {
      opacity: 0;
      transform: translateX(-20cqh);
    }
    15%,
    80% {
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateX(20cqh);
    }
  }
  @keyframes ripple {
    0%,
    27% {
      opacity: 0;
      transform: scale(0.3);
    }
    30% {
      opacity: 1;
    }
    75%,
    100% {
      opacity: 0;
      transform: scale(1.6);
    }
  }
  @keyframes scatter {
    0%,
    27% {
      opacity: 0;
      transform: rotate(var(--angle)) translateY(0);
    }
    30%,
    50% {
      opacity: 1;
    }
    80%,
    100% {
      opacity: 0;
      transform: rotate(var(--angle)) translateY(-14cqh) scale(0.4);
    }
  }
  @keyframes amount {
    0%,
    39% {
      opacity: 0;
      transform: scale(2.2);
    }
    47%,
    88% {
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateY(-3cqh);
    }
  }
  @keyframes shatter {
    0%,
    44% {
      opacity: 1;
      transform: none;
    }
    70% {
      opacity: 0.9;
    }
    92%,
    100% {
      opacity: 0;
      transform: translate(calc(var(--away) * 5cqh), 5cqh) rotate(calc(var(--away) * 22deg));
    }
  }
`;
