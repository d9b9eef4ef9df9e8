/** Once this is loaded, Node can import a user's TypeScript, and Cardware's modules by their IDs. */

import { register } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { register as registerTypeScript } from "tsx/esm/api";
import { PACKAGE_ROOT, PUBLIC_FOLDERS } from "../../node/paths.js";

registerTypeScript({ tsconfig: false });
register(pathToFileURL(join(PACKAGE_ROOT, "hosts", "cli", "module-ids.js")), { data: PUBLIC_FOLDERS });
