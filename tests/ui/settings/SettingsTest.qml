import QtQuick
import Wheelhouse.Testing

WindowTest {
    id: root

    function configText() {
        return root.app.readFile(root.app.configFile);
    }

    // Starts on a config as a person would write it, with `extra` members at its end.
    function startWritten(extra) {
        root.app.setEnvironment("LAB_ADDRESS", root.app.modelAddress);
        root.app.writeFile(root.app.configFile, `// My config
{
  models: {
    providers: {
      lab: {
        baseUrl: "\${LAB_ADDRESS}", // from the shell
        api: 'openai-completions',
        apiKey: "a-key-that-stays-put",
        timeoutSeconds: 60,
      },
    },
  },
  agents: { defaults: { model: "lab/scripted" } },
  gateway: { port: 0 },
  approvals: { timeoutSeconds: 600 }, /* ten minutes */
${extra ?? ""}}
`);
        root.reopen();
        root.openPanel("Settings");
        return root.configText();
    }

    function fill(name, text) {
        root.click(name);
        root.keyClick(Qt.Key_A, Qt.ControlModifier);
        root.keyClick(Qt.Key_Delete);
        root.type(text);
    }

    function save() {
        root.click("saveForm");
        root.gone("saveForm");
    }

    function editOutside(from, to) {
        root.app.writeFile(root.app.configFile, root.configText().replace(from, to));
    }

    function saved(path) {
        return root.call("config.get", { path }).value;
    }
}
