import { css } from "lit";

export const boardStyles = css`
  .table {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 0.8cqh 1.6cqh;
    padding: 1.2cqh 1.5cqh;
  }
  .match {
    /* A wide stage has room for a larger card. */
    --card-em: clamp(2.4cqh, 1.45cqw, 2.9cqh);
    grid-template:
      "hero-2 bar-2 bar-2" 9cqh "hero-2 camps-2 scanned" minmax(0, 1fr)
      ". line scanned" 4.6cqh "hero-1 camps-1 scanned" minmax(0, 1fr) "hero-1 bar-1 bar-1" 9cqh / 23cqh minmax(0, 1fr)
      calc(15 * var(--card-em));
  }
  .board {
    display: contents;
  }
  .camps,
  .front-line {
    display: grid;
    grid-template: 100% / repeat(3, minmax(0, 1fr));
    gap: 1.2cqh;
  }
  .camps.player-1 {
    grid-area: camps-1;
  }
  .camps.player-2 {
    grid-area: camps-2;
  }
  .camp {
    position: relative;
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    gap: 0.9cqh;
    padding: 0.9cqh;
  }
  .ground {
    position: absolute;
    inset: 0;
    width: 100%;
    border: 0.16cqh solid color-mix(in srgb, var(--side) 35%, transparent);
    border-radius: 1.6cqh;
    background: linear-gradient(
      calc(90deg + var(--toward) * 90deg),
      color-mix(in srgb, var(--deep) 55%, transparent),
      #0b0e1f99
    );
  }
  [data-targetable],
  [data-targetable] button {
    cursor: pointer;
  }
  [data-targetable] .slot .halo {
    border: 0;
    box-shadow: none;
  }
  .ground:enabled {
    background: #1c6b4499;
  }
  .halo {
    position: absolute;
    inset: -0.3cqh;
    display: grid;
    place-items: center;
    border: 0.4cqh solid;
    border-radius: 1.5cqh;
    color: #a6ffc4;
    font-size: 6.5cqh;
    box-shadow:
      0 0 1.6cqh #4dff94b0,
      inset 0 0 2cqh #4dff9466;
    pointer-events: none;
    /* It comes to rest, so that an abandoned table draws nothing. */
    animation: pulse 1.6s ease-in-out 12;
    svg {
      filter: drop-shadow(0 0 0.4cqh black) drop-shadow(0 0 0.2cqh black);
    }
  }
  .front-line {
    grid-area: line;
  }
  .lane {
    display: flex;
    align-items: center;
    gap: 1cqh;
    &::before,
    &::after {
      content: "";
      flex: 1;
      height: 0.2cqh;
      background: linear-gradient(90deg, transparent, var(--side, #e9c87780));
    }
    &::after {
      scale: -1 1;
    }
  }
  .letter {
    color: var(--gold);
    font: 700 max(2.8cqh, var(--min-text)) / 1 var(--serif);
  }
  .arrows {
    display: flex;
    color: var(--side);
    font-size: 3cqh;
    scale: 1 calc(-1 * var(--toward));
  }
  .power {
    display: flex;
    align-items: center;
    gap: 0.7cqh;
    padding: 0.3cqh 1.8cqh;
    border: 0.2cqh solid #fff3d0;
    border-radius: 3cqh;
    color: #170d02;
    font-size: 3.4cqh;
    font-weight: 800;
    line-height: 1.1;
    background: var(--side);
    box-shadow: 0 0 2.4cqh var(--side);
  }
  .scanned {
    grid-area: scanned;
    place-self: center;
    position: relative;
    .card {
      animation: deal 0.3s ease-out;
    }
    &[data-waiting] .card {
      box-shadow:
        0 0 0 0.3cqh #a6ffc4,
        0 0 4cqh #4dff94a0;
    }
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: perspective(100cqh) rotateY(70deg) scale(1.1);
    }
  }
`;
