import { css } from "lit";

/** The stage is never narrower than 16:10, so everything on it is measured in `cqh`. A small screen is `compactStyles`. */
export const frameStyles = css`
  :host {
    display: block;
    width: 100%;
    height: 100%;
    aspect-ratio: 16/10;
    container: screen / size;
    overflow: hidden;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
  }
  .frame {
    --min-text: 11px;
    --gold: #e9c877;
    --cream: #f7efdc;
    --dim: #a3abc6;
    --danger: #ff5d52;
    --mana: #62b8ff;
    --serif: "Iowan Old Style", "Palatino Linotype", Palatino, P052, Georgia, serif;
    --gilt: linear-gradient(150deg, #fbe9b0, #b8873a 35%, #6d4a1c 60%, #dcb765);
    --panel: linear-gradient(#1d2340, #10142a);
    display: flex;
    flex-direction: column;
    height: 100%;
    color: var(--cream);
    color-scheme: dark;
    font:
      16px/1.2 system-ui,
      "Liberation Sans",
      sans-serif;
    text-align: left;
    background:
      radial-gradient(ellipse 70% 45% at 50% 105%, #b4561c47, transparent),
      radial-gradient(ellipse 70% 45% at 50% -5%, #1a9aa847, transparent),
      repeating-linear-gradient(45deg, #ffffff06 0 1px, transparent 1px 5cqh),
      repeating-linear-gradient(-45deg, #ffffff06 0 1px, transparent 1px 5cqh),
      radial-gradient(ellipse at center, #1a1f3d, #070914 85%);
    user-select: none;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .room {
    flex: 1;
    overflow: hidden;
    display: grid;
    align-items: center;
    min-height: 0;
    container-type: size;
  }
  .stage {
    position: relative;
    height: min(100cqh, 62.5cqw);
    container-type: size;
  }
  .player-1 {
    --side: #ffa94d;
    --deep: #6b2c10;
    --toward: -1;
  }
  .player-2 {
    --side: #56dbe0;
    --deep: #0d4658;
    --toward: 1;
  }
  /* Nobody sits in the bot's seat, so its side faces the person. */
  :host([seating="facing"]) :where(.frame:not([data-solo])) .seat-2 {
    rotate: 180deg;
  }
  :host(:not([seating="facing"])) .facing-only,
  .frame[data-solo] .facing-only {
    display: none;
  }
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: currentColor;
    fill-rule: nonzero;
  }
  .glyph {
    fill-rule: evenodd;
  }
  ol {
    list-style: none;
  }
  .button span,
  .name span,
  .prompt,
  .dialog h2 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .alerts {
    max-height: 14cqh;
    padding: 0.7cqh 2cqh;
    overflow: hidden;
    color: #241500;
    font-size: max(min(2.4cqh, 1.5cqw), var(--min-text));
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
    background: linear-gradient(#ffd25e, #eda92b);
    span {
      display: inline-block;
      margin: 0 1em;
    }
    svg {
      vertical-align: -0.12em;
    }
  }
  .demonstration {
    padding: 0.8cqh;
    color: #2a1a04;
    font: 700 max(min(3cqh, 1.9cqw), var(--min-text)) / 1 var(--serif);
    letter-spacing: 0.4em;
    text-align: center;
    text-transform: uppercase;
    background: var(--gold);
  }
  /* Each cue is laid out so that, standing still, it tells what happened. */
  [data-calm] *,
  [data-calm] ::before,
  [data-calm] ::after {
    animation: none !important;
    transition: none !important;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes pulse {
    50% {
      opacity: 0.45;
    }
  }
`;
