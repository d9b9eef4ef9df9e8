import { css } from "lit";

export const slotStyles = css`
  .slot {
    position: relative;
    min-width: 0;
    border-radius: 1.1cqh;
    font-size: max(1.85cqh, var(--min-text));
    background: #05071273;
    box-shadow:
      inset 0 0.3cqh 1cqh #000a,
      0 0 0 0.12cqh #ffffff12;
    .face {
      display: contents;
      border-radius: inherit;
    }
    .token {
      inset: 0 0.3cqh;
      transition: transform 0.25s;
    }
    .stat {
      bottom: -0.5cqh;
      font-size: 2.8cqh;
    }
    .attack {
      left: -0.4cqh;
    }
    .health {
      right: -0.4cqh;
    }
    .picture {
      padding-bottom: 1.6cqh;
    }
    &[data-turned] .token {
      max-width: 18cqh;
      margin-inline: auto;
      transform: rotate(90deg) scale(0.88);
      box-shadow:
        0 0 0 0.25cqh #fff3d0,
        0 0 2.4cqh 0.5cqh var(--side);
    }
    &[data-sick] .picture {
      filter: saturate(0.4) brightness(0.7);
    }
    &[data-frozen] .token {
      background: linear-gradient(150deg, white, #8fd8ff 30%, #2a7fc0 70%, #d8f3ff);
    }
    &[data-invitation="target"] {
      cursor: pointer;
    }
    &[data-invitation="lay"] .vacancy {
      color: #a6ffc4;
    }
    &[data-invitation="lay"] .halo {
      inset: 0;
      border-width: 0.2cqh;
      border-radius: inherit;
      box-shadow: inset 0 0 2.4cqh #4dff9455;
    }
  }
  .vacancy {
    display: grid;
    justify-items: center;
    gap: 0.8cqh;
    color: color-mix(in srgb, var(--side) 75%, transparent);
    font-weight: 600;
    letter-spacing: 0.08em;
    svg {
      font-size: 3.6cqh;
      opacity: 0.55;
    }
  }
  .by-touch {
    position: absolute;
    bottom: -0.8cqh;
    left: calc(50% - 2cqh);
    display: grid;
    place-items: center;
    width: 4cqh;
    height: 4cqh;
    border: 0.16cqh solid;
    border-radius: 50%;
    color: var(--gold);
    font-size: 2.5cqh;
    background: #1a1c4a;
  }
  .incoming {
    position: absolute;
    top: 50%;
    right: -0.6cqh;
    display: flex;
    align-items: center;
    gap: 0.4cqh;
    padding: 0.1cqh 0.7cqh;
    border: 0.2cqh solid var(--danger);
    border-radius: 1cqh;
    color: #ffc9c3;
    font-size: max(2.7cqh, var(--min-text));
    font-weight: 800;
    background: #2a060bee;
    box-shadow: 0 0.2cqh 1cqh black;
    svg {
      font-size: 0.7em;
    }
    &[data-lethal] {
      border-color: white;
      color: white;
      background: #cf1d24;
    }
  }
  /* The name stays in sight, to say which card is meant. */
  .slot:has(.token):not([data-turned]) .problem {
    top: 2.4em;
  }
  .problem {
    position: absolute;
    inset: -0.2cqh;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.7cqh;
    padding: 0.4cqh;
    border: 0.35cqh solid var(--danger);
    border-radius: inherit;
    font-size: max(2.2cqh, var(--min-text));
    font-weight: 700;
    line-height: 1.05;
    text-shadow: 0 0.1cqh 0.4cqh black;
    background: repeating-linear-gradient(45deg, #6d0f17f2 0 1.2cqh, #430910f2 1.2cqh 2.4cqh);
    box-shadow: 0 0 1.6cqh #ff3b30a0;
    svg {
      font-size: 1.6em;
      animation: pulse 1s 12;
    }
  }
`;
