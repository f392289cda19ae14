<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ChangeList</name>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>Show more (%n left)</numerusform>
            <numerusform>Show more (%n left)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message numerus="yes">
        <source>%n deleted</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n deleted</numerusform>
            <numerusform>%n deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n added</numerusform>
            <numerusform>%n added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n changed</numerusform>
            <numerusform>%n changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n renamed</numerusform>
            <numerusform>%n renamed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiffView</name>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>Show more (%n left)</numerusform>
            <numerusform>Show more (%n left)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n unsaved change</numerusform>
            <numerusform>%n unsaved changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DraftPage</name>
    <message numerus="yes">
        <source>%n mistakes in the permission settings make everything ask. The first:</source>
        <translation>
            <numerusform>%n mistake in the permission settings makes everything ask:</numerusform>
            <numerusform>%n mistakes in the permission settings make everything ask. The first:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>%n changes ago</source>
        <translation>
            <numerusform>%n change ago</numerusform>
            <numerusform>%n changes ago</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InstructionsPage</name>
    <message numerus="yes">
        <source>%Ln characters</source>
        <translation>
            <numerusform>%Ln character</numerusform>
            <numerusform>%Ln characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ItemCard</name>
    <message numerus="yes">
        <source>Show all %Ln rows</source>
        <translation>
            <numerusform>Show %Ln row</numerusform>
            <numerusform>Show all %Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message numerus="yes">
        <source>%1 (%n waiting)</source>
        <translation>
            <numerusform>%1 (%n waiting)</numerusform>
            <numerusform>%1 (%n waiting)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveInGroup</name>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>Show %n more</numerusform>
            <numerusform>Show %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>%n more is not listed.</numerusform>
            <numerusform>%n more are not listed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveInPage</name>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>%n item came over.</numerusform>
            <numerusform>%n items came over.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PathDialog</name>
    <message numerus="yes">
        <source>Choose %n files</source>
        <translation>
            <numerusform>Choose %n file</numerusform>
            <numerusform>Choose %n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Presence</name>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n waiting for you</numerusform>
            <numerusform>%n waiting for you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreviewPage</name>
    <message numerus="yes">
        <source>Each request to %1 starts with these %Ln characters.</source>
        <translation>
            <numerusform>Each request to %1 starts with this %Ln character.</numerusform>
            <numerusform>Each request to %1 starts with these %Ln characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>System prompt · %Ln characters</source>
        <translation>
            <numerusform>System prompt · %Ln character</numerusform>
            <numerusform>System prompt · %Ln characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tools · %Ln characters</source>
        <translation>
            <numerusform>Tools · %Ln character</numerusform>
            <numerusform>Tools · %Ln characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n waiting</numerusform>
            <numerusform>%n waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleHint</name>
    <message numerus="yes">
        <source>You have allowed this %n times.</source>
        <translation>
            <numerusform>You have allowed this %n time.</numerusform>
            <numerusform>You have allowed this %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have allowed commands like this %n times.</source>
        <translation>
            <numerusform>You have allowed commands like this %n time.</numerusform>
            <numerusform>You have allowed commands like this %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message numerus="yes">
        <source>%1 · matched %2 of %n recent calls</source>
        <translation>
            <numerusform>%1 · matched %2 of %n recent call</numerusform>
            <numerusform>%1 · matched %2 of %n recent calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaveBar</name>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n unsaved change</numerusform>
            <numerusform>%n unsaved changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SessionFiles</name>
    <message numerus="yes">
        <source>%n older pictures did not fit</source>
        <translation>
            <numerusform>%n older picture did not fit</numerusform>
            <numerusform>%n older pictures did not fit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SuggestedRules</name>
    <message numerus="yes">
        <source>Allowed %n times for %1</source>
        <translation>
            <numerusform>Allowed %n time for %1</numerusform>
            <numerusform>Allowed %n times for %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsagePanel</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsageReport</name>
    <message numerus="yes">
        <source>Not known for %1 of %Ln requests</source>
        <translation>
            <numerusform>Not known for %1 of %Ln request</numerusform>
            <numerusform>Not known for %1 of %Ln requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Requests to a model</comment>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln denied</numerusform>
            <numerusform>%Ln denied</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wheelhouse</name>
    <message numerus="yes">
        <source>%n jobs are called &quot;%1&quot;. Take an id from: wheelhouse cron list</source>
        <translation>
            <numerusform>%n job is called &quot;%1&quot;. Take an id from: wheelhouse cron list</numerusform>
            <numerusform>%n jobs are called &quot;%1&quot;. Take an id from: wheelhouse cron list</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took over %n seconds.</source>
        <translation>
            <numerusform>It took over %n second.</numerusform>
            <numerusform>It took over %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seconds from this computer&apos;s microphone</source>
        <translation>
            <numerusform>%n second from this computer&apos;s microphone</numerusform>
            <numerusform>%n seconds from this computer&apos;s microphone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would now run</source>
        <translation>
            <numerusform>%n call that asked would now run</numerusform>
            <numerusform>%n calls that asked would now run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now run</source>
        <translation>
            <numerusform>%n call that was denied would now run</numerusform>
            <numerusform>%n calls that were denied would now run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now ask</source>
        <translation>
            <numerusform>%n call that was denied would now ask</numerusform>
            <numerusform>%n calls that were denied would now ask</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would now ask</source>
        <translation>
            <numerusform>%n call that ran would now ask</numerusform>
            <numerusform>%n calls that ran would now ask</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would be denied</source>
        <translation>
            <numerusform>%n call that ran would be denied</numerusform>
            <numerusform>%n calls that ran would be denied</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would be denied</source>
        <translation>
            <numerusform>%n call that asked would be denied</numerusform>
            <numerusform>%n calls that asked would be denied</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[%n more characters are not shown]</source>
        <translation>
            <numerusform>[%n more character is not shown]</numerusform>
            <numerusform>[%n more characters are not shown]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 allows %n calls in %2 s; the next can run in %3 s</source>
        <translation>
            <numerusform>%1 allows %n call in %2 s; the next can run in %3 s</numerusform>
            <numerusform>%1 allows %n calls in %2 s; the next can run in %3 s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items will come over.</source>
        <translation>
            <numerusform>%n item will come over.</numerusform>
            <numerusform>%n items will come over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>%n item came over.</numerusform>
            <numerusform>%n items came over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items could not be imported.</source>
        <translation>
            <numerusform>%n item could not be imported.</numerusform>
            <numerusform>%n items could not be imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged lines had to be skipped.</source>
        <translation>
            <numerusform>%n damaged line had to be skipped.</numerusform>
            <numerusform>%n damaged lines had to be skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation>
            <numerusform>%n deleted</numerusform>
            <numerusform>%n deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n added</numerusform>
            <numerusform>%n added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n changed</numerusform>
            <numerusform>%n changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>%n renamed</numerusform>
            <numerusform>%n renamed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n days</source>
        <translation>
            <numerusform>Every %n day</numerusform>
            <numerusform>Every %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hours</source>
        <translation>
            <numerusform>Every %n hour</numerusform>
            <numerusform>Every %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>Every %n minute</numerusform>
            <numerusform>Every %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelhouse::Format</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more characters</source>
        <translation>
            <numerusform>… and %Ln more character</numerusform>
            <numerusform>… and %Ln more characters</numerusform>
        </translation>
    </message>
</context>
</TS>
