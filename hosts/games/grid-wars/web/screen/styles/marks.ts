import { css } from "lit";

/** The symbols of abilities, and the panel that explains a card. */
export const markStyles = css`
  .mark {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.05em;
    min-width: 1.3em;
    height: 1.3em;
    padding: 0 0.1em;
    border: 1px solid;
    border-radius: 0.4em;
    color: var(--mark, var(--cream));
    font-weight: 800;
    line-height: 1;
    background: #0b0e1f;
    &[data-passing] {
      border-style: dashed;
    }
    &[data-mark="frozen"] {
      background: #17649c;
    }
  }
  .marks {
    position: absolute;
    display: flex;
    gap: 1px;
  }
  .slot .marks {
    top: calc(2.3 * max(1.85cqh, var(--min-text)));
    left: -0.4cqh;
    flex-wrap: wrap;
    max-width: 110%;
    font-size: max(2.5cqh, var(--min-text));
  }
  .card .marks {
    top: 0.5em;
    right: 0.5em;
    flex-direction: column;
    align-items: end;
    font-size: max(1.4em, var(--min-text));
  }
  .explain-card {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: 2cqh;
    cursor: help;
  }
  .scanned:has(+ .explanation) > :not(button) {
    visibility: hidden;
  }
  .explanation {
    grid-area: scanned;
    align-self: center;
    z-index: 2;
    display: grid;
    align-content: safe start;
    gap: 0.55em;
    max-height: 100%;
    padding: 0.7em;
    overflow-y: auto;
    border: 2px solid color-mix(in srgb, var(--tint) 60%, white);
    border-radius: 0.8em;
    font-size: max(2.15cqh, var(--min-text));
    overflow-wrap: anywhere;
    background: linear-gradient(color-mix(in srgb, var(--tint) 28%, #10142a), #10142a 7em);
    box-shadow: 0 0.4em 1.4em #000c;
    animation: appear 0.12s;
    h2 {
      font: 700 1.3em/1.1 var(--serif);
    }
    .figures {
      color: var(--gold);
    }
    .effect {
      font-weight: 600;
    }
    .reminder {
      color: #d4d9ea;
    }
    .mark {
      vertical-align: -0.25em;
    }
    strong {
      color: white;
    }
    .flavour {
      color: #b9c0d8;
      font: italic 1em var(--serif);
    }
  }
`;
