import { css } from "lit";

/**
 * A phone's screen. The board takes the whole width, each player is a strip along it, and there is one prompt. Sizes
 * are in pixels here, because eyes and fingers do not shrink with the screen.
 */
export const compactStyles = css`
  @container screen (width < 640px) or (height < 380px) {
    .frame {
      --finger: 44px;
      /* One person holds it. */
      .seat-2 {
        rotate: none !important;
      }
      .facing-only {
        display: none;
      }
    }
    .stage {
      height: min(100cqh, 140cqw);
    }
    .alerts {
      max-height: none;
    }

    .table {
      gap: 3px;
      padding: 3px;
    }
    .match {
      grid-template:
        "hero-2 scanned" var(--finger) "camps-2 camps-2" minmax(0, 1fr) "line line" 16px
        "camps-1 camps-1" minmax(0, 1fr) "hero-1 ." var(--finger) "bar bar" 58px / 156px minmax(0, 1fr);
    }
    .interval {
      grid-template: "next" auto "curtain" minmax(0, 1fr) "bar" 58px / 100%;
      &[data-untidy] {
        grid-template:
          "curtain" 76px "camps-2" minmax(0, 1fr) "camps-1" minmax(0, 1fr) "." var(--finger)
          "bar" 58px / 100%;
        .emblem {
          display: none;
        }
        .curtain {
          font-size: 2.6px;
        }
      }
    }
    .interval:not([data-untidy]) .curtain,
    .connecting {
      font-size: min(0.62cqh, 0.95cqw) !important;
    }
    .footnote {
      bottom: 0;
      max-width: calc(100% - 150px);
      line-height: 1.2;
    }
    [data-untidy] .footnote {
      display: none;
    }
    .interval:not([data-untidy]) .curtain {
      padding-bottom: var(--finger);
    }
    .next-match {
      flex-direction: column;
      gap: 3px;
      margin: 0;
    }
    .offer {
      flex-wrap: nowrap;
      padding: 4px;
      .button {
        flex: none;
        max-width: 130px;
      }
    }

    .camps,
    .front-line {
      gap: 3px;
    }
    .camp {
      gap: 2px;
      padding: 2px;
    }
    .slot {
      .token {
        inset: 0;
        padding: 1px;
      }
      /* A word that is too long is cut short, so that it takes only one of the name's two lines. */
      .name span {
        max-width: 100%;
        min-width: 0;
        padding: 0;
        overflow-x: clip;
        overflow-wrap: normal;
        text-overflow: ellipsis;
        letter-spacing: -0.03em;
      }
      .stat {
        bottom: -1px;
        font-size: 12px;
      }
      &[data-turned] .token {
        max-width: 13.5cqh;
        transform: rotate(90deg);
      }
    }
    .vacancy {
      letter-spacing: 0;
    }
    .slot .marks {
      top: 24px;
      left: -1px;
      .mark {
        height: 14px;
      }
    }
    .incoming {
      top: 8%;
    }
    .problem {
      padding: 0;
      letter-spacing: -0.06em;
      svg {
        display: none;
      }
    }
    .power {
      z-index: 1;
      padding-block: 0;
      font-size: 13px;
    }

    .hero {
      display: grid;
      grid-template: "name step" 14px "life mana" 22px / auto auto;
      align-content: center;
      justify-content: space-between;
      padding: 0 6px;
      h2 {
        letter-spacing: 0;
      }
    }
    .portrait {
      grid-area: life;
      display: flex;
      margin: 0;
      padding: 0;
      background: none;
      .crest {
        display: none;
      }
      .incoming {
        position: static;
        padding: 0 2px;
      }
    }
    .life {
      position: static;
      padding: 1px 6px;
      font-size: 16px;
      translate: none;
    }
    .mana {
      grid-area: mana;
      justify-self: end;
      white-space: nowrap;
      small {
        letter-spacing: 0;
        text-transform: none;
      }
      b {
        font-size: 16px;
      }
    }
    .crystals,
    .steps li:not([aria-current]) {
      display: none;
    }
    .steps {
      grid-area: step;
      letter-spacing: 0;
      line-height: 13px;
      text-transform: capitalize;
      li {
        padding: 0 3px;
      }
    }

    /* The scanned card is a caption: its name and the start of its text. A touch shows the rest. */
    .scanned {
      place-self: stretch;
      .card {
        position: absolute;
        inset: 0;
        display: -webkit-box;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 3;
        width: auto;
        height: auto;
        padding: 2px 5px;
        overflow: hidden;
        border-radius: 6px;
        color: #261a08;
        font-size: var(--min-text);
        line-height: 1.2;
        background: #f3e7c8;
        &[data-coloured] {
          border-left: 5px solid var(--tint);
          background: #f3e7c8;
        }
        > :not(.name, .rules) {
          display: none;
        }
        .name,
        .name span,
        .rules {
          all: unset;
        }
        .name {
          font-weight: 700;
        }
      }
    }
    .explanation {
      grid-area: camps-2 / 1 / camps-1 / -1;
      margin: 0 12px;
      font-size: 13px;
      &[data-incidental] {
        display: none;
      }
    }
    .scanned:has(+ .explanation) > :not(button) {
      visibility: visible;
    }
    .card-back,
    .scanned .rules::before {
      display: none;
    }

    .bar {
      gap: 3px;
      padding: 0 5px 0 8px;
      &.player-1,
      &.player-2 {
        grid-area: bar;
      }
      > svg {
        display: none;
      }
      .button {
        max-width: 76px;
        padding: 0 5px;
      }
    }
    .bar:not([data-active]),
    .interval .bar.player-2 {
      visibility: hidden;
    }
    .prompt {
      max-height: none;
      font-size: max(14px * var(--fit), 12px);
      -webkit-line-clamp: 4;
    }
    .button {
      min-width: var(--finger);
      min-height: var(--finger);
      font-size: 12px;
    }
    .tools,
    .stage:has([data-untidy]) .tools {
      inset: auto 3px 64px auto;
    }
    .toggle {
      width: var(--finger);
      height: var(--finger);
      font-size: 18px;
    }
    .for-keyboard:not(:focus) {
      opacity: 1;
      pointer-events: auto;
    }
    .herald {
      font-size: min(9cqh, 8cqw);
    }

    .dialog,
    .dialog[data-crowded] {
      width: 98cqw;
      max-height: 98cqh;
      padding: 8px;
      font-size: 14px;
      h2 {
        font-size: 18px;
      }
      footer .button {
        min-width: 80px;
      }
    }
    .dialog .card {
      font-size: 11px;
      .kind,
      .rules {
        font-size: var(--min-text);
        letter-spacing: 0;
      }
      .kind {
        padding-top: 4px;
      }
    }
    .group,
    .group:not(:has(button:nth-of-type(4))) {
      --column: 96px;
    }
    .group[data-terse] {
      --column: 64px;
    }
    .plan-camp {
      grid-template: repeat(2, 24px) / repeat(2, 44px);
    }
    .sensors {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  /* A phone on its side has no height to spare, and its page may cut off the bottom, so the prompt goes first. */
  @container screen (height < 380px) {
    .match {
      grid-template:
        "bar bar" 50px "hero-2 scanned" 38px "camps-2 camps-2" minmax(0, 1fr) "line line" 10px
        "camps-1 camps-1" minmax(0, 1fr) "hero-1 ." var(--finger) / 156px minmax(0, 1fr);
      row-gap: 0;
      padding-block: 0;
    }
    .interval {
      grid-template: "bar" 50px "next" auto "curtain" minmax(0, 1fr) / 100%;
      &[data-untidy] {
        grid-template: "bar" 50px "camps-2" minmax(0, 1fr) "camps-1" minmax(0, 1fr) "curtain" 64px / 100%;
      }
    }
    .tools,
    .stage:has([data-untidy]) .tools {
      bottom: 0;
    }
  }
`;
