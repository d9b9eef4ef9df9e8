// mcsim reads this file itself, so it is JavaScript. It gives the app a bare screen that fills mcsim's window.
import { ControlsColumn } from "ControlsPane";
import { DeviceBehavior, DeviceContainer, DeviceScreen } from "DevicePane";

const SCREEN = { width: 640, height: 400 };

class TableBehavior extends DeviceBehavior {
  // The side panel would be empty, and cover half of the table.
  onConfigure({ application }) {
    if (application.behavior.controlsStatus) application.defer("doToggleControls");
  }
}

export default {
  applicationName: "cardware-.*",
  title: "Cardware",
  Workers: {},
  ControlsTemplate: ControlsColumn.template(() => ({ contents: [] })),
  DeviceTemplates: {
    0: DeviceContainer.template(($) => ({
      ...SCREEN,
      Behavior: TableBehavior,
      contents: [DeviceScreen($, { left: 0, top: 0, ...SCREEN, rotation: 0 })],
    })),
  },
};
