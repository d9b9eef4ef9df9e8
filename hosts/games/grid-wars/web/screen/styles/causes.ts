import { css } from "lit";

/** What a cue adds when a trigger or an ability is behind it. */
export const causeStyles = css`
  .source {
    position: absolute;
    top: calc(var(--at-y) - 8.5cqh);
    left: calc(var(--at-x) - 7.5cqh);
    width: 15cqh;
    height: 17cqh;
    font-size: max(1.85cqh, var(--min-text));
    animation-name: flare;
    .token {
      box-shadow:
        0 0 0 0.4cqh white,
        0 0 4cqh 1.4cqh var(--glow);
    }
  }
  .captions {
    position: absolute;
    top: var(--middle-y);
    left: var(--middle-x);
    z-index: 1;
    display: grid;
    gap: 0.4cqh;
    translate: -50% -50%;
    animation-name: dusk;
  }
  .cause {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: max-content;
    max-width: min(100cqh, 96cqw);
    padding: 0.2em 0.7em 0.2em 0.4em;
    border: 0.08em solid var(--side);
    border-radius: 0.6em;
    font-size: max(3.2cqh, 13px);
    font-weight: 700;
    background: #0b0e1f;
    box-shadow: 0 0 0.8em var(--side);
  }
  .reasons {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    justify-items: center;
    gap: 2px;
    color: white;
    font-size: max(2.8cqh, 12px);
    font-weight: 700;
    white-space: nowrap;
    translate: -50% -50%;
    animation-name: dusk;
    > span {
      display: flex;
      align-items: center;
      gap: 0.3em;
      padding-right: 0.4em;
      border-radius: 0.4em;
      background: #0b0e1f;
    }
  }
  .spot .reasons {
    top: 90%;
  }
  @keyframes flare {
    0% {
      opacity: 0;
      transform: scale(0.9);
    }
    12% {
      opacity: 1;
      transform: scale(1.2);
    }
    28%,
    70% {
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
    }
  }
`;
