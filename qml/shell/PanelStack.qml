import QtQuick

// Shows one of its panels at a time.
FocusScope {
    id: root

    default property list<Panel> panels
    property Panel current

    function show(name: string) {
        for (let index = 0; index < root.panels.length; ++index) {
            if (root.panels[index].name === name)
                root.current = root.panels[index];
        }
        root.current.forceActiveFocus();
    }

    // Shows a panel and gives its page. Naming the page's type would load its module at start-up.
    function page(name: string): var {
        root.show(name);
        return root.current.item;
    }

    Component.onCompleted: {
        for (let index = 0; index < panels.length; ++index) {
            const panel = panels[index];
            panel.parent = root;
            panel.current = Qt.binding(() => root.current === panel);
        }
        show(panels[0].name);
    }
}
