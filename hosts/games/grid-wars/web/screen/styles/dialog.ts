import { css } from "lit";

export const dialogStyles = css`
  .backdrop {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: #04050ddb;
    box-shadow: 0 0 0 100vmax #04050ddb;
    animation: appear 0.15s;
  }
  .dialog {
    display: flex;
    flex-direction: column;
    gap: 1.6cqh;
    width: 112cqh;
    max-height: 96cqh;
    padding: 2.2cqh 3cqh;
    border: 0.3cqh solid transparent;
    border-radius: 2.2cqh;
    outline: 0;
    font-size: max(2.8cqh, var(--min-text));
    background:
      var(--panel) padding-box,
      var(--gilt) border-box;
    &[data-crowded] {
      width: 154cqh;
    }
    h2 {
      flex: none;
      padding-bottom: 1cqh;
      border-bottom: 0.16cqh solid #e9c87740;
      color: var(--gold);
      font: 700 4.2cqh/1.2 var(--serif);
    }
    footer {
      display: flex;
      flex-wrap: wrap;
      justify-content: end;
      gap: 1.2cqh;
      .button {
        min-width: 20cqh;
        max-width: 44cqh;
      }
    }
    .body {
      display: flex;
      gap: 3.5cqh;
      min-height: 0;
    }
    .card {
      margin: 1.4cqh 0 1.6cqh 1cqh;
    }
  }
  .choices {
    flex: 1;
    display: grid;
    grid-template-columns: 100%;
    align-content: safe center;
    gap: 1.8cqh;
    min-width: 0;
    padding: 0.4cqh 0.4cqh 1cqh;
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-color: var(--gold) #ffffff14;
    p {
      line-height: 1.3;
      white-space: pre-line;
    }
  }
  .group {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--column, 21cqh), 1fr));
    &[data-terse] {
      --column: 16cqh;
    }
    &:not(:has(button:nth-of-type(4))) {
      --column: 32cqh;
    }
    gap: 0.9cqh;
    h3 {
      grid-column: 1/-1;
      color: var(--dim);
      font-size: max(2cqh, var(--min-text));
      letter-spacing: 0.1em;
      text-transform: uppercase;
    }
    .button {
      padding-inline: 1cqh;
      span {
        font-size: max(calc(1em * var(--fit)), var(--min-text));
        text-wrap: balance;
        -webkit-line-clamp: 4;
      }
    }
  }
  .plan {
    justify-self: center;
    display: grid;
    gap: 1cqh;
    padding: 1.4cqh;
    border: 0.16cqh solid #ffffff26;
    border-radius: 1.6cqh;
    background: #080a17;
    div {
      display: flex;
      gap: 1.8cqh;
    }
  }
  .plan-camp {
    display: grid;
    grid-template: repeat(2, 7cqh) / repeat(2, 7.6cqh);
    gap: 0.5cqh;
    i {
      display: grid;
      place-items: center;
      border: 0.16cqh solid color-mix(in srgb, var(--side) 50%, transparent);
      border-radius: 0.7cqh;
      font-size: max(1.9cqh, var(--min-text));
      font-style: normal;
      font-weight: 800;
      white-space: nowrap;
    }
    [data-marked] {
      border-color: white;
      color: #170d02;
      background: var(--side);
      box-shadow: 0 0 2.4cqh var(--side);
    }
  }
  .plan-screen {
    justify-self: center;
    padding: 1.6cqh 8cqh;
    border-radius: 0.7cqh;
    color: var(--dim);
    font-size: max(2cqh, var(--min-text));
    background: #232a4d;
  }
  .sensors {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.7cqh;
    font-size: max(2.1cqh, var(--min-text));
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    li {
      position: relative;
      display: flex;
      justify-content: space-between;
      gap: 1cqh;
      padding: 1.1cqh 1cqh 1.6cqh;
      overflow: hidden;
      border-radius: 0.7cqh;
      color: var(--dim);
      background: #080a17;
    }
    span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    i {
      position: absolute;
      inset: auto 0 0;
      height: 0.6cqh;
      background: currentColor;
      transform-origin: left;
    }
    [data-covered] {
      color: #b9ffca;
      background: #12503c;
    }
    [data-failed] {
      color: #ffc9c3;
      background: #6d0f17;
    }
  }
`;
