import { css } from "lit";

export const controlStyles = css`
  button {
    border: 0;
    color: inherit;
    font: inherit;
    background: none;
  }
  button:focus-visible {
    outline: max(0.45cqh, 3px) solid white;
    z-index: 1;
    outline-offset: -0.2cqh;
  }
  .button {
    min-width: 12cqh;
    min-height: 6.6cqh;
    padding: 0.4cqh 2cqh;
    border: 0.16cqh solid #8b7a4d;
    border-radius: 1cqh;
    font-size: max(2.4cqh, var(--min-text));
    font-weight: 600;
    line-height: 1.1;
    background: linear-gradient(#343d69, #1c2242);
    box-shadow:
      inset 0 0.2cqh 0 #ffffff24,
      0 0.3cqh 0.8cqh #0008;
    cursor: pointer;
    &.primary {
      border-color: #fff0bd;
      color: #2a1a04;
      background: linear-gradient(#fbe39a, #d19f3e);
    }
    &[aria-pressed="true"] {
      border-color: #9df3c4;
      color: white;
      background: linear-gradient(#1f8060, #11503f);
    }
    &[aria-pressed="true"] span::before {
      content: "✓ " / "";
    }
    /* It keeps its size: a button that shrinks slips from under a press near its edge. */
    &:active {
      filter: brightness(0.8);
      box-shadow: inset 0 0.3cqh 0.8cqh #0008;
    }
  }
  .tools {
    position: absolute;
    right: 1.5cqh;
    bottom: 12cqh;
    display: flex;
    gap: 1cqh;
  }
  .toggle {
    display: grid;
    place-items: center;
    width: 6cqh;
    height: 6cqh;
    border: 0.16cqh solid #ffffff26;
    border-radius: 50%;
    color: var(--dim);
    font-size: 3cqh;
    background: #0b0e1fb0;
    cursor: pointer;
    &[aria-pressed="true"] {
      color: var(--gold);
      border-color: currentColor;
    }
  }
  .for-keyboard:not(:focus) {
    opacity: 0;
    pointer-events: none;
  }
`;
