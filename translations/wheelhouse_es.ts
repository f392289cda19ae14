<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AddAgentDialog</name>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Copy this agent</source>
        <translation>Copiar este agente</translation>
    </message>
    <message>
        <source>New agent</source>
        <translation>Nuevo agente</translation>
    </message>
    <message>
        <source>The copy gets the saved settings and instructions, in a workspace of its own.</source>
        <translation>La copia recibe los ajustes y las instrucciones guardados, en su propio espacio de trabajo.</translation>
    </message>
    <message>
        <source>It gets a workspace of its own. You can change all of it afterwards.</source>
        <translation>Tendrá su propio espacio de trabajo. Puedes cambiarlo todo después.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>AddRow</name>
    <message>
        <source>%1: name</source>
        <translation>%1: nombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>AgentChoice</name>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
</context>
<context>
    <name>AgentDetail</name>
    <message>
        <source>Start a session</source>
        <translation>Nueva sesión</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Copy the workspace&apos;s path</source>
        <translation>Copiar la ruta del espacio de trabajo</translation>
    </message>
    <message>
        <source>Open the workspace</source>
        <translation>Abrir el espacio de trabajo</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>Usar como predeterminado</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Copiar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Instructions •</source>
        <translation>Instrucciones •</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>Lo que ve el modelo</translation>
    </message>
</context>
<context>
    <name>AgentSettingsPage</name>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Find a model…</source>
        <translation>Buscar modelo…</translation>
    </message>
    <message>
        <source>Find a fallback…</source>
        <translation>Buscar alternativo…</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
</context>
<context>
    <name>AgentSidebar</name>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Aún sin modelo</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>Failed: %1</source>
        <translation>Falló: %1</translation>
    </message>
    <message>
        <source>Finished: %1</source>
        <translation>Terminó: %1</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>Allow site</source>
        <translation>Permitir sitio</translation>
    </message>
    <message>
        <source>For the rest of this session</source>
        <translation>Durante el resto de esta sesión</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir una vez</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>Permitir…</translation>
    </message>
    <message>
        <source>For this session, for a time or always</source>
        <translation>En esta sesión, por un tiempo o siempre</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir siempre</translation>
    </message>
    <message>
        <source>OpenClaw adds this command to its allowlist</source>
        <translation>OpenClaw añade este comando a su lista de permitidos</translation>
    </message>
    <message>
        <source>Allow folder…</source>
        <translation>Permitir carpeta…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Try it on a throw-away copy of the workspace</source>
        <translation>Probarlo en una copia desechable del espacio de trabajo</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Say why not…</source>
        <translation>Dar motivo…</translation>
    </message>
    <message>
        <source>Give a reason, or stop the turn</source>
        <translation>Da un motivo o detén el turno</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
</context>
<context>
    <name>ApprovalsPanel</name>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
    <message>
        <source>What agents ask to do, across all sessions</source>
        <translation>Lo que piden hacer los agentes, en todas las sesiones</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>En espera (%1)</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>Reglas guardadas</translation>
    </message>
    <message>
        <source>No decisions yet</source>
        <translation>Aún no hay decisiones</translation>
    </message>
    <message>
        <source>Each request is kept here, with who answered it and what came of it.</source>
        <translation>Cada solicitud se guarda aquí, con quién la respondió y su resultado.</translation>
    </message>
</context>
<context>
    <name>AttachmentChips</name>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>AuditPage</name>
    <message>
        <source>The audit failed</source>
        <translation>La auditoría falló</translation>
    </message>
    <message>
        <source>The audit found nothing</source>
        <translation>La auditoría no encontró nada</translation>
    </message>
    <message>
        <source>Checks the saved rules, secrets and file modes, and the workspaces&apos; files.</source>
        <translation>Revisa las reglas guardadas, los secretos, los modos de archivo y los archivos de los espacios de trabajo.</translation>
    </message>
    <message>
        <source>Checks the saved rules, secrets and file modes.</source>
        <translation>Revisa las reglas guardadas, los secretos y los modos de archivo.</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>Auditar de nuevo</translation>
    </message>
    <message>
        <source>Deep audit</source>
        <translation>Auditar a fondo</translation>
    </message>
    <message>
        <source>Also searches the workspaces for secrets and for links that lead out</source>
        <translation>También busca en los espacios de trabajo secretos y enlaces que lleven fuera</translation>
    </message>
</context>
<context>
    <name>AutomationsPanel</name>
    <message>
        <source>Automations</source>
        <translation>Automatización</translation>
    </message>
    <message>
        <source>Work that goes on while you are away</source>
        <translation>Trabajo que continúa mientras no estás</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Flujos</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>A copy of your settings, sessions and jobs</source>
        <translation>Una copia de tus ajustes, sesiones y tareas</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer copia…</translation>
    </message>
    <message>
        <source>A backup also holds the tool log, canvases, skills, plugins and the agents&apos; own workspaces. It leaves out project folders elsewhere, the undo history and downloaded models.</source>
        <translation>La copia también contiene el registro de herramientas, los lienzos, las habilidades, los plugins y los espacios de trabajo propios de los agentes. Omite las carpetas de proyecto que estén en otro lugar, el historial de deshacer y los modelos descargados.</translation>
    </message>
    <message>
        <source>Include keys and sign-ins</source>
        <translation>Incluir claves e inicios de sesión</translation>
    </message>
    <message>
        <source>They are saved unencrypted. Those in the system keyring are never included.</source>
        <translation>Se guardan sin cifrar. Lo que está en el llavero del sistema nunca se incluye.</translation>
    </message>
    <message>
        <source>Saved the backup %1.</source>
        <translation>Se guardó la copia de seguridad %1.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restauración</translation>
    </message>
    <message>
        <source>Quit Wheelhouse, then run this with the backup&apos;s folder:</source>
        <translation>Sal de Wheelhouse y ejecuta esto con la carpeta de la copia:</translation>
    </message>
    <message>
        <source>Where should the backup go?</source>
        <translation>¿Dónde se guarda la copia?</translation>
    </message>
    <message>
        <source>It gets a folder of its own there, which only you can read.</source>
        <translation>Allí tendrá su propia carpeta, que solo tú puedes leer.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Hacer copia</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>What your agents have drawn and written</source>
        <translation>Lo que han dibujado y escrito tus agentes</translation>
    </message>
    <message>
        <source>Search by title</source>
        <translation>Buscar por título</translation>
    </message>
    <message>
        <source>Canvas items</source>
        <translation>Elementos del lienzo</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No item has that title</source>
        <translation>Ningún elemento tiene ese título</translation>
    </message>
    <message>
        <source>Nothing on the canvas yet</source>
        <translation>Aún no hay nada en el lienzo</translation>
    </message>
    <message>
        <source>Ask an agent for a chart, a table, a diagram or a page. It appears here and changes as the agent works on it.</source>
        <translation>Pide a un agente un gráfico, una tabla, un diagrama o una página. Aparece aquí y cambia a medida que el agente trabaja.</translation>
    </message>
</context>
<context>
    <name>BudgetCard</name>
    <message>
        <source>Budget of %1</source>
        <translation>Presupuesto de %1</translation>
    </message>
    <message>
        <source>Asks to go on</source>
        <translation>Pide continuar</translation>
    </message>
    <message>
        <source>Budgets in dollars leave out requests of unknown cost. One in tokens counts any model.</source>
        <translation>Los presupuestos en dólares omiten las solicitudes de costo desconocido. Uno en tokens cuenta cualquier modelo.</translation>
    </message>
</context>
<context>
    <name>BudgetDialog</name>
    <message>
        <source>Budget of %1</source>
        <translation>Presupuesto de %1</translation>
    </message>
    <message>
        <source>Once it has used this much, the agent waits and asks you before it goes on.</source>
        <translation>Al llegar a esta cantidad, el agente espera y te pregunta antes de continuar.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>A day</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Al mes</translation>
    </message>
    <message>
        <source>US dollars</source>
        <translation>Dólares (USD)</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>Dólares (USD) al día</translation>
    </message>
    <message>
        <source>US dollars a month</source>
        <translation>Dólares (USD) al mes</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>Tokens al día</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Tokens al mes</translation>
    </message>
</context>
<context>
    <name>BulkReview</name>
    <message>
        <source>Allow %1 once</source>
        <translation>Permitir %1 una vez</translation>
    </message>
    <message>
        <source>Deny %1</source>
        <translation>Denegar %1</translation>
    </message>
    <message>
        <source>Read on to answer</source>
        <translation>Sigue leyendo para responder</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Clear selection</source>
        <translation>Quitar selección</translation>
    </message>
</context>
<context>
    <name>CallBrowser</name>
    <message>
        <source>Tool calls</source>
        <translation>Llamadas</translation>
    </message>
</context>
<context>
    <name>CallDetail</name>
    <message>
        <source>Review request</source>
        <translation>Revisar solicitud</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Código de salida</translation>
    </message>
    <message>
        <source>Edited to</source>
        <translation>Editado como</translation>
    </message>
    <message>
        <source>Arguments before the edit</source>
        <translation>Argumentos antes de la edición</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Whole output</source>
        <translation>Salida completa</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Open the whole output</source>
        <translation>Abrir la salida completa</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy the whole output</source>
        <translation>Copiar la salida completa</translation>
    </message>
</context>
<context>
    <name>CallRow</name>
    <message>
        <source>Allowed by policy</source>
        <translation>Permitido por política</translation>
    </message>
    <message>
        <source>Denied by policy</source>
        <translation>Denegado por política</translation>
    </message>
</context>
<context>
    <name>CallStateBadge</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegado</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpido</translation>
    </message>
</context>
<context>
    <name>CallsPage</name>
    <message>
        <source>Search arguments and output</source>
        <translation>Buscar en argumentos y salida</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Toda herramienta</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Todos los agentes</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegado</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpido</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Show new calls as they happen</source>
        <translation>Mostrar las llamadas nuevas al momento</translation>
    </message>
    <message>
        <source>Hold the list still while you read</source>
        <translation>Mantener la lista quieta mientras lees</translation>
    </message>
    <message>
        <source>No call matches</source>
        <translation>Ninguna llamada coincide</translation>
    </message>
    <message>
        <source>No tool calls yet</source>
        <translation>Aún no hay llamadas a herramientas</translation>
    </message>
    <message>
        <source>Try other words, or fewer filters.</source>
        <translation>Prueba con otras palabras o menos filtros.</translation>
    </message>
    <message>
        <source>Each command that an agent runs and each file that it reads or writes appears here as it happens.</source>
        <translation>Cada comando que ejecuta un agente y cada archivo que lee o escribe aparece aquí al momento.</translation>
    </message>
</context>
<context>
    <name>CanvasView</name>
    <message>
        <source>This item cannot be shown</source>
        <translation>No se puede mostrar este elemento</translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>Redo this file</source>
        <translation>Rehacer este archivo</translation>
    </message>
    <message>
        <source>Undo this file</source>
        <translation>Deshacer este archivo</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Y %1 más</translation>
    </message>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>Mostrar más (falta %n)</numerusform>
            <numerusform>Mostrar más (faltan %n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeRow</name>
    <message>
        <source>Hide the diff</source>
        <translation>Ocultar diferencias</translation>
    </message>
    <message>
        <source>Show the diff</source>
        <translation>Mostrar diferencias</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renombrado</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>deshecho</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>No files changed</source>
        <translation>Ningún archivo cambió</translation>
    </message>
    <message>
        <source>was a file</source>
        <translation>era un archivo</translation>
    </message>
    <message>
        <source>was a folder</source>
        <translation>era una carpeta</translation>
    </message>
    <message>
        <source>was a link</source>
        <translation>era un enlace</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binario</translation>
    </message>
    <message>
        <source>too large to show</source>
        <translation>demasiado grande para mostrarlo</translation>
    </message>
    <message>
        <source>may hold secrets</source>
        <translation>puede contener secretos</translation>
    </message>
    <message>
        <source>link</source>
        <translation>enlace</translation>
    </message>
    <message>
        <source>mode %1 → %2</source>
        <translation>modo %1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n eliminado</numerusform>
            <numerusform>%n eliminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n añadido</numerusform>
            <numerusform>%n añadidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n modificado</numerusform>
            <numerusform>%n modificados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n renombrado</numerusform>
            <numerusform>%n renombrados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangesCard</name>
    <message>
        <source>Hide the files</source>
        <translation>Ocultar los archivos</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Mostrar los archivos</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Sin registrar</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Make these changes again</source>
        <translation>Volver a hacer estos cambios</translation>
    </message>
    <message>
        <source>Put these files back as they were</source>
        <translation>Dejar estos archivos como estaban</translation>
    </message>
    <message>
        <source>This turn&apos;s commands cannot be undone, since %1.</source>
        <translation>Los comandos de este turno no se pueden deshacer, ya que %1.</translation>
    </message>
    <message>
        <source>This may overwrite other edits. Nothing has been changed yet.</source>
        <translation>Esto puede sobrescribir otras ediciones. Aún no se ha cambiado nada.</translation>
    </message>
    <message>
        <source>Keep these, redo the rest</source>
        <translation>Mantener estos, rehacer el resto</translation>
    </message>
    <message>
        <source>Keep these, undo the rest</source>
        <translation>Mantener estos, deshacer el resto</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Undo brings them back</source>
        <translation>Deshacer los recupera</translation>
    </message>
    <message>
        <source>Redo brings them back</source>
        <translation>Rehacer los recupera</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Not everything could be put back</source>
        <translation>No se pudo restaurar todo</translation>
    </message>
</context>
<context>
    <name>ChannelDetail</name>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>People (%1)</source>
        <translation>Personas (%1)</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Enrutamiento</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
</context>
<context>
    <name>ChannelState</name>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Scan the code</source>
        <translation>Escanea el código</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Reintentando</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
</context>
<context>
    <name>ChannelsPanel</name>
    <message>
        <source>Fill in this plugin&apos;s settings in the Plugins panel, and turn its channel on here.</source>
        <translation>Completa los ajustes de este plugin en el panel Plugins y activa aquí su canal.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Reach your agents from chat apps</source>
        <translation>Habla con tus agentes desde apps de chat</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Sin configurar</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conectar</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Left and Right read the values. Plus and Minus zoom.</source>
        <translation>Izquierda y Derecha leen los valores. Más y Menos ajustan el zoom.</translation>
    </message>
</context>
<context>
    <name>ChartLegend</name>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
</context>
<context>
    <name>ChatView</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Scripted tour</source>
        <translation>Visita guiada</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Archivada</translation>
    </message>
    <message>
        <source>Session actions</source>
        <translation>Acciones de la sesión</translation>
    </message>
    <message>
        <source>These replies are scripted: no model writes them. The tools and approvals are real, in a scratch folder.</source>
        <translation>Estas respuestas siguen un guion: no las escribe ningún modelo. Las herramientas y aprobaciones son reales, en una carpeta temporal.</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Configurar un modelo</translation>
    </message>
    <message>
        <source>More messages could not be loaded</source>
        <translation>No se pudieron cargar más mensajes</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Drop to attach</source>
        <translation>Suelta para adjuntar</translation>
    </message>
    <message>
        <source>Pictures go to the model. Other files are saved in the workspace, for the agent to open.</source>
        <translation>Las imágenes van al modelo. Los demás archivos se guardan en el espacio de trabajo para que el agente los abra.</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Check</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>The config, the providers in use and optional programs</source>
        <translation>La configuración, los proveedores en uso y los programas opcionales</translation>
    </message>
    <message>
        <source>Nothing keeps your agents from working</source>
        <translation>Nada impide que tus agentes trabajen</translation>
    </message>
    <message>
        <source>Something needs fixing</source>
        <translation>Hay algo que corregir</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>The check could not run</source>
        <translation>No se pudo hacer el diagnóstico</translation>
    </message>
    <message>
        <source>Show setting</source>
        <translation>Mostrar ajuste</translation>
    </message>
</context>
<context>
    <name>CloseGuard</name>
    <message>
        <source>Leave the agents running unseen?</source>
        <translation>¿Dejar a los agentes trabajando sin supervisión?</translation>
    </message>
    <message>
        <source>Quit and stop the agents?</source>
        <translation>¿Salir y detener los agentes?</translation>
    </message>
    <message>
        <source>Switch and stop the agents here?</source>
        <translation>¿Cambiar y detener los agentes de aquí?</translation>
    </message>
    <message>
        <source>They run inside this window, so their work ends with it. Requests that wait for you are kept.</source>
        <translation>Se ejecutan dentro de esta ventana, así que su trabajo termina con ella. Las solicitudes pendientes se conservan.</translation>
    </message>
    <message>
        <source>They run in another Wheelhouse process, and go on working after this window has closed.</source>
        <translation>Se ejecutan en otro proceso de Wheelhouse y siguen trabajando tras cerrar esta ventana.</translation>
    </message>
    <message>
        <source>Leave them running</source>
        <translation>Dejar que sigan</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Detener y salir</translation>
    </message>
    <message>
        <source>Stop and switch</source>
        <translation>Detener y cambiar</translation>
    </message>
    <message>
        <source>Keep the window open</source>
        <translation>No cerrar la ventana</translation>
    </message>
    <message>
        <source>Turns under way: %1</source>
        <translation>Turnos en curso: %1</translation>
    </message>
    <message>
        <source>Background processes: %1</source>
        <translation>Procesos en segundo plano: %1</translation>
    </message>
</context>
<context>
    <name>CodeBlock</name>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copiar código</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Text editor</source>
        <translation>Editor de texto</translation>
    </message>
    <message>
        <source>Escape leaves the editor.</source>
        <translation>Escape sale del editor.</translation>
    </message>
</context>
<context>
    <name>CollectionRow</name>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (heredado)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (predeterminado)</translation>
    </message>
</context>
<context>
    <name>CommandEdit</name>
    <message>
        <source>The command to run</source>
        <translation>El comando que se ejecutará</translation>
    </message>
    <message>
        <source>With its invisible characters spelled out</source>
        <translation>Con sus caracteres invisibles a la vista</translation>
    </message>
    <message>
        <source>Run this instead</source>
        <translation>Ejecutar este otro</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The agent is told what ran.</source>
        <translation>Se informa al agente de lo que se ejecutó.</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Run commands</source>
        <translation>Ejecutar comandos</translation>
    </message>
    <message>
        <source>Look for programs</source>
        <translation>Buscar programas</translation>
    </message>
    <message>
        <source>Show notifications</source>
        <translation>Mostrar notificaciones</translation>
    </message>
    <message>
        <source>Show canvas items</source>
        <translation>Mostrar elementos del lienzo</translation>
    </message>
    <message>
        <source>Use its browser</source>
        <translation>Usar su navegador</translation>
    </message>
    <message>
        <source>See its screen</source>
        <translation>Ver su pantalla</translation>
    </message>
    <message>
        <source>Take photos</source>
        <translation>Tomar fotos</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>Grabar sonido</translation>
    </message>
    <message>
        <source>Not used by agents</source>
        <translation>Los agentes no lo usan</translation>
    </message>
</context>
<context>
    <name>CommandPreview</name>
    <message>
        <source>Trying it on a throw-away copy of the workspace…</source>
        <translation>Probándolo en una copia desechable del espacio de trabajo…</translation>
    </message>
    <message>
        <source>Partial preview: %1</source>
        <translation>Vista previa parcial: %1</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Vista previa: %1</translation>
    </message>
    <message>
        <source>No preview is available</source>
        <translation>No hay vista previa</translation>
    </message>
    <message>
        <source>Nothing has changed yet. What it would do outside the workspace is not shown.</source>
        <translation>Aún no ha cambiado nada. No se muestra lo que haría fuera del espacio de trabajo.</translation>
    </message>
</context>
<context>
    <name>CommandTester</name>
    <message>
        <source>Try a command</source>
        <translation>Prueba un comando</translation>
    </message>
    <message>
        <source>Nothing here is run</source>
        <translation>Aquí no se ejecuta nada</translation>
    </message>
    <message>
        <source>See the verdict and its reasons as you type, with unsaved changes applied.</source>
        <translation>Mira el veredicto y sus motivos mientras escribes, con los cambios sin guardar aplicados.</translation>
    </message>
    <message>
        <source>Would run</source>
        <translation>Se ejecutaría</translation>
    </message>
    <message>
        <source>Would ask</source>
        <translation>Preguntaría</translation>
    </message>
    <message>
        <source>Would be denied</source>
        <translation>Se denegaría</translation>
    </message>
</context>
<context>
    <name>CompactionFold</name>
    <message>
        <source>Older messages were summarized for the model</source>
        <translation>Los mensajes antiguos se resumieron para el modelo</translation>
    </message>
</context>
<context>
    <name>ConnectionButton</name>
    <message>
        <source>Connections</source>
        <translation>Conexiones</translation>
    </message>
    <message>
        <source>Showing the agents on %1. Click to connect elsewhere</source>
        <translation>Se muestran los agentes de %1. Haz clic para cambiar de conexión</translation>
    </message>
</context>
<context>
    <name>ConnectionDialog</name>
    <message>
        <source>Connections</source>
        <translation>Conexiones</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>Entornos de ejecución</translation>
    </message>
    <message>
        <source>OpenClaw: Sessions, Approvals and Logs</source>
        <translation>OpenClaw: Sesiones, Aprobaciones y Registros</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Inaccesible</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Olvidar %1</translation>
    </message>
</context>
<context>
    <name>ConnectionPage</name>
    <message>
        <source>Stopped until you put this right</source>
        <translation>Detenido hasta que corrijas esto</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Reintentando</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Reconectar</translation>
    </message>
    <message>
        <source>Connected as %1</source>
        <translation>Conectado como %1</translation>
    </message>
    <message>
        <source>Write to it from %1. Whoever asks to pair appears under People.</source>
        <translation>Escríbele desde %1. Quien pida vincularse aparece en Personas.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Scan this with %1</source>
        <translation>Escanea esto con %1</translation>
    </message>
    <message>
        <source>It links that phone&apos;s account to this computer.</source>
        <translation>Vincula la cuenta de ese teléfono con este equipo.</translation>
    </message>
    <message>
        <source>Know the risk</source>
        <translation>Conoce el riesgo</translation>
    </message>
    <message>
        <source>How to set it up</source>
        <translation>Cómo configurarlo</translation>
    </message>
</context>
<context>
    <name>ConnectionStep</name>
    <message>
        <source>Connect to %1</source>
        <translation>Conectar con %1</translation>
    </message>
    <message>
        <source>Address, such as http://localhost:8000/v1</source>
        <translation>Dirección, como http://localhost:8000/v1</translation>
    </message>
    <message>
        <source>Using the key in %1</source>
        <translation>Se usa la clave de %1</translation>
    </message>
    <message>
        <source>Using a saved profile</source>
        <translation>Se usa un perfil guardado</translation>
    </message>
    <message>
        <source>Using the saved key</source>
        <translation>Se usa la clave guardada</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>API key, if the server wants one</source>
        <translation>Clave de API, si el servidor la pide</translation>
    </message>
    <message>
        <source>Get a key</source>
        <translation>Obtener clave</translation>
    </message>
    <message>
        <source>No browser opened. Go to %1 by hand.</source>
        <translation>No se abrió ningún navegador. Ve a %1 manualmente.</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Probar conexión</translation>
    </message>
    <message>
        <source>Connect to your server</source>
        <translation>Conecta con tu servidor</translation>
    </message>
</context>
<context>
    <name>ContextMeter</name>
    <message>
        <source>Summarizing…</source>
        <translation>Resumiendo…</translation>
    </message>
    <message>
        <source>%1% of context</source>
        <translation>%1% del contexto</translation>
    </message>
    <message>
        <source>About %1 of %2 tokens</source>
        <translation>Unos %1 de %2 tokens</translation>
    </message>
    <message>
        <source>To make room, the model summarizes the older messages. You can still read and search them all.</source>
        <translation>Para hacer espacio, el modelo resume los mensajes antiguos. Puedes seguir leyéndolos y buscando en todos.</translation>
    </message>
    <message>
        <source>This model&apos;s window is a guess. You can enter it in the provider&apos;s settings.</source>
        <translation>La ventana de este modelo es una estimación. Puedes indicarla en los ajustes del proveedor.</translation>
    </message>
    <message>
        <source>There is too little to summarize.</source>
        <translation>Hay muy poco que resumir.</translation>
    </message>
    <message>
        <source>Summarize now</source>
        <translation>Resumir ahora</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>CredentialForm</name>
    <message>
        <source>Saved. Type here to replace it</source>
        <translation>Guardado. Escribe aquí para reemplazarlo</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Pégalo aquí</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save and turn on</source>
        <translation>Guardar y activar</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>It works. The account is %1.</source>
        <translation>Funciona. La cuenta es %1.</translation>
    </message>
</context>
<context>
    <name>DailyChart</name>
    <message>
        <source>d MMM</source>
        <comment>A format of QDateTime</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Tokens by day</source>
        <translation>Tokens por día</translation>
    </message>
    <message>
        <source>US dollars by day</source>
        <translation>Dólares (USD) por día</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
</context>
<context>
    <name>DeleteAgentDialog</name>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>What it is doing stops, and its settings and saved grants go. Its sessions stay, and so does its workspace, %1.</source>
        <translation>Se detiene lo que está haciendo y se borran sus ajustes y concesiones guardadas. Se conservan sus sesiones y su espacio de trabajo, %1.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>DeviceBadge</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
</context>
<context>
    <name>DeviceDetail</name>
    <message>
        <source>Unnamed</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Node: takes commands, and can see and change nothing here</source>
        <translation>Nodo: recibe comandos y no puede ver ni cambiar nada aquí</translation>
    </message>
    <message>
        <source>Client with every right, the config included</source>
        <translation>Cliente con todos los derechos, incluida la configuración</translation>
    </message>
    <message>
        <source>read sessions and logs</source>
        <translation>leer sesiones y registros</translation>
    </message>
    <message>
        <source>chat and call tools</source>
        <translation>chatear y llamar a herramientas</translation>
    </message>
    <message>
        <source>answer requests</source>
        <translation>responder solicitudes</translation>
    </message>
    <message>
        <source>pair devices</source>
        <translation>vincular dispositivos</translation>
    </message>
    <message>
        <source>Client with no rights</source>
        <translation>Cliente sin derechos</translation>
    </message>
    <message>
        <source>Client that can: %1</source>
        <translation>Cliente que puede: %1</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>¿Quitar “%1”?</translation>
    </message>
    <message>
        <source>Revoke this role of “%1”?</source>
        <translation>¿Revocar este rol de “%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Disconnect this device and forget it</source>
        <translation>Desconectar este dispositivo y olvidarlo</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Vinculado</translation>
    </message>
    <message>
        <source>This device asks for more rights</source>
        <translation>Este dispositivo pide más derechos</translation>
    </message>
    <message>
        <source>This device asks to pair</source>
        <translation>Este dispositivo pide vincularse</translation>
    </message>
    <message>
        <source>It chose its own name. Pair it only if you started it just now.</source>
        <translation>Eligió su propio nombre. Vincúlalo solo si acabas de iniciarlo tú.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>This node offers commands</source>
        <translation>Este nodo ofrece comandos</translation>
    </message>
    <message>
        <source>Once you approve them, agents can ask to use them. The node’s own rules still apply.</source>
        <translation>Cuando los apruebes, los agentes podrán pedir usarlos. Las reglas del propio nodo se siguen aplicando.</translation>
    </message>
    <message>
        <source>Approve commands</source>
        <translation>Aprobar comandos</translation>
    </message>
    <message>
        <source>Approved commands</source>
        <translation>Comandos aprobados</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Roles</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>It is disconnected now, which stops the commands that run on it. To come back, it needs the gateway’s token.</source>
        <translation>Se desconecta ahora, lo que detiene los comandos que se ejecutan en él. Para volver, necesita el token del gateway.</translation>
    </message>
</context>
<context>
    <name>DiagramBlock</name>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>This diagram could not be drawn</source>
        <translation>No se pudo dibujar este diagrama</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>DiffView</name>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>Mostrar más (falta %n)</numerusform>
            <numerusform>Mostrar más (faltan %n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Disclosure</name>
    <message>
        <source>What it runs</source>
        <translation>Qué ejecuta</translation>
    </message>
    <message>
        <source>It starts no program.</source>
        <translation>No inicia ningún programa.</translation>
    </message>
    <message>
        <source>What it asks for</source>
        <translation>Qué pide</translation>
    </message>
    <message>
        <source>It declares no permissions.</source>
        <translation>No declara ningún permiso.</translation>
    </message>
    <message>
        <source>That is its author’s word, and does not limit what its programs can do.</source>
        <translation>Es lo que dice su autor, y no limita lo que pueden hacer sus programas.</translation>
    </message>
    <message>
        <source>Its tools</source>
        <translation>Sus herramientas</translation>
    </message>
    <message>
        <source>None that are known before it runs.</source>
        <translation>Ninguna conocida antes de ejecutarlo.</translation>
    </message>
    <message>
        <source>Each call passes your permissions, and appears in the log.</source>
        <translation>Cada llamada pasa por tus permisos y aparece en el registro.</translation>
    </message>
</context>
<context>
    <name>DiscoverPage</name>
    <message>
        <source>ClawHub</source>
        <translation>ClawHub</translation>
    </message>
    <message>
        <source>npm</source>
        <translation>npm</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Servidor MCP</translation>
    </message>
    <message>
        <source>Skills that people have shared</source>
        <translation>Habilidades que otros han compartido</translation>
    </message>
    <message>
        <source>OpenClaw tool plugins</source>
        <translation>Plugins de herramientas de OpenClaw</translation>
    </message>
    <message>
        <source>A plugin on %1</source>
        <translation>Un plugin en %1</translation>
    </message>
    <message>
        <source>A command or an address</source>
        <translation>Un comando o una dirección</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>No recent call would have gone differently.</source>
        <translation>Ninguna llamada reciente habría tenido otro resultado.</translation>
    </message>
    <message>
        <source>Unsaved: %1</source>
        <translation>Sin guardar: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n cambio sin guardar</numerusform>
            <numerusform>%n cambios sin guardar</numerusform>
        </translation>
    </message>
    <message>
        <source>The config was changed elsewhere. The pages show your changes on top of it.</source>
        <translation>La configuración se cambió en otro lugar. Las páginas muestran tus cambios sobre ella.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>Mantener mis cambios</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>DraftDialog</name>
    <message>
        <source>Before you save</source>
        <translation>Antes de guardar</translation>
    </message>
    <message>
        <source>Recent calls were put to the saved rules and to the changed ones. Nothing was run.</source>
        <translation>Las llamadas recientes se evaluaron con las reglas guardadas y con las modificadas. No se ejecutó nada.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
</context>
<context>
    <name>DraftPage</name>
    <message>
        <source>Permissions cannot be shown</source>
        <translation>No se pueden mostrar los permisos</translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes in the permission settings make everything ask. The first:</source>
        <translation>
            <numerusform>%n error en los ajustes de permisos hace que se pregunte todo:</numerusform>
            <numerusform>%n errores en los ajustes de permisos hacen que se pregunte todo. El primero:</numerusform>
        </translation>
    </message>
    <message>
        <source>A mistake in the permission settings makes everything ask</source>
        <translation>Un error en los ajustes de permisos hace que se pregunte todo</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>Abrir Ajustes</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>EmptyTimeline</name>
    <message>
        <source>This session could not be loaded</source>
        <translation>No se pudo cargar esta sesión</translation>
    </message>
    <message>
        <source>Choose a model to begin</source>
        <translation>Elige un modelo para empezar</translation>
    </message>
    <message>
        <source>What should %1 work on?</source>
        <translation>¿En qué debe trabajar %1?</translation>
    </message>
    <message>
        <source>Wheelhouse works with a hosted model, or one that runs on this computer.</source>
        <translation>Wheelhouse funciona con un modelo en la nube o con uno que se ejecute en este equipo.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Configurar un modelo</translation>
    </message>
    <message>
        <source>Work in a project folder…</source>
        <translation>Trabajar en una carpeta de proyecto…</translation>
    </message>
    <message>
        <source>You see each step here as it happens. What its permissions do not cover waits for your approval, or is refused.</source>
        <translation>Aquí ves cada paso al momento. Lo que sus permisos no cubren espera tu aprobación o se rechaza.</translation>
    </message>
</context>
<context>
    <name>EnableDialog</name>
    <message>
        <source>Enable %1?</source>
        <translation>¿Activar %1?</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>It could not be read</source>
        <translation>No se pudo leer</translation>
    </message>
</context>
<context>
    <name>ExportButtons</name>
    <message>
        <source>Picture (PNG)</source>
        <translation>Imagen (PNG)</translation>
    </message>
    <message>
        <source>Drawing (SVG)</source>
        <translation>Dibujo (SVG)</translation>
    </message>
    <message>
        <source>Data (CSV)</source>
        <translation>Datos (CSV)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>There is no picture yet.</source>
        <translation>Aún no hay imagen.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>FailureBanner</name>
    <message>
        <source>The provider refused the key</source>
        <translation>El proveedor rechazó la clave</translation>
    </message>
    <message>
        <source>The config has a mistake</source>
        <translation>La configuración tiene un error</translation>
    </message>
    <message>
        <source>The turn went on after a failure</source>
        <translation>El turno continuó tras un fallo</translation>
    </message>
    <message>
        <source>This turn was interrupted</source>
        <translation>Este turno se interrumpió</translation>
    </message>
    <message>
        <source>The model was repeating itself</source>
        <translation>El modelo se estaba repitiendo</translation>
    </message>
    <message>
        <source>The connection to the model failed</source>
        <translation>Falló la conexión con el modelo</translation>
    </message>
    <message>
        <source>No model is set up</source>
        <translation>No hay ningún modelo configurado</translation>
    </message>
    <message>
        <source>The provider reported an error</source>
        <translation>El proveedor informó de un error</translation>
    </message>
    <message>
        <source>The provider is limiting requests</source>
        <translation>El proveedor está limitando las solicitudes</translation>
    </message>
    <message>
        <source>Wheelhouse cannot save</source>
        <translation>Wheelhouse no puede guardar</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No funcionó</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Configurar un modelo</translation>
    </message>
    <message>
        <source>Model set-up</source>
        <translation>Configurar modelo</translation>
    </message>
    <message>
        <source>Open config</source>
        <translation>Abrir configuración</translation>
    </message>
</context>
<context>
    <name>FenceDiagram</name>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Mostrar más (faltan: %1)</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1&#xa0;M</source>
        <comment>million</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>%1+</source>
        <comment>and more that is unknown</comment>
        <translation>%1+</translation>
    </message>
</context>
<context>
    <name>FilePage</name>
    <message>
        <source>Config file</source>
        <translation>Archivo de config.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>No válido</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Válido</translation>
    </message>
    <message>
        <source>// No settings yet. Start with { }</source>
        <translation>// Aún no hay ajustes. Empieza con { }</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Ignored, since only OpenClaw reads them: %1</source>
        <translation>Se ignoran, porque solo los lee OpenClaw: %1</translation>
    </message>
    <message>
        <source>The file changed while you edited it. Keeping yours undoes that change.</source>
        <translation>El archivo cambió mientras lo editabas. Si mantienes tu versión, se deshace ese cambio.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Find a panel, an action, an agent, a session or a setting</source>
        <translation>Busca un panel, una acción, un agente, una sesión o un ajuste</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>No hay nada con ese nombre.</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Buscar en todo</translation>
    </message>
</context>
<context>
    <name>FindingCard</name>
    <message>
        <source>Critical</source>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
</context>
<context>
    <name>FolderSource</name>
    <message>
        <source>Install from a folder</source>
        <translation>Instalar desde una carpeta</translation>
    </message>
    <message>
        <source>A Workova or OpenClaw plugin’s folder, an OpenCode tool’s file, or a packed .tgz. The name of an npm package works too. You see what it would run before anything does.</source>
        <translation>La carpeta de un plugin de Workova u OpenClaw, el archivo de una herramienta de OpenCode o un .tgz empaquetado. También sirve el nombre de un paquete npm. Verás qué ejecutaría antes de que se ejecute nada.</translation>
    </message>
    <message>
        <source>Path, such as ~/projects/my-plugin</source>
        <translation>Ruta, como ~/proyectos/mi-plugin</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Choose the plugin’s folder</source>
        <translation>Elige la carpeta del plugin</translation>
    </message>
</context>
<context>
    <name>FormPage</name>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Settings that mention “%1”</source>
        <translation>Ajustes que mencionan “%1”</translation>
    </message>
    <message>
        <source>The services that run models, and their keys</source>
        <translation>Los servicios que ejecutan modelos y sus claves</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>Ningún ajuste coincide</translation>
    </message>
    <message>
        <source>Try fewer words, or a key such as tools.exec.</source>
        <translation>Prueba con menos palabras o con una clave como tools.exec.</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
</context>
<context>
    <name>GateCard</name>
    <message>
        <source>A step needs your approval</source>
        <translation>Un paso necesita tu aprobación</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Your answer, as JSON</source>
        <translation>Tu respuesta, en JSON</translation>
    </message>
    <message>
        <source>It must fit %1</source>
        <translation>Debe ajustarse a %1</translation>
    </message>
</context>
<context>
    <name>GroupRow</name>
    <message>
        <source>Unfolded</source>
        <translation>Expandido</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Contraído</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Earlier versions of the config. A restore can be undone here too</source>
        <translation>Versiones anteriores de la configuración. Aquí también se puede deshacer una restauración</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>No earlier versions</source>
        <translation>No hay versiones anteriores</translation>
    </message>
    <message>
        <source>Each time the config changes, here or in an editor, the version before it is kept.</source>
        <translation>Cada vez que cambia la configuración, aquí o en un editor, se guarda la versión anterior.</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Before the last change</source>
        <translation>Antes del último cambio</translation>
    </message>
    <message numerus="yes">
        <source>%n changes ago</source>
        <translation>
            <numerusform>Hace %n cambio</numerusform>
            <numerusform>Hace %n cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>This version reads the same as the config does now. Only a secret could differ.</source>
        <translation>Esta versión es igual a la configuración actual. Solo podría diferir algún secreto.</translation>
    </message>
    <message>
        <source>Restoring would change %1</source>
        <translation>Restaurar cambiaría %1</translation>
    </message>
</context>
<context>
    <name>HubSkill</name>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>For which agent</source>
        <translation>Para qué agente</translation>
    </message>
    <message>
        <source>Install anyway…</source>
        <translation>Instalar igualmente…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>%1 was not installed</source>
        <translation>No se instaló %1</translation>
    </message>
    <message>
        <source>ClawHub has blocked this skill as malware</source>
        <translation>ClawHub bloqueó esta habilidad por ser malware</translation>
    </message>
    <message>
        <source>ClawHub marks this skill as suspicious</source>
        <translation>ClawHub marca esta habilidad como sospechosa</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>What installing does</source>
        <translation>Qué hace la instalación</translation>
    </message>
    <message>
        <source>It puts the skill’s files into the agent’s workspace, and runs nothing. The model may then read its instructions. What they tell it to do passes your permissions.</source>
        <translation>Pone los archivos de la habilidad en el espacio de trabajo del agente y no ejecuta nada. Después, el modelo puede leer sus instrucciones. Lo que le indiquen hacer pasa por tus permisos.</translation>
    </message>
    <message>
        <source>New in this version</source>
        <translation>Novedades de esta versión</translation>
    </message>
    <message>
        <source>Install a suspicious skill?</source>
        <translation>¿Instalar una habilidad sospechosa?</translation>
    </message>
    <message>
        <source>Its instructions may try to turn your agent against you.</source>
        <translation>Sus instrucciones podrían intentar poner a tu agente en tu contra.</translation>
    </message>
    <message>
        <source>Install anyway</source>
        <translation>Instalar igualmente</translation>
    </message>
</context>
<context>
    <name>InstallProgress</name>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
</context>
<context>
    <name>InstallReview</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Install, leave off</source>
        <translation>Instalar sin activar</translation>
    </message>
    <message>
        <source>Install and enable</source>
        <translation>Instalar y activar</translation>
    </message>
    <message>
        <source>That did not go through</source>
        <translation>No se pudo completar</translation>
    </message>
    <message>
        <source>It cannot be installed</source>
        <translation>No se puede instalar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Nothing of it has run, and nothing will until you enable it.</source>
        <translation>No se ha ejecutado nada, ni se ejecutará hasta que lo actives.</translation>
    </message>
    <message>
        <source>It replaces the installed plugin %1.</source>
        <translation>Reemplaza el plugin instalado %1.</translation>
    </message>
    <message>
        <source>No plugin could be read from there</source>
        <translation>No se pudo leer ningún plugin de ahí</translation>
    </message>
</context>
<context>
    <name>InstalledPage</name>
    <message>
        <source>Search what is installed</source>
        <translation>Buscar en lo instalado</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>%L1 en total</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Plugins only</source>
        <translation>Solo plugins</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>Servidores MCP</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Skills of %1</source>
        <translation>Habilidades de %1</translation>
    </message>
    <message>
        <source>Whose skills</source>
        <translation>Habilidades de quién</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nada coincide</translation>
    </message>
    <message>
        <source>Try other words, or show everything.</source>
        <translation>Prueba con otras palabras o muestra todo.</translation>
    </message>
    <message>
        <source>Nothing is installed yet</source>
        <translation>Aún no hay nada instalado</translation>
    </message>
    <message>
        <source>Plugins and MCP servers give your agents more tools, and skills teach them a task.</source>
        <translation>Los plugins y los servidores MCP dan más herramientas a tus agentes, y las habilidades les enseñan una tarea.</translation>
    </message>
    <message>
        <source>Find some</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalados</translation>
    </message>
</context>
<context>
    <name>InstructionsPage</name>
    <message>
        <source>How the agent goes about its work.</source>
        <translation>Cómo trabaja el agente.</translation>
    </message>
    <message>
        <source>Its manner and tone.</source>
        <translation>Su estilo y su tono.</translation>
    </message>
    <message>
        <source>Notes on its tools. They grant nothing.</source>
        <translation>Notas sobre sus herramientas. No conceden nada.</translation>
    </message>
    <message>
        <source>Who the agent is.</source>
        <translation>Quién es el agente.</translation>
    </message>
    <message>
        <source>What it should know about you.</source>
        <translation>Lo que debe saber de ti.</translation>
    </message>
    <message>
        <source>Lasting facts. The agent adds to them itself.</source>
        <translation>Datos duraderos. El propio agente añade más.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln characters</source>
        <translation>
            <numerusform>%Ln carácter</numerusform>
            <numerusform>%Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty file is not given to the model.</source>
        <translation>Un archivo vacío no se envía al modelo.</translation>
    </message>
    <message>
        <source>This file cannot be edited here</source>
        <translation>Este archivo no se puede editar aquí</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>No se pudo abrir el espacio de trabajo</translation>
    </message>
    <message>
        <source>%1 has changed on disk as well</source>
        <translation>%1 también cambió en el disco</translation>
    </message>
    <message>
        <source>Unsaved changes to %1</source>
        <translation>Cambios sin guardar en %1</translation>
    </message>
</context>
<context>
    <name>ItemCard</name>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln rows</source>
        <translation>
            <numerusform>Mostrar %Ln fila</numerusform>
            <numerusform>Mostrar las %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Seguir leyendo</translation>
    </message>
</context>
<context>
    <name>ItemDetail</name>
    <message>
        <source>Back to the board</source>
        <translation>Volver al tablero</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Open its session</source>
        <translation>Abrir su sesión</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar “%1”?</translation>
    </message>
    <message>
        <source>All of its versions go, also from the conversation. This cannot be undone.</source>
        <translation>Se borran todas sus versiones, también de la conversación. No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>ItemTypes</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Diagrama de flujo</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>JobDetail</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>Ejecutar ahora</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>¿Quitar “%1”?</translation>
    </message>
    <message>
        <source>It was paused because it kept failing. Put the cause right, and resume it.</source>
        <translation>Se pausó porque fallaba una y otra vez. Corrige la causa y reanúdala.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>%1, which made it</source>
        <translation>%1, que la creó</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>A notification</source>
        <translation>Una notificación</translation>
    </message>
    <message>
        <source>To the session %1</source>
        <translation>A la sesión %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>Only in the history</source>
        <translation>Solo en el historial</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>It has not run yet. Run it once now: if it has to ask for something, you can allow that for good.</source>
        <translation>Aún no se ha ejecutado. Ejecútala una vez ahora: si tiene que pedir algo, puedes permitirlo para siempre.</translation>
    </message>
    <message>
        <source>Its history goes with it, and a run that is under way stops.</source>
        <translation>Se borra también su historial y se detiene la ejecución en curso.</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Ask an agent</source>
        <translation>Pedir a un agente</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>Ejecutar un comando</translation>
    </message>
    <message>
        <source>Run a workflow</source>
        <translation>Ejecutar un flujo</translation>
    </message>
    <message>
        <source>What is the agent to do?</source>
        <translation>¿Qué debe hacer el agente?</translation>
    </message>
    <message>
        <source>A bash line, run in the agent’s workspace</source>
        <translation>Una línea de bash, que se ejecuta en el espacio de trabajo del agente</translation>
    </message>
    <message>
        <source>The name of a saved workflow, a file or a pipeline</source>
        <translation>El nombre de un flujo guardado, un archivo o un pipeline</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>In a session of its own</source>
        <translation>En una sesión propia</translation>
    </message>
    <message>
        <source>In the agent’s main session</source>
        <translation>En la sesión principal del agente</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Dónde se ejecuta</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Run once if its time went by during sleep or downtime</source>
        <translation>Ejecutar una vez si su hora pasó durante una suspensión o un apagado</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Notify me</source>
        <translation>Notificarme</translation>
    </message>
    <message>
        <source>Post in a session</source>
        <translation>Publicar en una sesión</translation>
    </message>
    <message>
        <source>Send to a channel</source>
        <translation>Enviar a un canal</translation>
    </message>
    <message>
        <source>Only keep it</source>
        <translation>Solo guardarlo</translation>
    </message>
    <message>
        <source>Where the result goes</source>
        <translation>Adónde va el resultado</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Guardar tarea</translation>
    </message>
</context>
<context>
    <name>JobTemplates</name>
    <message>
        <source>Daily digest</source>
        <translation>Resumen diario</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>Empezar con una plantilla</translation>
    </message>
    <message>
        <source>Search the web for yesterday’s most useful articles on open-source AI agents. Give me the best five, each with its link and two sentences on why it matters. Leave out those listed in digest-seen.md, and add today’s links to that file.</source>
        <translation>Busca en la web los artículos más útiles de ayer sobre agentes de IA de código abierto. Dame los cinco mejores, cada uno con su enlace y dos frases sobre por qué importa. Omite los que figuran en digest-seen.md y añade a ese archivo los enlaces de hoy.</translation>
    </message>
    <message>
        <source>Backup check</source>
        <translation>Revisión de copias</translation>
    </message>
</context>
<context>
    <name>JobsPage</name>
    <message>
        <source>New job</source>
        <translation>Nueva tarea</translation>
    </message>
    <message>
        <source>Start Wheelhouse at login</source>
        <translation>Abrir Wheelhouse al iniciar sesión</translation>
    </message>
    <message>
        <source>No job runs by itself, because Scheduled jobs are turned off in Settings.</source>
        <translation>Ninguna tarea se ejecuta sola, porque las Tareas programadas están desactivadas en Ajustes.</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Aún no hay tareas</translation>
    </message>
    <message>
        <source>A job gives an agent a task, or runs a command or a workflow, at the times that you choose. Start from a template above, or ask an agent to schedule something.</source>
        <translation>Una tarea encarga algo a un agente, o ejecuta un comando o un flujo de trabajo, a las horas que elijas. Empieza con una plantilla de arriba o pide a un agente que programe algo.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tareas</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Add a node</source>
        <translation>Añadir un nodo</translation>
    </message>
    <message>
        <source>Run this on the other computer, with this computer’s address for HOST. Then pair it here.</source>
        <translation>Ejecuta esto en el otro equipo, con la dirección de este en lugar de HOST. Luego vincúlalo aquí.</translation>
    </message>
    <message>
        <source>Only this computer can reach the gateway now. To let others in, set “Listen on” to lan under Settings, Gateway. On this computer, or through an SSH tunnel, run:</source>
        <translation>Ahora solo este equipo puede acceder al gateway. Para admitir otros, cambia “Escuchar en” a lan en Ajustes, Gateway. En este equipo, o por un túnel SSH, ejecuta:</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar el comando</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>TOKEN is gateway.auth.token of the config or, if it has none, what the file gateway.token in %1 holds.</source>
        <translation>TOKEN es gateway.auth.token de la configuración o, si no lo tiene, el contenido del archivo gateway.token en %1.</translation>
    </message>
</context>
<context>
    <name>LanguagePicker</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Translated by a language model. It may hold mistakes.</source>
        <translatorcomment>This whole catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Traducido por un modelo de lenguaje. Puede contener errores.</translation>
    </message>
</context>
<context>
    <name>LimitField</name>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
</context>
<context>
    <name>ListPlaceholder</name>
    <message>
        <source>This list could not be loaded</source>
        <translation>No se pudo cargar esta lista</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>LivePageButton</name>
    <message>
        <source>Open live page</source>
        <translation>Abrir página en vivo</translation>
    </message>
    <message>
        <source>No browser opened. The page is at %1</source>
        <translation>No se abrió ningún navegador. La página está en %1</translation>
    </message>
</context>
<context>
    <name>LocalModelRow</name>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 · for a computer with %2 GB of memory</source>
        <translation>%1 · para un equipo con %2 GB de memoria</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>Comprobando el archivo…</translation>
    </message>
    <message>
        <source>The file is gone from %1</source>
        <translation>El archivo ya no está en %1</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Free its memory until the next message</source>
        <translation>Liberar su memoria hasta el próximo mensaje</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>LocalModelStep</name>
    <message>
        <source>Pick a model to run on this computer</source>
        <translation>Elige un modelo para ejecutar en este equipo</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>Or a file of your own, such as ~/models/small.gguf</source>
        <translation>O un archivo tuyo, como ~/models/small.gguf</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Elige un modelo</translation>
    </message>
    <message>
        <source>Add file</source>
        <translation>Añadir archivo</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Wheelhouse forgets the model. Your file stays where it is.</source>
        <translation>Wheelhouse olvida el modelo. Tu archivo se queda donde está.</translation>
    </message>
    <message>
        <source>What was downloaded is deleted.</source>
        <translation>Se elimina lo descargado.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>LogsPanel</name>
    <message>
        <source>Logs</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Everything that agents do, as it happens</source>
        <translation>Todo lo que hacen los agentes, al momento</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Processes (%1)</source>
        <translation>Procesos (%1)</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Procesos</translation>
    </message>
</context>
<context>
    <name>LongText</name>
    <message>
        <source>Show more</source>
        <translation>Mostrar más</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Wheelhouse on %1</source>
        <translation>Wheelhouse en %1</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Nueva sesión</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>Reanudar todos los agentes</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Pausar todos los agentes</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Connect to another computer</source>
        <translation>Conectar con otro equipo</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Tema del sistema</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>Automations</source>
        <translation>Automatización</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n waiting)</source>
        <translation>
            <numerusform>%1 (%n en espera)</numerusform>
            <numerusform>%1 (%n en espera)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkdownView</name>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>%1 for %2: %3</source>
        <translation>%1 para %2: %3</translation>
    </message>
</context>
<context>
    <name>MessageInput</name>
    <message>
        <source>Queue a message for after this turn</source>
        <translation>Deja un mensaje en cola para después de este turno</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Escribe a %1</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>Adjuntar archivos…</translation>
    </message>
    <message>
        <source>Attach files or pictures. You can also drop or paste them.</source>
        <translation>Adjunta archivos o imágenes. También puedes arrastrarlos o pegarlos.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop this turn and its commands (Esc)</source>
        <translation>Detener este turno y sus comandos (Esc)</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>A la cola</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Enter sends. Shift+Enter starts a new line.</source>
        <translation>Enter envía. Mayús+Enter empieza una línea nueva.</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>Find a fallback</source>
        <translation>Buscar un modelo alternativo</translation>
    </message>
    <message>
        <source>Find a model</source>
        <translation>Buscar un modelo</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Search, or type a model’s name</source>
        <translation>Busca o escribe el nombre de un modelo</translation>
    </message>
    <message>
        <source>Its models could not be listed</source>
        <translation>No se pudieron listar sus modelos</translation>
    </message>
    <message>
        <source>No listed model matches</source>
        <translation>Ningún modelo de la lista coincide</translation>
    </message>
    <message>
        <source>Choose a provider</source>
        <translation>Elige un proveedor</translation>
    </message>
    <message>
        <source>The name is taken as you type it.</source>
        <translation>El nombre se usa tal como lo escribas.</translation>
    </message>
    <message>
        <source>Others appear here once Settings has their key.</source>
        <translation>Los demás aparecen aquí cuando su clave está en Ajustes.</translation>
    </message>
</context>
<context>
    <name>ModelStep</name>
    <message>
        <source>Pick a model</source>
        <translation>Elige un modelo</translation>
    </message>
    <message>
        <source>Connected. Search the list, or type a model’s name</source>
        <translation>Conectado. Busca en la lista o escribe el nombre de un modelo</translation>
    </message>
    <message>
        <source>Connected, but the server lists no models. Type a model’s name</source>
        <translation>Conectado, pero el servidor no lista modelos. Escribe el nombre de uno</translation>
    </message>
    <message>
        <source>Test the connection to list its models, or type a name</source>
        <translation>Prueba la conexión para ver sus modelos o escribe un nombre</translation>
    </message>
</context>
<context>
    <name>MoveInGroup</name>
    <message>
        <source>Show fewer</source>
        <translation>Mostrar menos</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>Mostrar %n más</numerusform>
            <numerusform>Mostrar %n más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>Hay %n más que no se muestra.</numerusform>
            <numerusform>Hay %n más que no se muestran.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveInPage</name>
    <message>
        <source>Choose OpenClaw&apos;s folder</source>
        <translation>Elige la carpeta de OpenClaw</translation>
    </message>
    <message>
        <source>Import from OpenClaw</source>
        <translation>Importar de OpenClaw</translation>
    </message>
    <message>
        <source>Nothing in %1 is changed.</source>
        <translation>No se cambia nada en %1.</translation>
    </message>
    <message>
        <source>Choose folder</source>
        <translation>Elegir carpeta</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation>Nada que importar</translation>
    </message>
    <message>
        <source>Importing. You can go on working meanwhile.</source>
        <translation>Importando. Mientras tanto puedes seguir trabajando.</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>No hay nada nuevo que importar.</translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>Se importó %n elemento.</numerusform>
            <numerusform>Se importaron %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you have in Wheelhouse is kept. Secrets go to its secret store.</source>
        <translation>Lo que tienes en Wheelhouse se conserva. Los secretos van a su almacén de secretos.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Open sessions</source>
        <translation>Abrir sesiones</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
</context>
<context>
    <name>MoveInRow</name>
    <message>
        <source>Please read</source>
        <translation>Importante</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>Ya importado</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>No se importa</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
</context>
<context>
    <name>MoveInTotals</name>
    <message>
        <source>Came over</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>Will come over</source>
        <translation>Se importará</translation>
    </message>
    <message>
        <source>Paused on arrival</source>
        <translation>En pausa al importar</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>Ya importado</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>No se importa</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
</context>
<context>
    <name>NodesPanel</name>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>The computers and devices that use this gateway</source>
        <translation>Los equipos y dispositivos que usan este gateway</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Añadir un nodo</translation>
    </message>
    <message>
        <source>No nodes or devices</source>
        <translation>No hay nodos ni dispositivos</translation>
    </message>
    <message>
        <source>A node is another computer on which agents can run commands, under its own rules. It appears here when it asks to pair, as do phones and other clients.</source>
        <translation>Un nodo es otro equipo donde los agentes pueden ejecutar comandos, con sus propias reglas. Aparece aquí cuando pide vincularse, igual que los teléfonos y otros clientes.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Cliente</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>%1 is out of reach</source>
        <translation>No se puede acceder a %1</translation>
    </message>
    <message>
        <source>The runtime is out of reach</source>
        <translation>No se puede acceder al entorno de ejecución</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>Conexiones…</translation>
    </message>
    <message>
        <source>All agents are paused</source>
        <translation>Todos los agentes están en pausa</translation>
    </message>
    <message>
        <source>No model is asked and no tool starts, even if you allow it. What was under way finishes.</source>
        <translation>No se consulta ningún modelo ni se inicia ninguna herramienta, aunque lo permitas. Lo que estaba en curso termina.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>The config file has a mistake</source>
        <translation>El archivo de configuración tiene un error</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Abrir el archivo</translation>
    </message>
    <message>
        <source>Other programs cannot reach the gateway</source>
        <translation>Otros programas no pueden acceder al gateway</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>NpmPackage</name>
    <message>
        <source>Download and review</source>
        <translation>Descargar y revisar</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Qué pasa después</translation>
    </message>
    <message>
        <source>The package is downloaded and unpacked, without its install scripts. You see its README, what it would run and what it asks for, and then decide.</source>
        <translation>El paquete se descarga y se descomprime, sin sus scripts de instalación. Verás su README, qué ejecutaría y qué pide, y luego decides.</translation>
    </message>
</context>
<context>
    <name>Origin</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>OutputView</name>
    <message>
        <source>Show less</source>
        <translation>Mostrar menos</translation>
    </message>
    <message>
        <source>Show earlier output</source>
        <translation>Mostrar la salida anterior</translation>
    </message>
    <message>
        <source>Only the end is shown. Copy takes the earlier part too.</source>
        <translation>Solo se muestra el final. Copiar incluye también lo anterior.</translation>
    </message>
</context>
<context>
    <name>PairingCard</name>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
</context>
<context>
    <name>PairingForm</name>
    <message>
        <source>Add a Wheelhouse or OpenClaw gateway</source>
        <translation>Añadir un gateway de Wheelhouse u OpenClaw</translation>
    </message>
    <message>
        <source>Address, such as studio:18789</source>
        <translation>Dirección, como estudio:18789</translation>
    </message>
    <message>
        <source>Its token</source>
        <translation>Su token</translation>
    </message>
    <message>
        <source>Is this the gateway&apos;s certificate?</source>
        <translation>¿Es este el certificado del gateway?</translation>
    </message>
    <message>
        <source>This is not the certificate that you trusted before</source>
        <translation>Este no es el certificado en el que confiaste antes</translation>
    </message>
    <message>
        <source>Waiting for the gateway to let this computer in</source>
        <translation>Esperando a que el gateway admita este equipo</translation>
    </message>
    <message>
        <source>Go on only if “wheelhouse status” on that computer shows the same fingerprint. The token has not been sent.</source>
        <translation>Continúa solo si “wheelhouse status” muestra la misma huella en ese equipo. El token no se ha enviado.</translation>
    </message>
    <message>
        <source>Run this on that computer. For OpenClaw, start it with “openclaw”.</source>
        <translation>Ejecuta esto en ese equipo. Para OpenClaw, empiézalo con “openclaw”.</translation>
    </message>
    <message>
        <source>The token is used once, to pair, and is not kept.</source>
        <translation>El token se usa una vez, para vincular, y no se guarda.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Confiar y conectar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
</context>
<context>
    <name>PathDialog</name>
    <message numerus="yes">
        <source>Choose %n files</source>
        <translation>
            <numerusform>Elegir %n archivo</numerusform>
            <numerusform>Elegir %n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Path of a file</source>
        <translation>Ruta de un archivo</translation>
    </message>
    <message>
        <source>Path, such as ~/projects/site</source>
        <translation>Ruta, como ~/proyectos/sitio</translation>
    </message>
    <message>
        <source>Go to the folder above</source>
        <translation>Subir una carpeta</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>Carpetas y archivos</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>No file to choose here</source>
        <translation>Aquí no hay archivos que elegir</translation>
    </message>
    <message>
        <source>No folders inside</source>
        <translation>No contiene carpetas</translation>
    </message>
    <message>
        <source>No folder matches</source>
        <translation>Ninguna carpeta coincide</translation>
    </message>
</context>
<context>
    <name>PathNotice</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Y %1 más</translation>
    </message>
</context>
<context>
    <name>PeoplePage</name>
    <message>
        <source>Asking to pair</source>
        <translation>Piden vincularse</translation>
    </message>
    <message>
        <source>ID %1. Pair only if they tell you the code %2.</source>
        <translation>ID %1. Vincula solo si te dice el código %2.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Vinculadas</translation>
    </message>
    <message>
        <source>They can talk to the agent. An owner can also answer its requests for approval.</source>
        <translation>Pueden hablar con el agente. Un propietario también puede responder a sus solicitudes de aprobación.</translation>
    </message>
    <message>
        <source>Nobody is paired. Write to the bot yourself: it answers with a code, and you appear here.</source>
        <translation>No hay nadie vinculado. Escribe tú al bot: responderá con un código y aparecerás aquí.</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propietario</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Make owner</source>
        <translation>Hacer propietario</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Private chats</source>
        <translation>Chats privados</translation>
    </message>
    <message>
        <source>Who gets an answer from the agent.</source>
        <translation>Quién recibe respuesta del agente.</translation>
    </message>
    <message>
        <source>People who pair</source>
        <translation>Quienes se vinculen</translation>
    </message>
    <message>
        <source>Only listed people</source>
        <translation>Solo los de la lista</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Anyone, once the list is removed</source>
        <translation>Cualquiera, al quitar la lista</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>There it answers when it is mentioned.</source>
        <translation>Ahí responde cuando lo mencionan.</translation>
    </message>
    <message>
        <source>Known people in listed groups</source>
        <translation>Conocidos en grupos de la lista</translation>
    </message>
    <message>
        <source>Anyone in any group</source>
        <translation>Cualquiera en cualquier grupo</translation>
    </message>
    <message>
        <source>Strangers can use the agent, read its workspace and spend on its model.</source>
        <translation>Los desconocidos pueden usar el agente, leer su espacio de trabajo y gastar en su modelo.</translation>
    </message>
    <message>
        <source>Edit the lists in Settings</source>
        <translation>Editar las listas en Ajustes</translation>
    </message>
</context>
<context>
    <name>PeriodFilter</name>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>La semana pasada</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>El mes pasado</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
</context>
<context>
    <name>PermissionsPanel</name>
    <message>
        <source>Permissions</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>What agents may do. Deny beats ask, and ask beats allow.</source>
        <translation>Lo que pueden hacer los agentes. Denegar prevalece sobre preguntar, y preguntar sobre permitir.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>This picture cannot be shown.</source>
        <translation>No se puede mostrar esta imagen.</translation>
    </message>
</context>
<context>
    <name>PictureStrip</name>
    <message>
        <source>Enlarge %1</source>
        <translation>Ampliar %1</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>la imagen</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>This could not be drawn</source>
        <translation>No se pudo dibujar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>PluginDetail</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Settings •</source>
        <translation>Ajustes •</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Fill in its settings</source>
        <translation>Completa sus ajustes</translation>
    </message>
</context>
<context>
    <name>PluginHeader</name>
    <message>
        <source>Turn off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Enable…</source>
        <translation>Activar…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Set its permissions</source>
        <translation>Definir sus permisos</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <translation>Copiar su ruta</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>It stops, and its tools and settings go. What you installed it from stays where it is.</source>
        <translation>Se detiene y se borran sus herramientas y ajustes. El origen desde el que lo instalaste se queda donde está.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>PluginLog</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>The log is empty</source>
        <translation>El registro está vacío</translation>
    </message>
    <message>
        <source>What it reports while it runs appears here. Its calls are in the Logs panel.</source>
        <translation>Aquí aparece lo que informa mientras se ejecuta. Sus llamadas están en el panel Registros.</translation>
    </message>
</context>
<context>
    <name>PluginSettingsPage</name>
    <message>
        <source>Nothing to set</source>
        <translation>Nada que configurar</translation>
    </message>
    <message>
        <source>It declares no settings.</source>
        <translation>No declara ningún ajuste.</translation>
    </message>
</context>
<context>
    <name>PluginTools</name>
    <message>
        <source>No tools are known</source>
        <translation>No se conocen herramientas</translation>
    </message>
    <message>
        <source>It has not named any.</source>
        <translation>No ha indicado ninguna.</translation>
    </message>
    <message>
        <source>Some plugins name their tools only once they are enabled.</source>
        <translation>Algunos plugins solo indican sus herramientas una vez activados.</translation>
    </message>
</context>
<context>
    <name>PluginsPanel</name>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Tools, MCP servers and skills for your agents</source>
        <translation>Herramientas, servidores MCP y habilidades para tus agentes</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalados</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Descubrir</translation>
    </message>
</context>
<context>
    <name>Presence</name>
    <message>
        <source>Nothing is waiting</source>
        <translation>Nada en espera</translation>
    </message>
    <message>
        <source>Open Wheelhouse</source>
        <translation>Abrir Wheelhouse</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Pausar todos los agentes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>All agents are paused. %1</source>
        <translation>Todos los agentes están en pausa. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n a la espera de tu respuesta</numerusform>
            <numerusform>%n a la espera de tu respuesta</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreviewPage</name>
    <message numerus="yes">
        <source>Each request to %1 starts with these %Ln characters.</source>
        <translation>
            <numerusform>Cada solicitud a %1 empieza con este %Ln carácter.</numerusform>
            <numerusform>Cada solicitud a %1 empieza con estos %Ln caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>This agent has no model yet. Once it has one, each request starts with this.</source>
        <translation>Este agente aún no tiene modelo. Cuando lo tenga, cada solicitud empezará con esto.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Omitido: %1</translation>
    </message>
    <message>
        <source>The files before them use up the cap on all bootstrap files. Shorten those, or raise the cap.</source>
        <translation>Los archivos anteriores agotan el límite total de los archivos de arranque. Acórtalos o sube el límite.</translation>
    </message>
    <message numerus="yes">
        <source>System prompt · %Ln characters</source>
        <translation>
            <numerusform>Prompt del sistema · %Ln carácter</numerusform>
            <numerusform>Prompt del sistema · %Ln caracteres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tools · %Ln characters</source>
        <translation>
            <numerusform>Herramientas · %Ln carácter</numerusform>
            <numerusform>Herramientas · %Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>No tool is offered.</source>
        <translation>No se ofrece ninguna herramienta.</translation>
    </message>
    <message>
        <source>This agent cannot start a turn</source>
        <translation>Este agente no puede iniciar un turno</translation>
    </message>
</context>
<context>
    <name>PreviewRow</name>
    <message>
        <source>Cut</source>
        <translation>Recortado</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
</context>
<context>
    <name>ProcessBadge</name>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
</context>
<context>
    <name>ProcessesPage</name>
    <message>
        <source>No background processes</source>
        <translation>No hay procesos en segundo plano</translation>
    </message>
    <message>
        <source>A command that an agent leaves running, such as a server or a long build, appears here.</source>
        <translation>Aquí aparecen los comandos que un agente deja en ejecución, como un servidor o una compilación larga.</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Proceso %1</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>End this process and all that it started</source>
        <translation>Terminar este proceso y todo lo que inició</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Código de salida</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Procesos</translation>
    </message>
</context>
<context>
    <name>ProfileCard</name>
    <message>
        <source>The key in the config or the environment</source>
        <translation>La clave de la configuración o del entorno</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Sesión iniciada</translation>
    </message>
    <message>
        <source>No credit</source>
        <translation>Sin saldo</translation>
    </message>
    <message>
        <source>Rate limited</source>
        <translation>Limitado</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Rests until %1. %2</source>
        <translation>En pausa hasta %1. %2</translation>
    </message>
    <message>
        <source>End the cool-down</source>
        <translation>Terminar la pausa</translation>
    </message>
</context>
<context>
    <name>ProfileCards</name>
    <message>
        <source>There is no key or sign-in yet.</source>
        <translation>Aún no hay ninguna clave ni inicio de sesión.</translation>
    </message>
    <message>
        <source>When a profile is refused or limited, it rests and the provider’s next one takes over.</source>
        <translation>Cuando un perfil es rechazado o limitado, queda en pausa y lo releva el siguiente del proveedor.</translation>
    </message>
    <message>
        <source>Removed from this computer. It stays valid until you revoke it with the provider.</source>
        <translation>Se quitó de este equipo. Sigue siendo válido hasta que lo revoques en el proveedor.</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>Añadir un perfil</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Name, such as work</source>
        <translation>Nombre, como trabajo</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Añadir clave</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>To use it again, you will have to sign in or enter the key.</source>
        <translation>Para volver a usarlo, tendrás que iniciar sesión o escribir la clave.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>ProfilesPage</name>
    <message>
        <source>A profile is a set of tools that agents can share. Copy a built-in one to change it.</source>
        <translation>Un perfil es un conjunto de herramientas que los agentes pueden compartir. Copia uno integrado para cambiarlo.</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Nuevo perfil</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>integrado</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>tuyo</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Copiar…</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copiar %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>ProviderCard</name>
    <message>
        <source>No key</source>
        <translation>Sin clave</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>Clave guardada</translation>
    </message>
    <message>
        <source>Key in environment</source>
        <translation>Clave en el entorno</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Save to test</source>
        <translation>Guarda para probar</translation>
    </message>
    <message>
        <source>Remove this provider</source>
        <translation>Quitar este proveedor</translation>
    </message>
    <message>
        <source>Connected. Models on offer: %1</source>
        <translation>Conectado. Modelos disponibles: %1</translation>
    </message>
</context>
<context>
    <name>ProviderCards</name>
    <message>
        <source>The config names no provider yet. A vendor whose key is in the environment works without one.</source>
        <translation>La configuración aún no indica ningún proveedor. Los que tienen su clave en el entorno funcionan sin añadirlos.</translation>
    </message>
    <message>
        <source>A vendor, or a name of your own</source>
        <translation>Un proveedor o un nombre propio</translation>
    </message>
    <message>
        <source>Add provider</source>
        <translation>Añadir proveedor</translation>
    </message>
</context>
<context>
    <name>ProviderForm</name>
    <message>
        <source>Welcome to Wheelhouse</source>
        <translation>Te damos la bienvenida a Wheelhouse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Give your agent a model, and choose what it may do unasked</source>
        <translation>Dale un modelo a tu agente y elige qué puede hacer sin preguntar</translation>
    </message>
    <message>
        <source>Your agent uses %1</source>
        <translation>Tu agente usa %1</translation>
    </message>
    <message>
        <source>How careful should the agent be?</source>
        <translation>¿Cuánta cautela debe tener el agente?</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Cauteloso</translation>
    </message>
    <message>
        <source>Asks before every command, even a harmless one.</source>
        <translation>Pregunta antes de cada comando, aunque sea inofensivo.</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Equilibrado</translation>
    </message>
    <message>
        <source>Runs harmless commands. Asks about the rest.</source>
        <translation>Ejecuta los comandos inofensivos. Pregunta por el resto.</translation>
    </message>
    <message>
        <source>Trusting</source>
        <translation>Confiado</translation>
    </message>
    <message>
        <source>Runs any command unasked, with all your rights.</source>
        <translation>Ejecuta cualquier comando sin preguntar, con todos tus derechos.</translation>
    </message>
    <message>
        <source>The model runs on %1, and needs no account.</source>
        <translation>El modelo se ejecuta en %1 y no necesita cuenta.</translation>
    </message>
    <message>
        <source>A key that you type stays on %1, and goes only to this provider.</source>
        <translation>La clave que escribas se queda en %1 y solo se envía a este proveedor.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Coming from OpenClaw?</source>
        <translation>¿Vienes de OpenClaw?</translation>
    </message>
    <message>
        <source>Bring your agents, keys, jobs and conversations along.</source>
        <translation>Trae tus agentes, claves, tareas y conversaciones.</translation>
    </message>
    <message>
        <source>Preview the import</source>
        <translation>Ver qué se importará</translation>
    </message>
</context>
<context>
    <name>ProviderList</name>
    <message>
        <source>Providers</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Key found</source>
        <translation>Clave detectada</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>Clave guardada</translation>
    </message>
</context>
<context>
    <name>QueryPlaceholder</name>
    <message>
        <source>This could not be loaded</source>
        <translation>No se pudo cargar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>QueuedMessages</name>
    <message>
        <source>Queued messages</source>
        <translation>Mensajes en cola</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Pause all agents</source>
        <translation>Pausar todos los agentes</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>Reanudar todos los agentes</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Buscar en todo</translation>
    </message>
    <message>
        <source>Find anything (Ctrl+K)</source>
        <translation>Buscar en todo (Ctrl+K)</translation>
    </message>
    <message>
        <source>Change the theme</source>
        <translation>Cambiar el tema</translation>
    </message>
    <message>
        <source>Theme: light</source>
        <translation>Tema: claro</translation>
    </message>
    <message>
        <source>Theme: dark</source>
        <translation>Tema: oscuro</translation>
    </message>
    <message>
        <source>Theme: as the system</source>
        <translation>Tema: el del sistema</translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n en espera</numerusform>
            <numerusform>%n en espera</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadmePage</name>
    <message>
        <source>README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>No README</source>
        <translation>Sin README</translation>
    </message>
    <message>
        <source>Its author has not included one.</source>
        <translation>Su autor no lo incluyó.</translation>
    </message>
</context>
<context>
    <name>ReasoningFold</name>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
</context>
<context>
    <name>ReasoningPicker</name>
    <message>
        <source>Agent&apos;s default</source>
        <translation>El del agente</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Muy alto</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Reasoning: %1</source>
        <translation>Razonamiento: %1</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>How hard the model thinks in this session</source>
        <translation>Cuánto piensa el modelo en esta sesión</translation>
    </message>
</context>
<context>
    <name>RecipientPicker</name>
    <message>
        <source>No chat app is set up yet.</source>
        <translation>Aún no hay ninguna app de chat configurada.</translation>
    </message>
    <message>
        <source>Open Channels</source>
        <translation>Abrir Canales</translation>
    </message>
    <message>
        <source>Another chat…</source>
        <translation>Otro chat…</translation>
    </message>
    <message>
        <source>Choose who gets it</source>
        <translation>Elige quién lo recibe</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>ID of the person or group</source>
        <translation>ID de la persona o del grupo</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Tell the agent why, or what to do instead (optional)</source>
        <translation>Dile al agente por qué, o qué hacer en su lugar (opcional)</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Deny and stop the turn</source>
        <translation>Denegar y detener el turno</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>RegistryPage</name>
    <message>
        <source>Search %1</source>
        <translation>Buscar en %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find something on %1</source>
        <translation>Busca algo en %1</translation>
    </message>
    <message>
        <source>Nothing is sent until you search. Anyone can publish there, so look over what you install.</source>
        <translation>No se envía nada hasta que busques. Cualquiera puede publicar ahí, así que revisa lo que instalas.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>%1 has nothing for “%2”.</source>
        <translation>%1 no tiene nada para “%2”.</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
</context>
<context>
    <name>ReplyEnding</name>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Cut off at the model&apos;s length limit</source>
        <translation>Cortado por el límite de longitud del modelo</translation>
    </message>
    <message>
        <source>The model gave no answer</source>
        <translation>El modelo no respondió</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Copiar mensaje</translation>
    </message>
    <message>
        <source>Retry from your message</source>
        <translation>Reintentar desde tu mensaje</translation>
    </message>
    <message>
        <source>Fork from here</source>
        <translation>Bifurcar desde aquí</translation>
    </message>
</context>
<context>
    <name>RequestCard</name>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>It would type</source>
        <translation>Escribiría</translation>
    </message>
    <message>
        <source>This holds invisible or direction-changing characters. Each is shown by its code, such as &lt;U+200B&gt;.</source>
        <translation>Contiene caracteres invisibles o que cambian la dirección del texto. Cada uno se muestra con su código, como &lt;U+200B&gt;.</translation>
    </message>
    <message>
        <source>outside the sandbox, on %1</source>
        <translation>fuera del sandbox, en %1</translation>
    </message>
</context>
<context>
    <name>RoutingPage</name>
    <message>
        <source>Everything in %1</source>
        <translation>Todo en %1</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Persona %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Answers wherever no exception applies.</source>
        <translation>Responde donde no se aplica ninguna excepción.</translation>
    </message>
    <message>
        <source>The default agent</source>
        <translation>El agente predeterminado</translation>
    </message>
    <message>
        <source>Sessions for private chats</source>
        <translation>Sesiones de los chats privados</translation>
    </message>
    <message>
        <source>For all channels. A group always has its own.</source>
        <translation>Para todos los canales. Un grupo siempre tiene la suya.</translation>
    </message>
    <message>
        <source>One per person and channel</source>
        <translation>Una por persona y canal</translation>
    </message>
    <message>
        <source>One per person</source>
        <translation>Una por persona</translation>
    </message>
    <message>
        <source>One for everybody</source>
        <translation>Una para todos</translation>
    </message>
    <message>
        <source>Everybody who may talk shares one conversation, and can learn what the others wrote.</source>
        <translation>Todos los que pueden hablar comparten una conversación y pueden saber lo que escribieron los demás.</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Excepciones</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Va a %1</translation>
    </message>
    <message>
        <source>Remove this exception</source>
        <translation>Quitar esta excepción</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Kind of chat</source>
        <translation>Tipo de chat</translation>
    </message>
    <message>
        <source>Its ID</source>
        <translation>Su ID</translation>
    </message>
    <message>
        <source>Agent for this chat</source>
        <translation>Agente para este chat</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>RuleChoice</name>
    <message>
        <source>This session</source>
        <translation>Esta sesión</translation>
    </message>
    <message>
        <source>Allow for this session</source>
        <translation>Permitir en esta sesión</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 min</translation>
    </message>
    <message>
        <source>Allow for 15 minutes</source>
        <translation>Permitir 15 minutos</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 hora</translation>
    </message>
    <message>
        <source>Allow for 1 hour</source>
        <translation>Permitir 1 hora</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 horas</translation>
    </message>
    <message>
        <source>Allow for 8 hours</source>
        <translation>Permitir 8 horas</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir siempre</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How wide</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>%1 will do this without asking, in %2:</source>
        <translation>%1 hará esto sin preguntar, en %2:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>RuleForm</name>
    <message>
        <source>Command rules</source>
        <translation>Reglas de comandos</translation>
    </message>
    <message>
        <source>A new rule, such as git log *</source>
        <translation>Una regla nueva, como git log *</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Añadir regla</translation>
    </message>
</context>
<context>
    <name>RuleHint</name>
    <message numerus="yes">
        <source>You have allowed this %n times.</source>
        <translation>
            <numerusform>Has permitido esto %n vez.</numerusform>
            <numerusform>Has permitido esto %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have allowed commands like this %n times.</source>
        <translation>
            <numerusform>Has permitido comandos como este %n vez.</numerusform>
            <numerusform>Has permitido comandos como este %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make it a rule…</source>
        <translation>Crear una regla…</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>No command rules</source>
        <translation>No hay reglas de comandos</translation>
    </message>
    <message>
        <source>Read-only commands in the workspace need none. A last * in a rule takes any further arguments.</source>
        <translation>Los comandos de solo lectura en el espacio de trabajo no las necesitan. Un * al final de una regla admite cualquier argumento adicional.</translation>
    </message>
    <message>
        <source>any code</source>
        <translation>cualquier código</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Quitar regla</translation>
    </message>
    <message numerus="yes">
        <source>%1 · matched %2 of %n recent calls</source>
        <translation>
            <numerusform>%1 · coincidió con %2 de %n llamada reciente</numerusform>
            <numerusform>%1 · coincidió con %2 de %n llamadas recientes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>No saved rules</source>
        <translation>No hay reglas guardadas</translation>
    </message>
    <message>
        <source>Allowed without asking</source>
        <translation>Permitido sin preguntar</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Quitar regla</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>Permite</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Solo en</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Vigencia</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>Reglas guardadas</translation>
    </message>
    <message>
        <source>Allowing a request for a session, for a time or always saves a rule. You can take it back here. The Permissions panel suggests rules for commands that you keep allowing.</source>
        <translation>Permitir una solicitud durante una sesión, por un tiempo o siempre guarda una regla. Aquí puedes retirarla. El panel Permisos sugiere reglas para los comandos que permites una y otra vez.</translation>
    </message>
</context>
<context>
    <name>RunBadge</name>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Not delivered: %1</source>
        <translation>No entregado: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>the run before it had not ended</source>
        <translation>la ejecución anterior no había terminado</translation>
    </message>
    <message>
        <source>Wheelhouse could not run it in time</source>
        <translation>Wheelhouse no pudo ejecutarla a tiempo</translation>
    </message>
    <message>
        <source>late for %1</source>
        <translation>con retraso, prevista para %1</translation>
    </message>
    <message>
        <source>started by hand</source>
        <translation>iniciada a mano</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
</context>
<context>
    <name>RunStates</name>
    <message>
        <source>Not started</source>
        <translation>Sin iniciar</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Por aprobar</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>Por responder</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Cancel run</source>
        <translation>Cancelar ejecución</translation>
    </message>
</context>
<context>
    <name>SandboxNotice</name>
    <message>
        <source>Until you save</source>
        <translation>Hasta que guardes</translation>
    </message>
    <message>
        <source>In effect now</source>
        <translation>En vigor ahora</translation>
    </message>
</context>
<context>
    <name>SaveBar</name>
    <message>
        <source>Changed in the file as well: %1</source>
        <translation>También cambió en el archivo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n cambio sin guardar</numerusform>
            <numerusform>%n cambios sin guardar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScheduleBuilder</name>
    <message>
        <source>Write the time as 08:30 or 17:00.</source>
        <translation>Escribe la hora como 08:30 o 17:00.</translation>
    </message>
    <message>
        <source>Choose at least one day.</source>
        <translation>Elige al menos un día.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Mensual</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>On</source>
        <comment>Before the days of the week</comment>
        <translation>Los</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Día %1</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>El último día</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>Día del mes</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>Length of the interval</source>
        <translation>Duración del intervalo</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>horas</translation>
    </message>
    <message>
        <source>days</source>
        <translation>días</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expresión</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Hora del día</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Expresión cron</translation>
    </message>
    <message>
        <source>in</source>
        <comment>a time zone follows</comment>
        <translation>en</translation>
    </message>
    <message>
        <source>This computer’s time zone</source>
        <translation>La zona horaria de este equipo</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
</context>
<context>
    <name>SchedulePreview</name>
    <message>
        <source>That time has passed.</source>
        <translation>Esa hora ya pasó.</translation>
    </message>
    <message>
        <source>Next runs in %1</source>
        <translation>Próximas ejecuciones en %1</translation>
    </message>
</context>
<context>
    <name>ScrollPane</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>SearchNotice</name>
    <message>
        <source>This agent cannot search the web yet. That takes a Brave key or a SearXNG server.</source>
        <translation>Este agente aún no puede buscar en la web. Hace falta una clave de Brave o un servidor SearXNG.</translation>
    </message>
    <message>
        <source>Set up search</source>
        <translation>Configurar búsqueda</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Still indexing: only the oldest %1% of the messages were searched.</source>
        <translation>Aún indexando: solo se buscó en el %1% más antiguo de los mensajes.</translation>
    </message>
    <message>
        <source>Matching messages</source>
        <translation>Mensajes coincidentes</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>La búsqueda falló</translation>
    </message>
    <message>
        <source>No message matches</source>
        <translation>Ningún mensaje coincide</translation>
    </message>
    <message>
        <source>Search again in a moment.</source>
        <translation>Vuelve a buscar en un momento.</translation>
    </message>
    <message>
        <source>All sessions were searched, the archive too.</source>
        <translation>Se buscó en todas las sesiones, también en las archivadas.</translation>
    </message>
</context>
<context>
    <name>ServerSource</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Its tools’ names start with this.</source>
        <translation>Los nombres de sus herramientas empiezan así.</translation>
    </message>
    <message>
        <source>Command or URL</source>
        <translation>Comando o URL</translation>
    </message>
    <message>
        <source>Such as “npx -y some-server”, or an https:// address.</source>
        <translation>Como “npx -y some-server” o una dirección https://.</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Variables de entorno</translation>
    </message>
    <message>
        <source>For keys that the server needs.</source>
        <translation>Para las claves que necesita el servidor.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Encabezados</translation>
    </message>
    <message>
        <source>Such as Authorization.</source>
        <translation>Como Authorization.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>Añadir un servidor MCP</translation>
    </message>
    <message>
        <source>What it connects to</source>
        <translation>A qué se conecta</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Qué se ejecutará</translation>
    </message>
    <message>
        <source>The server gets these headers and the arguments of each call.</source>
        <translation>El servidor recibe estos encabezados y los argumentos de cada llamada.</translation>
    </message>
    <message>
        <source>The program runs as you, and can do what you can. Calls to its tools pass your permissions.</source>
        <translation>El programa se ejecuta con tu usuario y puede hacer lo mismo que tú. Las llamadas a sus herramientas pasan por tus permisos.</translation>
    </message>
    <message>
        <source>That did not go through</source>
        <translation>No se pudo completar</translation>
    </message>
    <message>
        <source>Add and enable</source>
        <translation>Añadir y activar</translation>
    </message>
</context>
<context>
    <name>SessionDialogs</name>
    <message>
        <source>Rename session</source>
        <translation>Renombrar sesión</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Leave empty to name it after its first message</source>
        <translation>Déjalo vacío para usar su primer mensaje como nombre</translation>
    </message>
    <message>
        <source>Delete this session?</source>
        <translation>¿Eliminar esta sesión?</translation>
    </message>
    <message>
        <source>“%1” and its tool log will be gone for good, and anything that it is running will stop. Files in its workspace stay.</source>
        <translation>“%1” y su registro de herramientas se borrarán para siempre, y se detendrá todo lo que esté ejecutando. Los archivos de su espacio de trabajo se conservan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Edit and resend</source>
        <translation>Editar y reenviar</translation>
    </message>
    <message>
        <source>The agent answers anew from this message. If you wrote more after it, the conversation as it was goes to the archive. Changes to files stay.</source>
        <translation>El agente responde de nuevo desde este mensaje. Si escribiste más después, la conversación se archiva tal como estaba. Los cambios en los archivos se conservan.</translation>
    </message>
    <message>
        <source>Resend</source>
        <translation>Reenviar</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Tu mensaje</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>Abrir una carpeta de proyecto</translation>
    </message>
    <message>
        <source>The new session uses this folder as its workspace. The agent can read and change the files in it.</source>
        <translation>La nueva sesión usa esta carpeta como espacio de trabajo. El agente puede leer y modificar sus archivos.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>SessionFiles</name>
    <message>
        <source>Attach files</source>
        <translation>Adjuntar archivos</translation>
    </message>
    <message>
        <source>Import a transcript</source>
        <translation>Importar una transcripción</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message numerus="yes">
        <source>%n older pictures did not fit</source>
        <translation>
            <numerusform>%n imagen antigua no cupo</numerusform>
            <numerusform>%n imágenes antiguas no cupieron</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SessionItem</name>
    <message>
        <source>Sub-agent · %1</source>
        <translation>Subagente · %1</translation>
    </message>
    <message>
        <source>Scripted tour</source>
        <translation>Visita guiada</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijada</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
</context>
<context>
    <name>SessionLink</name>
    <message>
        <source>Open session</source>
        <translation>Abrir sesión</translation>
    </message>
</context>
<context>
    <name>SessionMenu</name>
    <message>
        <source>Unpin</source>
        <translation>Desfijar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Bifurcar</translation>
    </message>
    <message>
        <source>Export as Markdown</source>
        <translation>Exportar como Markdown</translation>
    </message>
    <message>
        <source>Export as JSONL</source>
        <translation>Exportar como JSONL</translation>
    </message>
    <message>
        <source>Take out of the archive</source>
        <translation>Desarchivar</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Copy session key</source>
        <translation>Copiar clave de sesión</translation>
    </message>
</context>
<context>
    <name>SessionSidebar</name>
    <message>
        <source>Archive</source>
        <translation>Archivadas</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>New session in a project folder…</source>
        <translation>Nueva sesión en una carpeta de proyecto…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>New session (Ctrl+N)</source>
        <translation>Nueva sesión (Ctrl+N)</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>Search messages</source>
        <translation>Buscar mensajes</translation>
    </message>
    <message>
        <source>End the search (Esc)</source>
        <translation>Terminar la búsqueda (Esc)</translation>
    </message>
    <message>
        <source>Back to the sessions</source>
        <translation>Volver a las sesiones</translation>
    </message>
    <message>
        <source>Show the archive</source>
        <translation>Mostrar las archivadas</translation>
    </message>
    <message>
        <source>Import a transcript…</source>
        <translation>Importar una transcripción…</translation>
    </message>
    <message>
        <source>Sessions could not be loaded</source>
        <translation>No se pudieron cargar las sesiones</translation>
    </message>
    <message>
        <source>The archive is empty</source>
        <translation>No hay sesiones archivadas</translation>
    </message>
    <message>
        <source>No sessions yet</source>
        <translation>Aún no hay sesiones</translation>
    </message>
    <message>
        <source>Archived sessions wait here, and a search still finds them.</source>
        <translation>Las sesiones archivadas quedan aquí y siguen apareciendo en las búsquedas.</translation>
    </message>
    <message>
        <source>Your first message starts one.</source>
        <translation>Tu primer mensaje inicia una.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>SettingsSidebar</name>
    <message>
        <source>Config file</source>
        <translation>Archivo de config.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Buscar ajustes</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Local model</source>
        <translation>Modelo local</translation>
    </message>
</context>
<context>
    <name>SignInFlow</name>
    <message>
        <source>Waiting for you in the browser</source>
        <translation>Te esperamos en el navegador</translation>
    </message>
    <message>
        <source>It will end on a page that does not load. Paste that page&apos;s address below.</source>
        <translation>Terminará en una página que no carga. Pega abajo la dirección de esa página.</translation>
    </message>
    <message>
        <source>If none opened, copy the address and open it on this computer.</source>
        <translation>Si no se abrió, copia la dirección y ábrela en este equipo.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar la dirección</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Paste the address, and press Enter</source>
        <translation>Pega la dirección y pulsa Enter</translation>
    </message>
    <message>
        <source>Address of the page that did not load</source>
        <translation>Dirección de la página que no cargó</translation>
    </message>
</context>
<context>
    <name>SkillChoices</name>
    <message>
        <source>No skill has this name.</source>
        <translation>Ninguna habilidad tiene este nombre.</translation>
    </message>
    <message>
        <source>The skills that are set for all agents</source>
        <translation>Las habilidades definidas para todos los agentes</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>Todas las habilidades</translation>
    </message>
    <message>
        <source>Also those that are added later.</source>
        <translation>También las que se añadan después.</translation>
    </message>
    <message>
        <source>There are none yet. Put them in the workspace’s skills folder.</source>
        <translation>Aún no hay ninguna. Ponlas en la carpeta skills del espacio de trabajo.</translation>
    </message>
</context>
<context>
    <name>SkillDetail</name>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Ask ClawHub for a newer version</source>
        <translation>Buscar una versión más reciente en ClawHub</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <translation>Copiar su ruta</translation>
    </message>
    <message>
        <source>It was not updated</source>
        <translation>No se actualizó</translation>
    </message>
    <message>
        <source>Updated to %1</source>
        <translation>Actualizada a %1</translation>
    </message>
    <message>
        <source>This is the newest version</source>
        <translation>Esta es la versión más reciente</translation>
    </message>
    <message>
        <source>Update anyway</source>
        <translation>Actualizar igualmente</translation>
    </message>
    <message>
        <source>It was not removed</source>
        <translation>No se quitó</translation>
    </message>
    <message>
        <source>Remove anyway</source>
        <translation>Quitar igualmente</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Its folder is deleted. If it has been edited or pinned, you are asked once more.</source>
        <translation>Se elimina su carpeta. Si se editó o se fijó, se te preguntará una vez más.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>SkillSuggestions</name>
    <message>
        <source>Commands and skills</source>
        <translation>Comandos y habilidades</translation>
    </message>
    <message>
        <source>Up and Down choose  ·  Tab or Enter completes  ·  Esc closes</source>
        <translation>Arriba y Abajo eligen  ·  Tab o Enter completa  ·  Esc cierra</translation>
    </message>
</context>
<context>
    <name>SourcePage</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Previous part</source>
        <translation>Parte anterior</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Parte %1 de %2</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Parte siguiente</translation>
    </message>
    <message>
        <source>No files to show</source>
        <translation>No hay archivos que mostrar</translation>
    </message>
    <message>
        <source>Its code is kept elsewhere. The overview says what it runs.</source>
        <translation>Su código está en otro lugar. El resumen indica qué ejecuta.</translation>
    </message>
</context>
<context>
    <name>SourceView</name>
    <message>
        <source>… The rest is left out here. Export the source to have all of it.</source>
        <translation>… Aquí se omite el resto. Exporta el código para tenerlo completo.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>The source could not be loaded</source>
        <translation>No se pudo cargar el código</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Unusable</source>
        <translation>Inutilizable</translation>
    </message>
    <message>
        <source>This skill cannot be used</source>
        <translation>Esta habilidad no se puede usar</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>This agent does not get it</source>
        <translation>Este agente no la recibe</translation>
    </message>
    <message>
        <source>It is not among the skills that are chosen for the agent in the Agents panel.</source>
        <translation>No está entre las habilidades elegidas para el agente en el panel Agentes.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Off, because it has changed</source>
        <translation>Desactivado porque cambió</translation>
    </message>
    <message>
        <source>It is no longer what you enabled. Look it over, and enable it again if you trust the change.</source>
        <translation>Ya no es lo que activaste. Revísalo y vuelve a activarlo si confías en el cambio.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>It was stopped, and starts again on its next use</source>
        <translation>Se detuvo y se iniciará de nuevo en el próximo uso</translation>
    </message>
    <message>
        <source>Its log may say why.</source>
        <translation>Su registro puede indicar por qué.</translation>
    </message>
    <message>
        <source>It cannot be used as it is</source>
        <translation>No se puede usar tal como está</translation>
    </message>
    <message>
        <source>Off until you enable it</source>
        <translation>Desactivado hasta que lo actives</translation>
    </message>
    <message>
        <source>It was found in a workspace, where an agent or a cloned project can put files. Nothing of it runs while it is off.</source>
        <translation>Se encontró en un espacio de trabajo, donde un agente o un proyecto clonado pueden poner archivos. No se ejecuta nada mientras esté desactivado.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Workova plugin</source>
        <translation>Plugin de Workova</translation>
    </message>
    <message>
        <source>OpenClaw plugin</source>
        <translation>Plugin de OpenClaw</translation>
    </message>
    <message>
        <source>OpenCode tool</source>
        <translation>Herramienta de OpenCode</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Servidor MCP</translation>
    </message>
    <message>
        <source>Idle. It starts when it is needed</source>
        <translation>Inactivo. Se inicia cuando hace falta</translation>
    </message>
    <message>
        <source>Installed by you</source>
        <translation>Instalado por ti</translation>
    </message>
    <message>
        <source>Found in your home folder</source>
        <translation>Encontrado en tu carpeta personal</translation>
    </message>
    <message>
        <source>Found in a workspace</source>
        <translation>Encontrado en un espacio de trabajo</translation>
    </message>
    <message>
        <source>Named in the config file</source>
        <translation>Indicado en el archivo de configuración</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Sin configurar</translation>
    </message>
</context>
<context>
    <name>SubAgentsBanner</name>
    <message>
        <source>Sub-agents are at work. Their replies will come here.</source>
        <translation>Hay subagentes trabajando. Sus respuestas llegarán aquí.</translation>
    </message>
    <message>
        <source>Stop them</source>
        <translation>Detenerlos</translation>
    </message>
</context>
<context>
    <name>SuggestedRules</name>
    <message>
        <source>Suggested rules</source>
        <translation>Reglas sugeridas</translation>
    </message>
    <message>
        <source>A command that you have allowed three times and never denied appears here.</source>
        <translation>Aquí aparecen los comandos que has permitido tres veces y nunca has denegado.</translation>
    </message>
    <message numerus="yes">
        <source>Allowed %n times for %1</source>
        <translation>
            <numerusform>Permitido %n vez para %1</numerusform>
            <numerusform>Permitido %n veces para %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>default</source>
        <translation>predeterminado</translation>
    </message>
    <message>
        <source>set here</source>
        <translation>definido aquí</translation>
    </message>
    <message>
        <source>for all agents</source>
        <translation>para todos los agentes</translation>
    </message>
    <message>
        <source>by profile</source>
        <translation>por perfil</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>en la lista</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>no listada</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Todos los agentes</translation>
    </message>
</context>
<context>
    <name>TimelineList</name>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Copiar mensaje</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Esperando tu respuesta</translation>
    </message>
    <message>
        <source>Jump to latest</source>
        <translation>Ir al final</translation>
    </message>
</context>
<context>
    <name>ToolCard</name>
    <message>
        <source>Denied by policy</source>
        <translation>Denegado por política</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ToolEntry</name>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
</context>
<context>
    <name>ToolHeader</name>
    <message>
        <source>Hide details</source>
        <translation>Ocultar detalles</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>Mostrar detalles</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>código %1</translation>
    </message>
    <message>
        <source>Brought in by your message</source>
        <translation>Incluido por tu mensaje</translation>
    </message>
    <message>
        <source>Sent to background</source>
        <translation>En segundo plano</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>ToolTrial</name>
    <message>
        <source>Agents get it only once a permission setting names %1.</source>
        <translation>Los agentes solo la reciben cuando un ajuste de permisos menciona %1.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Enable the plugin first.</source>
        <translation>Activa primero el plugin.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>(no output)</source>
        <translation>(sin salida)</translation>
    </message>
    <message>
        <source>The model knows it as %1</source>
        <translation>El modelo la conoce como %1</translation>
    </message>
</context>
<context>
    <name>ToolsPage</name>
    <message>
        <source>An allowed tool still has its commands and paths judged. A denied tool is not offered to the model.</source>
        <translation>Aunque una herramienta esté permitida, se evalúan sus comandos y rutas. Una herramienta denegada no se ofrece al modelo.</translation>
    </message>
    <message>
        <source>profile: %1</source>
        <translation>perfil: %1</translation>
    </message>
    <message>
        <source>no profile</source>
        <translation>sin perfil</translation>
    </message>
    <message>
        <source>As for all agents</source>
        <translation>Como para todos los agentes</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Sin perfil</translation>
    </message>
</context>
<context>
    <name>TourOffer</name>
    <message>
        <source>No model yet?</source>
        <translation>¿Aún no tienes modelo?</translation>
    </message>
    <message>
        <source>A script plays the model, with real tools and approvals in a scratch folder.</source>
        <translation>Un guion hace de modelo, con herramientas y aprobaciones reales en una carpeta temporal.</translation>
    </message>
    <message>
        <source>Take the scripted tour</source>
        <translation>Hacer la visita guiada</translation>
    </message>
</context>
<context>
    <name>TurnFailure</name>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>UnavailablePanel</name>
    <message>
        <source>Not available on OpenClaw</source>
        <translation>No disponible en OpenClaw</translation>
    </message>
    <message>
        <source>%1 runs OpenClaw, where Sessions, Approvals and Logs work. For the rest, use OpenClaw&apos;s own tools.</source>
        <translation>%1 ejecuta OpenClaw, donde funcionan Sesiones, Aprobaciones y Registros. Para lo demás, usa las herramientas de OpenClaw.</translation>
    </message>
    <message>
        <source>Connect elsewhere…</source>
        <translation>Cambiar de conexión…</translation>
    </message>
</context>
<context>
    <name>Undelivered</name>
    <message>
        <source>Not delivered (%1)</source>
        <translation>Sin entregar (%1)</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un archivo</translation>
    </message>
    <message>
        <source>It may have reached %1. %2</source>
        <translation>Puede que haya llegado a %1. %2</translation>
    </message>
    <message>
        <source>It did not reach %1. %2</source>
        <translation>No llegó a %1. %2</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Reenviar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>UndoNote</name>
    <message>
        <source>Undo will not cover %1.</source>
        <translation>Deshacer no cubrirá %1.</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Use the file’s</source>
        <translation>Usar lo del archivo</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Mantener lo mío</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>UnsavedGuard</name>
    <message>
        <source>Discard your changes?</source>
        <translation>¿Descartar los cambios?</translation>
    </message>
    <message>
        <source>What you changed here has not been saved.</source>
        <translation>Lo que cambiaste aquí no se ha guardado.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
</context>
<context>
    <name>UsagePanel</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Budget…</source>
        <translation>Presupuesto…</translation>
    </message>
    <message>
        <source>The usage could not be loaded</source>
        <translation>No se pudo cargar el uso</translation>
    </message>
    <message>
        <source>Nothing used in these days</source>
        <translation>Sin uso en estos días</translation>
    </message>
    <message>
        <source>Tokens, cost and tool calls add up here as agents work, and stay when a session is deleted.</source>
        <translation>Los tokens, el costo y las llamadas a herramientas se suman aquí mientras los agentes trabajan, y se conservan al eliminar una sesión.</translation>
    </message>
</context>
<context>
    <name>UsageReport</name>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Tiempo medio</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>In US dollars</source>
        <translation>En dólares (USD)</translation>
    </message>
    <message>
        <source>%1 out, %2 cached</source>
        <translation>%1 de salida, %2 en caché</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A cost is unknown, or marked + if partly so, where a model has no price or its provider counted no tokens. Set a price in Settings, under the provider&apos;s models.</source>
        <translation>El costo se desconoce, o lleva + si es solo en parte, cuando un modelo no tiene precio o su proveedor no contó tokens. Define un precio en Ajustes, en los modelos del proveedor.</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegadas</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Máximo</translation>
    </message>
    <message numerus="yes">
        <source>Not known for %1 of %Ln requests</source>
        <translation>
            <numerusform>Se desconoce en %1 de %Ln solicitud</numerusform>
            <numerusform>Se desconoce en %1 de %Ln solicitudes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Requests to a model</comment>
        <translation>
            <numerusform>%Ln con error</numerusform>
            <numerusform>%Ln con error</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln con error</numerusform>
            <numerusform>%Ln con error</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln denegada</numerusform>
            <numerusform>%Ln denegadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsageSidebar</name>
    <message>
        <source>All agents</source>
        <translation>Todos los agentes</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>No requests</source>
        <translation>Sin solicitudes</translation>
    </message>
</context>
<context>
    <name>UserMessage</name>
    <message>
        <source>Edit and resend</source>
        <translation>Editar y reenviar</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Copiar mensaje</translation>
    </message>
</context>
<context>
    <name>ValueField</name>
    <message>
        <source>Choose a folder</source>
        <translation>Elige una carpeta</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (heredado)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (predeterminado)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>VerdictList</name>
    <message>
        <source>from %1</source>
        <translation>de %1</translation>
    </message>
</context>
<context>
    <name>VersionStepper</name>
    <message>
        <source>Earlier version</source>
        <translation>Versión anterior</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>Versión %1 de %2</translation>
    </message>
    <message>
        <source>Later version</source>
        <translation>Versión siguiente</translation>
    </message>
</context>
<context>
    <name>WaitingPage</name>
    <message>
        <source>Nothing is waiting for you</source>
        <translation>No tienes nada pendiente</translation>
    </message>
    <message>
        <source>When an agent wants to do something that no rule allows, it stops and asks here and in its session.</source>
        <translation>Cuando un agente quiere hacer algo que ninguna regla permite, se detiene y pregunta aquí y en su sesión.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Alt+A allows · Alt+D denies · Alt+P previews · Alt+S, Alt+E and Alt+R open the rest · Space selects</source>
        <translation>Alt+A permite · Alt+D deniega · Alt+P vista previa · Alt+S, Alt+E y Alt+R abren el resto · Espacio selecciona</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>Alt+A allows · Alt+D denies · Space selects</source>
        <translation>Alt+A permite · Alt+D deniega · Espacio selecciona</translation>
    </message>
</context>
<context>
    <name>WaitingTime</name>
    <message>
        <source>Waiting %1 · %2 left</source>
        <translation>Lleva %1 en espera · vence en %2</translation>
    </message>
</context>
<context>
    <name>Wheelhouse</name>
    <message>
        <source>The message was not sent: an earlier turn of this session waits for an approval. Answer it in the window, or see: wheelhouse approvals list</source>
        <translation>El mensaje no se envió: un turno anterior de esta sesión espera una aprobación. Respóndela en la ventana o consulta: wheelhouse approvals list</translation>
    </message>
    <message>
        <source>Queued behind the turn that is running in this session.</source>
        <translation>En cola tras el turno en curso de esta sesión.</translation>
    </message>
    <message>
        <source>All agents are paused. This waits for: wheelhouse resume</source>
        <translation>Todos los agentes están en pausa. Esto espera a: wheelhouse resume</translation>
    </message>
    <message>
        <source>The turn was stopped.</source>
        <translation>El turno se detuvo.</translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s length limit. Ask it to go on, or raise the model&apos;s maxTokens.</source>
        <translation>La respuesta se cortó por el límite de longitud del modelo. Pídele que continúe o sube su maxTokens.</translation>
    </message>
    <message>
        <source>The model ended the turn without a word.</source>
        <translation>El modelo terminó el turno sin decir nada.</translation>
    </message>
    <message>
        <source>Send a message and print the reply</source>
        <translation>Enviar un mensaje y mostrar la respuesta</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>El mensaje</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>MODELO</translation>
    </message>
    <message>
        <source>WORKSPACE</source>
        <translation>ESPACIO DE TRABAJO</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (predeterminado)</translation>
    </message>
    <message>
        <source>Added %1, which works in %2.
Talk to it with: wheelhouse agent --session agent:%1:main -m TEXT</source>
        <translation>Se añadió %1, que trabaja en %2.
Háblale con: wheelhouse agent --session agent:%1:main -m TEXTO</translation>
    </message>
    <message>
        <source>That folder had bootstrap files already. They stay as they are.</source>
        <translation>Esa carpeta ya tenía archivos de arranque. Se quedan como están.</translation>
    </message>
    <message>
        <source>A copy has the settings of its original. Leave out --template and --model.</source>
        <translation>Una copia tiene los ajustes del original. Omite --template y --model.</translation>
    </message>
    <message>
        <source>Deleted %1. Its sessions stay, and so does its workspace, %2.
The default agent is %3.</source>
        <translation>Se eliminó %1. Se conservan sus sesiones y su espacio de trabajo, %2.
El agente predeterminado es %3.</translation>
    </message>
    <message>
        <source>The agent&apos;s id, from agents list</source>
        <translation>El ID del agente, según agents list</translation>
    </message>
    <message>
        <source>List, add and delete agents</source>
        <translation>Listar, añadir y eliminar agentes</translation>
    </message>
    <message>
        <source>Show the agents</source>
        <translation>Mostrar los agentes</translation>
    </message>
    <message>
        <source>Add an agent, with a workspace of its own</source>
        <translation>Añadir un agente, con su propio espacio de trabajo</translation>
    </message>
    <message>
        <source>The name to show</source>
        <translation>El nombre que se muestra</translation>
    </message>
    <message>
        <source>Start from this agent, not from a template</source>
        <translation>Partir de este agente, no de una plantilla</translation>
    </message>
    <message>
        <source>Without this, an id is made from the name</source>
        <translation>Si se omite, el ID se crea a partir del nombre</translation>
    </message>
    <message>
        <source>As provider/model</source>
        <translation>Como proveedor/modelo</translation>
    </message>
    <message>
        <source>The folder in which it works</source>
        <translation>La carpeta en la que trabaja</translation>
    </message>
    <message>
        <source>Delete an agent. Its workspace and sessions stay</source>
        <translation>Eliminar un agente. Su espacio de trabajo y sus sesiones se conservan</translation>
    </message>
    <message>
        <source>Choose the agent that answers when none is named</source>
        <translation>Elegir el agente que responde cuando no se indica ninguno</translation>
    </message>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 quiere ejecutar un comando</translation>
    </message>
    <message>
        <source>%1 wants to type into a running command</source>
        <translation>%1 quiere escribir en un comando en ejecución</translation>
    </message>
    <message>
        <source>%1 wants to %2</source>
        <translation>%1 quiere %2</translation>
    </message>
    <message>
        <source>%1 wants to use %2</source>
        <translation>%1 quiere usar %2</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>Undo will not cover %1.</source>
        <translation>Deshacer no cubrirá %1.</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Vista previa: %1</translation>
    </message>
    <message>
        <source>Partial preview: %1</source>
        <translation>Vista previa parcial: %1</translation>
    </message>
    <message>
        <source>No files changed</source>
        <translation>Ningún archivo cambió</translation>
    </message>
    <message>
        <source>Nothing has changed yet. What it would do outside the workspace is not shown.</source>
        <translation>Aún no ha cambiado nada. No se muestra lo que haría fuera del espacio de trabajo.</translation>
    </message>
    <message>
        <source>  rule, %1: %2</source>
        <translation>  regla, %1: %2</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>listo</translation>
    </message>
    <message>
        <source>rate limited, rests until %1</source>
        <translation>limitado, en pausa hasta %1</translation>
    </message>
    <message>
        <source>no credit, rests until %1</source>
        <translation>sin saldo, en pausa hasta %1</translation>
    </message>
    <message>
        <source>refused, rests until %1</source>
        <translation>rechazado, en pausa hasta %1</translation>
    </message>
    <message>
        <source>PROFILE</source>
        <translation>PERFIL</translation>
    </message>
    <message>
        <source>ACCOUNT</source>
        <translation>CUENTA</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ESTADO</translation>
    </message>
    <message>
        <source>There is no profile. Add one with “wheelhouse auth add” or “auth login”.</source>
        <translation>No hay ningún perfil. Añade uno con “wheelhouse auth add” o “auth login”.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>API key:</source>
        <translation>Clave de API:</translation>
    </message>
    <message>
        <source>If the browser ends on a page that does not load, paste its address:</source>
        <translation>Si el navegador termina en una página que no carga, pega su dirección:</translation>
    </message>
    <message>
        <source>That is not the address of this sign-in.</source>
        <translation>Esa no es la dirección de este inicio de sesión.</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>Sesión cerrada.</translation>
    </message>
    <message>
        <source>Removed from this computer. It stays valid until you revoke it with the provider.</source>
        <translation>Se quitó de este equipo. Sigue siendo válido hasta que lo revoques en el proveedor.</translation>
    </message>
    <message>
        <source>It is ready to be tried again.</source>
        <translation>Ya se puede volver a probar.</translation>
    </message>
    <message>
        <source>Only print the address to sign in at</source>
        <translation>Solo mostrar la dirección de inicio de sesión</translation>
    </message>
    <message>
        <source>Sign in at:
%1</source>
        <translation>Inicia sesión en:
%1</translation>
    </message>
    <message>
        <source>Such as openai</source>
        <translation>Como openai</translation>
    </message>
    <message>
        <source>What to call the profile, such as work</source>
        <translation>Nombre del perfil, como trabajo</translation>
    </message>
    <message>
        <source>Such as openai:work</source>
        <translation>Como openai:trabajo</translation>
    </message>
    <message>
        <source>Sign in to model providers, and keep spare keys</source>
        <translation>Iniciar sesión en proveedores de modelos y guardar claves de reserva</translation>
    </message>
    <message>
        <source>Show each profile and its state</source>
        <translation>Mostrar cada perfil y su estado</translation>
    </message>
    <message>
        <source>Sign in through the browser</source>
        <translation>Iniciar sesión con el navegador</translation>
    </message>
    <message>
        <source>Add an API key, typed or from standard input</source>
        <translation>Añadir una clave de API, escrita o desde la entrada estándar</translation>
    </message>
    <message>
        <source>Sign out, or forget a key</source>
        <translation>Cerrar sesión u olvidar una clave</translation>
    </message>
    <message>
        <source>End a profile’s cool-down</source>
        <translation>Terminar la pausa de un perfil</translation>
    </message>
    <message>
        <source>Secrets: included, unencrypted. Those in the system keyring are not.</source>
        <translation>Secretos: incluidos, sin cifrar. Los del llavero del sistema no se incluyen.</translation>
    </message>
    <message>
        <source>Secrets: saved keys, sign-ins and tokens are not included. Any that are written in the config, a conversation or a workspace are.</source>
        <translation>Secretos: no se incluyen las claves, los inicios de sesión ni los tokens guardados. Sí los que estén escritos en la configuración, una conversación o un espacio de trabajo.</translation>
    </message>
    <message>
        <source>Holds: %1
Sessions: %2
%3
Left out: undo history, downloaded models, workspaces outside the state folder, and files that the config includes.</source>
        <translation>Contiene: %1
Sesiones: %2
%3
Se omiten: el historial de deshacer, los modelos descargados, los espacios de trabajo fuera de la carpeta de estado y los archivos que incluye la configuración.</translation>
    </message>
    <message>
        <source>Wheelhouse is running. Quit its window and stop its gateway, then try again.</source>
        <translation>Wheelhouse está en ejecución. Cierra su ventana, detén su gateway y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Saved the backup %1.
%2</source>
        <translation>Se guardó la copia de seguridad %1.
%2</translation>
    </message>
    <message>
        <source>Restored the backup of %1.
%2
What it replaced is in %3.</source>
        <translation>Se restauró la copia de seguridad de %1.
%2
Lo que reemplazó está en %3.</translation>
    </message>
    <message>
        <source>%1
Agents are paused, because the backup holds turns or jobs that may have run since. Stop those that you do not want again, then run `wheelhouse resume`.</source>
        <translation>%1
Los agentes están en pausa, porque la copia contiene turnos o tareas que pueden haberse ejecutado desde entonces. Detén los que no quieras repetir y luego ejecuta `wheelhouse resume`.</translation>
    </message>
    <message>
        <source>The database is now in %1. Wheelhouse starts with an empty one, and keeps your settings, keys and workspaces.</source>
        <translation>La base de datos está ahora en %1. Wheelhouse empieza con una vacía y conserva tus ajustes, claves y espacios de trabajo.</translation>
    </message>
    <message>
        <source>Save and restore sessions, settings and workspaces</source>
        <translation>Guardar y restaurar sesiones, ajustes y espacios de trabajo</translation>
    </message>
    <message>
        <source>Copy them into a new folder, also while Wheelhouse runs</source>
        <translation>Copiarlos a una carpeta nueva, incluso con Wheelhouse en ejecución</translation>
    </message>
    <message>
        <source>Its path (default: a dated name in your home folder)</source>
        <translation>Su ruta (predeterminada: un nombre con fecha en tu carpeta personal)</translation>
    </message>
    <message>
        <source>Include saved keys, sign-ins and tokens</source>
        <translation>Incluir claves, inicios de sesión y tokens guardados</translation>
    </message>
    <message>
        <source>Go back to a backup, and set aside what it replaces</source>
        <translation>Volver a una copia de seguridad y apartar lo que reemplaza</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>La copia de seguridad</translation>
    </message>
    <message>
        <source>Move a damaged database out of the way, to start with an empty one</source>
        <translation>Apartar una base de datos dañada para empezar con una vacía</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The canvas is empty.</source>
        <translation>El lienzo está vacío.</translation>
    </message>
    <message>
        <source>--at takes the number of a version.</source>
        <translation>--at requiere el número de una versión.</translation>
    </message>
    <message>
        <source>%1 exists. Name a file with --output.</source>
        <translation>%1 ya existe. Indica un archivo con --output.</translation>
    </message>
    <message>
        <source>The item&apos;s name in the session, or its id</source>
        <translation>El nombre del elemento en la sesión, o su ID</translation>
    </message>
    <message>
        <source>The number of an earlier version</source>
        <translation>El número de una versión anterior</translation>
    </message>
    <message>
        <source>List and export charts, tables, diagrams and pages</source>
        <translation>Listar y exportar gráficos, tablas, diagramas y páginas</translation>
    </message>
    <message>
        <source>List the items, last changed first</source>
        <translation>Listar los elementos, primero los últimos modificados</translation>
    </message>
    <message>
        <source>Only those of this session</source>
        <translation>Solo los de esta sesión</translation>
    </message>
    <message>
        <source>Save an item as a file</source>
        <translation>Guardar un elemento como archivo</translation>
    </message>
    <message>
        <source>The file. By default it is named after the item</source>
        <translation>El archivo. Si se omite, lleva el nombre del elemento</translation>
    </message>
    <message>
        <source>png, svg, csv or source. By default, as the file&apos;s name ends</source>
        <translation>png, svg, csv o source. Si se omite, según la extensión del archivo</translation>
    </message>
    <message>
        <source>light or dark</source>
        <translation>light o dark</translation>
    </message>
    <message>
        <source>Print the address of an HTML item&apos;s live page</source>
        <translation>Mostrar la dirección de la página en vivo de un elemento HTML</translation>
    </message>
    <message>
        <source>Delete an item with all its versions</source>
        <translation>Eliminar un elemento con todas sus versiones</translation>
    </message>
    <message>
        <source>  (undone)</source>
        <translation>  (deshecho)</translation>
    </message>
    <message>
        <source>  and %1 more</source>
        <translation>  y %1 más</translation>
    </message>
    <message>
        <source>CHANNEL</source>
        <translation>CANAL</translation>
    </message>
    <message>
        <source>WAITING</source>
        <translation>EN ESPERA</translation>
    </message>
    <message>
        <source>UNDELIVERED</source>
        <translation>SIN ENTREGAR</translation>
    </message>
    <message>
        <source>LAST ERROR</source>
        <translation>ÚLTIMO ERROR</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>CHAT</translation>
    </message>
    <message>
        <source>ERROR</source>
        <translation>ERROR</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>All messages were delivered.</source>
        <translation>Se entregaron todos los mensajes.</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>PROPIETARIO</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CÓDIGO</translation>
    </message>
    <message>
        <source>Nobody is paired.</source>
        <translation>No hay nadie vinculado.</translation>
    </message>
    <message>
        <source>Waiting for: wheelhouse pairing approve CHANNEL CODE</source>
        <translation>A la espera de: wheelhouse pairing approve CANAL CÓDIGO</translation>
    </message>
    <message>
        <source>Paired.</source>
        <translation>Vinculado.</translation>
    </message>
    <message>
        <source>Rejected.</source>
        <translation>Rechazado.</translation>
    </message>
    <message>
        <source>%1 The message may have arrived, and is not sent again.</source>
        <translation>%1 Puede que el mensaje haya llegado, y no se reenvía.</translation>
    </message>
    <message>
        <source>Sent to %1:%2.</source>
        <translation>Enviado a %1:%2.</translation>
    </message>
    <message>
        <source>Not sent yet. It waits in the outbox for the window or the gateway. %1</source>
        <translation>Aún no se envió. Espera a la ventana o al gateway en la bandeja de salida. %1</translation>
    </message>
    <message>
        <source>Such as telegram</source>
        <translation>Como telegram</translation>
    </message>
    <message>
        <source>The code that the person got</source>
        <translation>El código que recibió la persona</translation>
    </message>
    <message>
        <source>From: wheelhouse channels outbox</source>
        <translation>Según: wheelhouse channels outbox</translation>
    </message>
    <message>
        <source>Look after the chat apps that reach your agents</source>
        <translation>Gestionar las apps de chat que llegan a tus agentes</translation>
    </message>
    <message>
        <source>Show each channel&apos;s state</source>
        <translation>Mostrar el estado de cada canal</translation>
    </message>
    <message>
        <source>Show the messages that were not delivered</source>
        <translation>Mostrar los mensajes no entregados</translation>
    </message>
    <message>
        <source>Send one of them again</source>
        <translation>Reenviar uno de ellos</translation>
    </message>
    <message>
        <source>Queued.</source>
        <translation>En cola.</translation>
    </message>
    <message>
        <source>Give one of them up</source>
        <translation>Descartar uno de ellos</translation>
    </message>
    <message>
        <source>Discarded.</source>
        <translation>Descartado.</translation>
    </message>
    <message>
        <source>Choose who may talk to your agents from a chat app</source>
        <translation>Elegir quién puede hablar con tus agentes desde una app de chat</translation>
    </message>
    <message>
        <source>Show paired people, and those who wait</source>
        <translation>Mostrar las personas vinculadas y las que esperan</translation>
    </message>
    <message>
        <source>Let a waiting person talk</source>
        <translation>Dejar hablar a una persona en espera</translation>
    </message>
    <message>
        <source>This is you: get approval requests there, and answer them</source>
        <translation>Eres tú: recibe ahí las solicitudes de aprobación y respóndelas</translation>
    </message>
    <message>
        <source>Turn a waiting person away</source>
        <translation>Rechazar a una persona en espera</translation>
    </message>
    <message>
        <source>End a person&apos;s pairing</source>
        <translation>Desvincular a una persona</translation>
    </message>
    <message>
        <source>Their user id</source>
        <translation>Su ID de usuario</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Se quitó.</translation>
    </message>
    <message>
        <source>Write to a chat app</source>
        <translation>Escribir a una app de chat</translation>
    </message>
    <message>
        <source>Send a message or a file</source>
        <translation>Enviar un mensaje o un archivo</translation>
    </message>
    <message>
        <source>me, an id, or channel:id</source>
        <translation>me, un ID o canal:id</translation>
    </message>
    <message>
        <source>The text, in Markdown</source>
        <translation>El texto, en Markdown</translation>
    </message>
    <message>
        <source>The channel, if the target does not tell</source>
        <translation>El canal, si el destino no lo indica</translation>
    </message>
    <message>
        <source>A file to send</source>
        <translation>Un archivo para enviar</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Mostrar el resultado en JSON</translation>
    </message>
    <message>
        <source>The session&apos;s name or key (default: main)</source>
        <translation>El nombre o la clave de la sesión (si se omite: main)</translation>
    </message>
    <message>
        <source>The agent&apos;s id (default: the default agent)</source>
        <translation>El ID del agente (si se omite: el agente predeterminado)</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Waiting for work that would end with this command. Ctrl+C ends it now.</source>
        <translation>Esperando trabajo que terminaría con este comando. Ctrl+C lo termina ahora.</translation>
    </message>
    <message>
        <source>Ended, as no window or gateway runs that could keep it: %1</source>
        <translation>Se terminó, porque no hay ventana ni gateway en ejecución que pueda mantenerlo: %1</translation>
    </message>
    <message>
        <source>A control center for AI agents. With no command, opens the window.</source>
        <translation>Un centro de control para agentes de IA. Sin comando, abre la ventana.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>Ignored, since only OpenClaw reads them: %1</source>
        <translation>Se ignoran, porque solo los lee OpenClaw: %1</translation>
    </message>
    <message>
        <source>The config is valid.</source>
        <translation>La configuración es válida.</translation>
    </message>
    <message>
        <source>There is no config file, so the defaults apply.</source>
        <translation>No hay archivo de configuración, así que se usan los valores predeterminados.</translation>
    </message>
    <message>
        <source>Such as tools.exec.ask</source>
        <translation>Como tools.exec.ask</translation>
    </message>
    <message>
        <source>JSON5, or plain text</source>
        <translation>JSON5 o texto sin formato</translation>
    </message>
    <message>
        <source>Read and change single settings</source>
        <translation>Leer y cambiar ajustes individuales</translation>
    </message>
    <message>
        <source>Print a setting, or its default</source>
        <translation>Mostrar un ajuste o su valor predeterminado</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>Cambiar un ajuste</translation>
    </message>
    <message>
        <source>Return a setting to its default</source>
        <translation>Restablecer un ajuste</translation>
    </message>
    <message>
        <source>Check the config for mistakes</source>
        <translation>Buscar errores en la configuración</translation>
    </message>
    <message>
        <source>Print where the config file is</source>
        <translation>Mostrar dónde está el archivo de configuración</translation>
    </message>
    <message>
        <source>
Name of a new entry in %1 (Enter for none):</source>
        <translation>
Nombre de una entrada nueva en %1 (Enter para ninguna):</translation>
    </message>
    <message>
        <source>
Change %1? [y/N]</source>
        <translation>
¿Cambiar %1? [y/N]</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin definir</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>guardado</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. Choose one of: %2.</source>
        <translation>No existe la sección &quot;%1&quot;. Elige una de estas: %2.</translation>
    </message>
    <message>
        <source>Which section?</source>
        <translation>¿Qué sección?</translation>
    </message>
    <message>
        <source>There is no terminal to ask at. Give each change as --set KEY=VALUE.</source>
        <translation>No hay terminal donde preguntar. Indica cada cambio como --set CLAVE=VALOR.</translation>
    </message>
    <message>
        <source>Enter keeps a value, and - returns it to its default.</source>
        <translation>Enter mantiene un valor y - lo restablece.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>Detenido. No se guardó nada.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, such as ui.theme=dark.</source>
        <translation>--set requiere CLAVE=VALOR, como ui.theme=dark.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Guardado en %1.</translation>
    </message>
    <message>
        <source>Go through a section of the settings, or change several at once</source>
        <translation>Recorrer una sección de los ajustes o cambiar varios a la vez</translation>
    </message>
    <message>
        <source>The section to ask about, such as models or tools</source>
        <translation>La sección por la que preguntar, como models o tools</translation>
    </message>
    <message>
        <source>KEY=VALUE, with KEY starting from the section; asks nothing</source>
        <translation>CLAVE=VALOR, con CLAVE a partir de la sección; no pregunta nada</translation>
    </message>
    <message>
        <source>The value for %1 is not JSON5: %2</source>
        <translation>El valor de %1 no es JSON5: %2</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>There are no jobs.</source>
        <translation>No hay tareas.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>It has not run yet.</source>
        <translation>Aún no se ha ejecutado.</translation>
    </message>
    <message>
        <source>--count takes 1 to %1.</source>
        <translation>--count admite de 1 a %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs are called &quot;%1&quot;. Take an id from: wheelhouse cron list</source>
        <translation>
            <numerusform>%n tarea se llama &quot;%1&quot;. Toma un ID de: wheelhouse cron list</numerusform>
            <numerusform>%n tareas se llaman &quot;%1&quot;. Toma un ID de: wheelhouse cron list</numerusform>
        </translation>
    </message>
    <message>
        <source>--tz goes with --schedule.</source>
        <translation>--tz se usa con --schedule.</translation>
    </message>
    <message>
        <source>Give one of --message, --command and --workflow.</source>
        <translation>Indica solo una opción: --message, --command o --workflow.</translation>
    </message>
    <message>
        <source>No job runs at the moment. Jobs need the window or a gateway (wheelhouse gateway install), with cron.enabled on and agents not paused.</source>
        <translation>Por ahora no se ejecuta ninguna tarea. Las tareas necesitan la ventana o un gateway (wheelhouse gateway install), con cron.enabled activado y los agentes sin pausar.</translation>
    </message>
    <message>
        <source>What it is called</source>
        <translation>Cómo se llama</translation>
    </message>
    <message>
        <source>A cron expression, &quot;every 2h&quot;, &quot;in 20m&quot; or a time in ISO 8601</source>
        <translation>Una expresión cron, &quot;every 2h&quot;, &quot;in 20m&quot; o una hora en ISO 8601</translation>
    </message>
    <message>
        <source>The time zone. By default, this computer&apos;s</source>
        <translation>La zona horaria. Si se omite, la de este equipo</translation>
    </message>
    <message>
        <source>What the agent is to do</source>
        <translation>Lo que debe hacer el agente</translation>
    </message>
    <message>
        <source>A bash line to run instead</source>
        <translation>Una línea de bash para ejecutar en su lugar</translation>
    </message>
    <message>
        <source>A workflow to run instead</source>
        <translation>Un flujo de trabajo para ejecutar en su lugar</translation>
    </message>
    <message>
        <source>Whose rights it has</source>
        <translation>De quién toma los derechos</translation>
    </message>
    <message>
        <source>Where it runs: isolated (the default), main or a key</source>
        <translation>Dónde se ejecuta: isolated (predeterminado), main o una clave</translation>
    </message>
    <message>
        <source>Where its result goes: none, notify, session or announce</source>
        <translation>Adónde va su resultado: none, notify, session o announce</translation>
    </message>
    <message>
        <source>The recipient in a channel, or the session</source>
        <translation>El destinatario en un canal, o la sesión</translation>
    </message>
    <message>
        <source>The channel</source>
        <translation>El canal</translation>
    </message>
    <message>
        <source>Record a time that went by as missed, and do not run late</source>
        <translation>Registrar como perdida una hora que ya pasó y no ejecutar con retraso</translation>
    </message>
    <message>
        <source>Its id or name</source>
        <translation>Su ID o nombre</translation>
    </message>
    <message>
        <source>Schedule jobs</source>
        <translation>Programar tareas</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>Añadir una tarea</translation>
    </message>
    <message>
        <source>Change a job</source>
        <translation>Cambiar una tarea</translation>
    </message>
    <message>
        <source>List the jobs</source>
        <translation>Listar las tareas</translation>
    </message>
    <message>
        <source>Show a job&apos;s history</source>
        <translation>Mostrar el historial de una tarea</translation>
    </message>
    <message>
        <source>Run a job now, and print its result</source>
        <translation>Ejecutar una tarea ahora y mostrar su resultado</translation>
    </message>
    <message>
        <source>Keep a job from running</source>
        <translation>Impedir que una tarea se ejecute</translation>
    </message>
    <message>
        <source>Let a paused job run again</source>
        <translation>Reanudar una tarea en pausa</translation>
    </message>
    <message>
        <source>Remove a job and its history</source>
        <translation>Quitar una tarea y su historial</translation>
    </message>
    <message>
        <source>Show when a schedule is due</source>
        <translation>Mostrar cuándo se cumple un horario</translation>
    </message>
    <message>
        <source>A cron expression</source>
        <translation>Una expresión cron</translation>
    </message>
    <message>
        <source>Only times after this one. By default, now</source>
        <translation>Solo horas posteriores a esta. Si se omite, ahora</translation>
    </message>
    <message>
        <source>How many. By default, 5</source>
        <translation>Cuántas. Si se omite, 5</translation>
    </message>
    <message>
        <source>DEVICE</source>
        <translation>DISPOSITIVO</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>DESDE</translation>
    </message>
    <message>
        <source>RIGHTS</source>
        <translation>DERECHOS</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>SOLICITUD</translation>
    </message>
    <message>
        <source>CONNECTED</source>
        <translation>CONECTADO</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>No device is paired.</source>
        <translation>No hay dispositivos vinculados.</translation>
    </message>
    <message>
        <source>Waiting for: wheelhouse devices approve REQUEST</source>
        <translation>A la espera de: wheelhouse devices approve SOLICITUD</translation>
    </message>
    <message>
        <source>Several ids start with %1. Give more of it.</source>
        <translation>Varios ID empiezan por %1. Escribe más caracteres.</translation>
    </message>
    <message>
        <source>The request&apos;s id, or its start</source>
        <translation>El ID de la solicitud, o su comienzo</translation>
    </message>
    <message>
        <source>The device&apos;s id, or its start</source>
        <translation>El ID del dispositivo, o su comienzo</translation>
    </message>
    <message>
        <source>operator (the default) or node</source>
        <translation>operator (predeterminado) o node</translation>
    </message>
    <message>
        <source>Pair the phones, computers and programs that use the gateway</source>
        <translation>Vincular los teléfonos, equipos y programas que usan el gateway</translation>
    </message>
    <message>
        <source>Show paired devices, and those that wait</source>
        <translation>Mostrar los dispositivos vinculados y los que esperan</translation>
    </message>
    <message>
        <source>Let a waiting device in</source>
        <translation>Admitir un dispositivo en espera</translation>
    </message>
    <message>
        <source>Paired. The device can connect now.</source>
        <translation>Vinculado. El dispositivo ya puede conectarse.</translation>
    </message>
    <message>
        <source>Turn a waiting device away</source>
        <translation>Rechazar un dispositivo en espera</translation>
    </message>
    <message>
        <source>Disconnect a device and forget it</source>
        <translation>Desconectar un dispositivo y olvidarlo</translation>
    </message>
    <message>
        <source>Take one role from a device</source>
        <translation>Quitar un rol a un dispositivo</translation>
    </message>
    <message>
        <source>Revoked. The device must pair again for that role.</source>
        <translation>Revocado. El dispositivo debe volver a vincularse para ese rol.</translation>
    </message>
    <message>
        <source>Replace a device&apos;s token</source>
        <translation>Reemplazar el token de un dispositivo</translation>
    </message>
    <message>
        <source>Replaced. The device gets the new one by showing the gateway&apos;s token.</source>
        <translation>Reemplazado. El dispositivo obtiene el nuevo al presentar el token del gateway.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation>PROBLEMA</translation>
    </message>
    <message>
        <source>Fix the problems above, then run doctor again.</source>
        <translation>Corrige los problemas anteriores y vuelve a ejecutar doctor.</translation>
    </message>
    <message>
        <source>Check the config, the providers in use and optional programs</source>
        <translation>Comprobar la configuración, los proveedores en uso y los programas opcionales</translation>
    </message>
    <message>
        <source>--params must be a JSON object, such as &apos;{&quot;limit&quot;: 5}&apos;.</source>
        <translation>--params debe ser un objeto JSON, como &apos;{&quot;limit&quot;: 5}&apos;.</translation>
    </message>
    <message>
        <source>--token, --fingerprint and --scope need --url.</source>
        <translation>--token, --fingerprint y --scope requieren --url.</translation>
    </message>
    <message>
        <source>Call a method of this runtime or of a gateway elsewhere, and print its result as JSON</source>
        <translation>Llamar a un método de este entorno de ejecución o de un gateway remoto y mostrar su resultado en JSON</translation>
    </message>
    <message>
        <source>Such as health or sessions.list</source>
        <translation>Como health o sessions.list</translation>
    </message>
    <message>
        <source>A JSON object</source>
        <translation>Un objeto JSON</translation>
    </message>
    <message>
        <source>Another gateway, such as wss://HOST:18789</source>
        <translation>Otro gateway, como wss://HOST:18789</translation>
    </message>
    <message>
        <source>Its token (default: $WHEELHOUSE_GATEWAY_TOKEN). Not needed once paired</source>
        <translation>Su token (si se omite: $WHEELHOUSE_GATEWAY_TOKEN). No hace falta una vez vinculado</translation>
    </message>
    <message>
        <source>The SHA-256 of its certificate</source>
        <translation>El SHA-256 de su certificado</translation>
    </message>
    <message>
        <source>A scope to ask for (default: operator.admin)</source>
        <translation>Un ámbito que solicitar (si se omite: operator.admin)</translation>
    </message>
    <message>
        <source>A Wheelhouse window or gateway is already running on this state folder, and serves the gateway. Stop it first, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>Ya hay una ventana o un gateway de Wheelhouse en ejecución con esta carpeta de estado, y sirve el gateway. Detenlo primero o define WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>Waiting for another wheelhouse command to finish its work.</source>
        <translation>Esperando a que termine otro comando de wheelhouse.</translation>
    </message>
    <message>
        <source>The gateway listens on %1</source>
        <translation>El gateway escucha en %1</translation>
    </message>
    <message>
        <source>Its certificate has the fingerprint %1</source>
        <translation>Su certificado tiene la huella %1</translation>
    </message>
    <message>
        <source>Run the runtime and its WebSocket gateway, with no window</source>
        <translation>Iniciar el entorno de ejecución y su gateway WebSocket, sin ventana</translation>
    </message>
    <message>
        <source>There are more. Add words, or raise --limit.</source>
        <translation>Hay más. Añade palabras o sube --limit.</translation>
    </message>
    <message>
        <source>No message matches.</source>
        <translation>Ningún mensaje coincide.</translation>
    </message>
    <message>
        <source>Only the oldest %1% of the messages were searched. Each search indexes more, and a running window or gateway indexes the rest.</source>
        <translation>Solo se buscó en el %1% más antiguo de los mensajes. Cada búsqueda indexa más, y una ventana o un gateway en ejecución indexa el resto.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 to 100.</source>
        <translation>--limit requiere un número entero de 1 a 100.</translation>
    </message>
    <message>
        <source>There is too little to summarize.</source>
        <translation>Hay muy poco que resumir.</translation>
    </message>
    <message>
        <source>Summarized: from about %L1 tokens to %L2.</source>
        <translation>Resumido: de unos %L1 tokens a %L2.</translation>
    </message>
    <message>
        <source>Find messages by their words, newest first</source>
        <translation>Buscar mensajes por sus palabras, primero los más recientes</translation>
    </message>
    <message>
        <source>Words that must all occur, or a &quot;phrase&quot;</source>
        <translation>Palabras que deben aparecer todas, o una &quot;frase&quot;</translation>
    </message>
    <message>
        <source>Only in this session</source>
        <translation>Solo en esta sesión</translation>
    </message>
    <message>
        <source>Only in this agent&apos;s sessions</source>
        <translation>Solo en las sesiones de este agente</translation>
    </message>
    <message>
        <source>How many to show (20, at most 100)</source>
        <translation>Cuántos mostrar (20; como máximo, 100)</translation>
    </message>
    <message>
        <source>Summarize a session&apos;s older messages, to free the context window</source>
        <translation>Resumir los mensajes antiguos de una sesión para liberar la ventana de contexto</translation>
    </message>
    <message>
        <source>The session (main)</source>
        <translation>La sesión (main)</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>TAMAÑO</translation>
    </message>
    <message>
        <source>Ready. To use it: wheelhouse config set agents.defaults.model %1</source>
        <translation>Listo. Para usarlo: wheelhouse config set agents.defaults.model %1</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>Comprobando el archivo…</translation>
    </message>
    <message>
        <source>Downloaded %1%</source>
        <translation>Descargado: %1%</translation>
    </message>
    <message>
        <source>A .gguf file</source>
        <translation>Un archivo .gguf</translation>
    </message>
    <message>
        <source>A suggested model, or owner/repository/file.gguf on the hub</source>
        <translation>Un modelo sugerido, o propietario/repositorio/archivo.gguf en el hub</translation>
    </message>
    <message>
        <source>As “local list” shows it</source>
        <translation>Tal como lo muestra “local list”</translation>
    </message>
    <message>
        <source>Run a model on this computer, with no account</source>
        <translation>Ejecutar un modelo en este equipo, sin cuenta</translation>
    </message>
    <message>
        <source>Show your models and the suggested ones</source>
        <translation>Mostrar tus modelos y los sugeridos</translation>
    </message>
    <message>
        <source>Download a model, or go on with that</source>
        <translation>Descargar un modelo o continuar su descarga</translation>
    </message>
    <message>
        <source>Use a model file where it is</source>
        <translation>Usar un archivo de modelo donde está</translation>
    </message>
    <message>
        <source>Delete a download, or forget a file of your own</source>
        <translation>Eliminar una descarga u olvidar un archivo tuyo</translation>
    </message>
    <message>
        <source>Free the memory that a model holds</source>
        <translation>Liberar la memoria que ocupa un modelo</translation>
    </message>
    <message>
        <source>There is no display to open the window on. These work in a terminal:
  wheelhouse onboard            choose a provider and a model
  wheelhouse agent -m &quot;Hello&quot;   talk to the agent
  wheelhouse gateway            run with no window
  wheelhouse --help             list every command
In a checkout, ./run stands for wheelhouse.</source>
        <translation>No hay pantalla donde abrir la ventana. Esto funciona en una terminal:
  wheelhouse onboard            elegir un proveedor y un modelo
  wheelhouse agent -m &quot;Hola&quot;    hablar con el agente
  wheelhouse gateway            ejecutar sin ventana
  wheelhouse --help             listar todos los comandos
En una copia del repositorio, ./run equivale a wheelhouse.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>No se puede iniciar %1: %2.</translation>
    </message>
    <message>
        <source>No node is paired. On the other computer, see: wheelhouse node run --help</source>
        <translation>No hay nodos vinculados. En el otro equipo, consulta: wheelhouse node run --help</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>NODO</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>COMANDOS</translation>
    </message>
    <message>
        <source>%1 offers %2.
To approve that: wheelhouse nodes approve %3</source>
        <translation>%1 ofrece %2.
Para aprobarlo: wheelhouse nodes approve %3</translation>
    </message>
    <message>
        <source>This node has no commands that wait for approval.</source>
        <translation>Este nodo no tiene comandos pendientes de aprobación.</translation>
    </message>
    <message>
        <source>--params must be a JSON object, such as &apos;{&quot;bins&quot;: [&quot;git&quot;]}&apos;.</source>
        <translation>--params debe ser un objeto JSON, como &apos;{&quot;bins&quot;: [&quot;git&quot;]}&apos;.</translation>
    </message>
    <message>
        <source>The node&apos;s name, or the start of its id</source>
        <translation>El nombre del nodo, o el comienzo de su ID</translation>
    </message>
    <message>
        <source>Approve and use the computers that joined this gateway</source>
        <translation>Aprobar y usar los equipos que se unieron a este gateway</translation>
    </message>
    <message>
        <source>Show the nodes, and the commands that wait for approval</source>
        <translation>Mostrar los nodos y los comandos pendientes de aprobación</translation>
    </message>
    <message>
        <source>Approve the commands that a node offers</source>
        <translation>Aprobar los comandos que ofrece un nodo</translation>
    </message>
    <message>
        <source>Approved: %1.</source>
        <translation>Aprobado: %1.</translation>
    </message>
    <message>
        <source>Turn down the commands that a node offers</source>
        <translation>Rechazar los comandos que ofrece un nodo</translation>
    </message>
    <message>
        <source>Rejected its offer of: %1.</source>
        <translation>Se rechazó su oferta de: %1.</translation>
    </message>
    <message>
        <source>Disconnect a node and forget it</source>
        <translation>Desconectar un nodo y olvidarlo</translation>
    </message>
    <message>
        <source>Run a command line on a node, with the agent&apos;s rights</source>
        <translation>Ejecutar una línea de comandos en un nodo, con los derechos del agente</translation>
    </message>
    <message>
        <source>A line for bash, in quotes</source>
        <translation>Una línea para bash, entre comillas</translation>
    </message>
    <message>
        <source>The folder on the node (default: its workspace)</source>
        <translation>La carpeta en el nodo (si se omite: su espacio de trabajo)</translation>
    </message>
    <message>
        <source>Send a node one of its commands, and print its answer as JSON</source>
        <translation>Enviar a un nodo uno de sus comandos y mostrar su respuesta en JSON</translation>
    </message>
    <message>
        <source>Such as system.which</source>
        <translation>Como system.which</translation>
    </message>
    <message>
        <source>This computer cannot offer &quot;%1&quot;. It can offer: %2.</source>
        <translation>Este equipo no puede ofrecer &quot;%1&quot;. Puede ofrecer: %2.</translation>
    </message>
    <message>
        <source>Lend this computer to a gateway&apos;s agents</source>
        <translation>Prestar este equipo a los agentes de un gateway</translation>
    </message>
    <message>
        <source>Join a gateway as a node. This computer&apos;s own rules and approvals apply to all that it asks</source>
        <translation>Unirse a un gateway como nodo. Las reglas y aprobaciones de este equipo se aplican a todo lo que pida</translation>
    </message>
    <message>
        <source>The gateway, such as wss://HOST:18789</source>
        <translation>El gateway, como wss://HOST:18789</translation>
    </message>
    <message>
        <source>This node&apos;s name there (default: the host name)</source>
        <translation>El nombre de este nodo allí (si se omite: el nombre de host)</translation>
    </message>
    <message>
        <source>Offer only these, such as system.run,system.which (default: all that work here)</source>
        <translation>Ofrecer solo estos, como system.run,system.which (si se omite: todos los que funcionan aquí)</translation>
    </message>
    <message>
        <source>There is no terminal to ask at. Give --%1.</source>
        <translation>No hay terminal donde preguntar. Indica --%1.</translation>
    </message>
    <message>
        <source>Stopped. No setting was changed.</source>
        <translation>Detenido. No se cambió ningún ajuste.</translation>
    </message>
    <message>
        <source>Number or name [1]:</source>
        <translation>Número o nombre [1]:</translation>
    </message>
    <message>
        <source>%1, running on this computer</source>
        <translation>%1, en ejecución en este equipo</translation>
    </message>
    <message>
        <source>%1, key found</source>
        <translation>%1, clave detectada</translation>
    </message>
    <message>
        <source>A local model, with no account</source>
        <translation>Un modelo local, sin cuenta</translation>
    </message>
    <message>
        <source>Where does your model run?</source>
        <translation>¿Dónde se ejecuta tu modelo?</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Use one of: %2.</source>
        <translation>No existe el proveedor &quot;%1&quot;. Usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>Type an API key</source>
        <translation>Escribir una clave de API</translation>
    </message>
    <message>
        <source>How do you connect?</source>
        <translation>¿Cómo te conectas?</translation>
    </message>
    <message>
        <source>The server&apos;s address, up to and with /v1:</source>
        <translation>La dirección del servidor, hasta /v1 inclusive:</translation>
    </message>
    <message>
        <source>API key (not shown):</source>
        <translation>Clave de API (no se muestra):</translation>
    </message>
    <message>
        <source>How careful should the agent be?</source>
        <translation>¿Cuánta cautela debe tener el agente?</translation>
    </message>
    <message>
        <source>Harmless commands run; anything else asks</source>
        <translation>Los comandos inofensivos se ejecutan; para el resto se pregunta</translation>
    </message>
    <message>
        <source>Every command asks</source>
        <translation>Se pregunta por cada comando</translation>
    </message>
    <message>
        <source>Commands run without asking</source>
        <translation>Los comandos se ejecutan sin preguntar</translation>
    </message>
    <message>
        <source>Connected. Which model?</source>
        <translation>Conectado. ¿Qué modelo?</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>%1 por descargar</translation>
    </message>
    <message>
        <source>Which model? The path of a .gguf file will do too.</source>
        <translation>¿Qué modelo? También sirve la ruta de un archivo .gguf.</translation>
    </message>
    <message>
        <source>The agent now uses %1. Try: wheelhouse agent -m &quot;Hello&quot;</source>
        <translation>El agente ahora usa %1. Prueba: wheelhouse agent -m &quot;Hola&quot;</translation>
    </message>
    <message>
        <source>Choose a provider and a model; asks for what the options leave out</source>
        <translation>Elegir un proveedor y un modelo; pregunta lo que falte en las opciones</translation>
    </message>
    <message>
        <source>Such as anthropic, openai, ollama, gguf or custom</source>
        <translation>Como anthropic, openai, ollama, gguf o custom</translation>
    </message>
    <message>
        <source>The server&apos;s address, if not the usual one</source>
        <translation>La dirección del servidor, si no es la habitual</translation>
    </message>
    <message>
        <source>Read the API key from standard input</source>
        <translation>Leer la clave de API de la entrada estándar</translation>
    </message>
    <message>
        <source>The model&apos;s id at the provider</source>
        <translation>El ID del modelo en el proveedor</translation>
    </message>
    <message>
        <source>careful, balanced (the default) or trusting</source>
        <translation>careful, balanced (predeterminado) o trusting</translation>
    </message>
    <message>
        <source>Nothing waits for an answer.</source>
        <translation>Nada espera respuesta.</translation>
    </message>
    <message>
        <source>--for takes once, session, always, or a time such as 30m or 2h.</source>
        <translation>--for admite once, session, always o un tiempo como 30m o 2h.</translation>
    </message>
    <message>
        <source>The request&apos;s id, from approvals list</source>
        <translation>El ID de la solicitud, según approvals list</translation>
    </message>
    <message>
        <source>See and answer the requests that wait</source>
        <translation>Ver y responder las solicitudes en espera</translation>
    </message>
    <message>
        <source>Show the requests that wait</source>
        <translation>Mostrar las solicitudes en espera</translation>
    </message>
    <message>
        <source>Try a waiting command on a throw-away copy of the workspace</source>
        <translation>Probar un comando en espera en una copia desechable del espacio de trabajo</translation>
    </message>
    <message>
        <source>Allow a request</source>
        <translation>Permitir una solicitud</translation>
    </message>
    <message>
        <source>once (the default), session, always, or a time such as 30m or 2h</source>
        <translation>once (predeterminado), session, always o un tiempo como 30m o 2h</translation>
    </message>
    <message>
        <source>Which rule to save: exact (the default), subcommand, program or folder</source>
        <translation>Qué regla guardar: exact (predeterminada), subcommand, program o folder</translation>
    </message>
    <message>
        <source>Run this command in its place</source>
        <translation>Ejecutar este comando en su lugar</translation>
    </message>
    <message>
        <source>Deny a request</source>
        <translation>Denegar una solicitud</translation>
    </message>
    <message>
        <source>Told to the model</source>
        <translation>Se le dice al modelo</translation>
    </message>
    <message>
        <source>Also stop the turn</source>
        <translation>Detener también el turno</translation>
    </message>
    <message>
        <source>Ask what the rules would decide</source>
        <translation>Consultar qué decidirían las reglas</translation>
    </message>
    <message>
        <source>Print the verdict on a command or a tool, and run nothing</source>
        <translation>Mostrar el veredicto sobre un comando o una herramienta, sin ejecutar nada</translation>
    </message>
    <message>
        <source>A line of bash</source>
        <translation>Una línea de bash</translation>
    </message>
    <message>
        <source>A tool&apos;s name</source>
        <translation>El nombre de una herramienta</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Pausar todos los agentes</translation>
    </message>
    <message>
        <source>Let paused agents go on</source>
        <translation>Reanudar los agentes en pausa</translation>
    </message>
    <message>
        <source>Cannot start node: %1. Install Node.js 18 or later.</source>
        <translation>No se puede iniciar node: %1. Instala Node.js 18 o posterior.</translation>
    </message>
    <message>
        <source>The plugin&apos;s folder, if it is not the current one</source>
        <translation>La carpeta del plugin, si no es la actual</translation>
    </message>
    <message>
        <source>The entry file, if it is not the one in package.json</source>
        <translation>El archivo de entrada, si no es el de package.json</translation>
    </message>
    <message>
        <source>Start a new tool plugin in TypeScript</source>
        <translation>Crear un plugin de herramientas en TypeScript</translation>
    </message>
    <message>
        <source>The plugin&apos;s id</source>
        <translation>El ID del plugin</translation>
    </message>
    <message>
        <source>The name that people see</source>
        <translation>El nombre que ve la gente</translation>
    </message>
    <message>
        <source>The folder to make, if it is not named like the id</source>
        <translation>La carpeta que se creará, si no se llama como el ID</translation>
    </message>
    <message>
        <source>Write a tool plugin&apos;s manifest from its entry</source>
        <translation>Generar el manifiesto de un plugin de herramientas a partir de su entrada</translation>
    </message>
    <message>
        <source>Write nothing, and fail if it is out of date</source>
        <translation>No escribir nada y fallar si está desactualizado</translation>
    </message>
    <message>
        <source>Check that a tool plugin&apos;s entry, manifest and package.json agree</source>
        <translation>Comprobar que la entrada, el manifiesto y el package.json de un plugin de herramientas concuerdan</translation>
    </message>
    <message>
        <source>Run a tool plugin&apos;s tests, with nothing installed</source>
        <translation>Ejecutar las pruebas de un plugin de herramientas, sin instalar nada</translation>
    </message>
    <message>
        <source>--input takes a JSON object, such as &apos;{&quot;%1&quot;: &quot;…&quot;}&apos;.</source>
        <translation>--input requiere un objeto JSON, como &apos;{&quot;%1&quot;: &quot;…&quot;}&apos;.</translation>
    </message>
    <message>
        <source>%1 is valid.</source>
        <translation>%1 es válido.</translation>
    </message>
    <message>
        <source>Replace the installed one, and enable it? [y/N] </source>
        <translation>¿Reemplazar el instalado y activarlo? [y/N] </translation>
    </message>
    <message>
        <source>Install and enable it? [y/N] </source>
        <translation>¿Instalarlo y activarlo? [y/N] </translation>
    </message>
    <message>
        <source>Nothing was installed. To install it unasked, add --yes.</source>
        <translation>No se instaló nada. Para instalarlo sin preguntar, añade --yes.</translation>
    </message>
    <message>
        <source>Enable it? [y/N] </source>
        <translation>¿Activarlo? [y/N] </translation>
    </message>
    <message>
        <source>Write each variable or header as NAME=VALUE.</source>
        <translation>Escribe cada variable o encabezado como NOMBRE=VALOR.</translation>
    </message>
    <message>
        <source>Do not ask first</source>
        <translation>No preguntar antes</translation>
    </message>
    <message>
        <source>Install, enable and write plugins</source>
        <translation>Instalar, activar y escribir plugins</translation>
    </message>
    <message>
        <source>List the plugins and MCP servers</source>
        <translation>Listar los plugins y servidores MCP</translation>
    </message>
    <message>
        <source>Show what a plugin runs, its tools and its log</source>
        <translation>Mostrar qué ejecuta un plugin, sus herramientas y su registro</translation>
    </message>
    <message>
        <source>Show what a plugin will run, then install and enable it</source>
        <translation>Mostrar qué ejecutará un plugin, y luego instalarlo y activarlo</translation>
    </message>
    <message>
        <source>A folder, a script, an archive or an npm package</source>
        <translation>Una carpeta, un script, un archivo comprimido o un paquete npm</translation>
    </message>
    <message>
        <source>Let a plugin run, with the files that it has now</source>
        <translation>Permitir que un plugin se ejecute, con los archivos que tiene ahora</translation>
    </message>
    <message>
        <source>Stop a plugin and keep it off</source>
        <translation>Detener un plugin y dejarlo desactivado</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 está desactivado.</translation>
    </message>
    <message>
        <source>Delete an installed plugin or an MCP server, and its settings</source>
        <translation>Eliminar un plugin instalado o un servidor MCP, y sus ajustes</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>Se quitó %1.</translation>
    </message>
    <message>
        <source>Add an MCP server, by its command or its address</source>
        <translation>Añadir un servidor MCP, por su comando o su dirección</translation>
    </message>
    <message>
        <source>A name for it</source>
        <translation>Un nombre para él</translation>
    </message>
    <message>
        <source>The program and its arguments. Double quotes group words</source>
        <translation>El programa y sus argumentos. Las comillas dobles agrupan palabras</translation>
    </message>
    <message>
        <source>Its address, in place of a command</source>
        <translation>Su dirección, en lugar de un comando</translation>
    </message>
    <message>
        <source>A variable for the program, as NAME=VALUE</source>
        <translation>Una variable para el programa, como NOMBRE=VALOR</translation>
    </message>
    <message>
        <source>An HTTP header, as NAME=VALUE</source>
        <translation>Un encabezado HTTP, como NOMBRE=VALOR</translation>
    </message>
    <message>
        <source>The same as plugins list</source>
        <translation>Igual que plugins list</translation>
    </message>
    <message>
        <source>The same as plugins info</source>
        <translation>Igual que plugins info</translation>
    </message>
    <message>
        <source>JSON with a pluginId</source>
        <translation>JSON con un pluginId</translation>
    </message>
    <message>
        <source>Check a plugin&apos;s manifest, without running it</source>
        <translation>Comprobar el manifiesto de un plugin, sin ejecutarlo</translation>
    </message>
    <message>
        <source>JSON with a path</source>
        <translation>JSON con un path</translation>
    </message>
    <message>
        <source>off, changed</source>
        <translation>desactivado, modificado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>on, failing</source>
        <translation>activado, con fallos</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>There are no plugins. To add one, run: wheelhouse plugins install PATH_OR_PACKAGE</source>
        <translation>No hay plugins. Para añadir uno, ejecuta: wheelhouse plugins install RUTA_O_PAQUETE</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Runs on this computer, with your rights</source>
        <translation>Se ejecuta en este equipo, con tus derechos</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Pide</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>%1 is enabled.</source>
        <translation>%1 está activado.</translation>
    </message>
    <message>
        <source>%1 is enabled for sessions in %2.</source>
        <translation>%1 está activado para las sesiones en %2.</translation>
    </message>
    <message>
        <source>The audit found nothing.</source>
        <translation>La auditoría no encontró nada.</translation>
    </message>
    <message>
        <source>Find and fix risky settings</source>
        <translation>Encontrar y corregir ajustes arriesgados</translation>
    </message>
    <message>
        <source>List risky settings and exposed files, each with a fix</source>
        <translation>Listar ajustes arriesgados y archivos expuestos, cada uno con su corrección</translation>
    </message>
    <message>
        <source>Also search the workspaces for secrets and links that lead out</source>
        <translation>Buscar también en los espacios de trabajo secretos y enlaces que lleven fuera</translation>
    </message>
    <message>
        <source>Carry out the fix of one finding</source>
        <translation>Aplicar la corrección de un hallazgo</translation>
    </message>
    <message>
        <source>The finding&apos;s id, from security audit</source>
        <translation>El ID del hallazgo, según security audit</translation>
    </message>
    <message>
        <source>Wheelhouse did not write %1, and leaves it alone. Move it away first.</source>
        <translation>Wheelhouse no escribió %1 y no lo toca. Muévelo primero a otro lugar.</translation>
    </message>
    <message>
        <source>systemctl --user %1 failed: %2
It needs a login session under systemd. With --unit-only, only the unit file changes.</source>
        <translation>systemctl --user %1 falló: %2
Necesita una sesión de usuario bajo systemd. Con --unit-only, solo cambia el archivo de unidad.</translation>
    </message>
    <message>
        <source>Wrote %1. To start it: systemctl --user enable --now %2</source>
        <translation>Se escribió %1. Para iniciarlo: systemctl --user enable --now %2</translation>
    </message>
    <message>
        <source>Wrote %1. The gateway starts now and at each login.
Its log: journalctl --user -u %2
To keep it running after you log out: loginctl enable-linger
It does not see API keys in your shell&apos;s variables. Save them with: wheelhouse onboard</source>
        <translation>Se escribió %1. El gateway se inicia ahora y en cada inicio de sesión.
Su registro: journalctl --user -u %2
Para que siga en ejecución al cerrar sesión: loginctl enable-linger
No ve las claves de API de las variables de tu shell. Guárdalas con: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>No se puede quitar %1: %2.</translation>
    </message>
    <message>
        <source>Removed %1. Your config and sessions stay.</source>
        <translation>Se quitó %1. Tu configuración y tus sesiones se conservan.</translation>
    </message>
    <message>
        <source>The service is not installed.</source>
        <translation>El servicio no está instalado.</translation>
    </message>
    <message>
        <source>Change the unit file, and do not call systemctl</source>
        <translation>Cambiar el archivo de unidad sin llamar a systemctl</translation>
    </message>
    <message>
        <source>Run the gateway as a systemd user service, now and at each login</source>
        <translation>Ejecutar el gateway como servicio de usuario de systemd, ahora y en cada inicio de sesión</translation>
    </message>
    <message>
        <source>Stop that service and remove it</source>
        <translation>Detener ese servicio y quitarlo</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>There are no sessions.</source>
        <translation>No hay sesiones.</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 to 1,000.</source>
        <translation>--limit requiere un número de 1 a 1000.</translation>
    </message>
    <message>
        <source>Older pictures that did not fit: %1</source>
        <translation>Imágenes antiguas que no cupieron: %1</translation>
    </message>
    <message>
        <source>Skipped line %1: %2</source>
        <translation>Se omitió la línea %1: %2</translation>
    </message>
    <message>
        <source>Further lines skipped: %1</source>
        <translation>Otras líneas omitidas: %1</translation>
    </message>
    <message>
        <source>List, search, export and import conversations</source>
        <translation>Listar, buscar, exportar e importar conversaciones</translation>
    </message>
    <message>
        <source>List sessions, the pinned and then the newest first</source>
        <translation>Listar las sesiones: primero las fijadas y luego las más recientes</translation>
    </message>
    <message>
        <source>List the archive instead</source>
        <translation>Listar las archivadas en su lugar</translation>
    </message>
    <message>
        <source>How many; 100 by default</source>
        <translation>Cuántas; 100 si se omite</translation>
    </message>
    <message>
        <source>Print or save a session&apos;s transcript</source>
        <translation>Mostrar o guardar la transcripción de una sesión</translation>
    </message>
    <message>
        <source>The file. By default it is printed</source>
        <translation>El archivo. Si se omite, se muestra en pantalla</translation>
    </message>
    <message>
        <source>jsonl or markdown. By default jsonl, unless the file ends in .md</source>
        <translation>jsonl o markdown. Si se omite, jsonl, salvo que el archivo termine en .md</translation>
    </message>
    <message>
        <source>Make a session of a JSONL transcript, and print its key</source>
        <translation>Crear una sesión a partir de una transcripción JSONL y mostrar su clave</translation>
    </message>
    <message>
        <source>A transcript from Wheelhouse or OpenClaw</source>
        <translation>Una transcripción de Wheelhouse u OpenClaw</translation>
    </message>
    <message>
        <source>Earlier messages are left out. --limit shows more.</source>
        <translation>Se omiten los mensajes anteriores. --limit muestra más.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 up.</source>
        <translation>--limit requiere un número entero a partir de 1.</translation>
    </message>
    <message>
        <source>There is no session %1. Run: wheelhouse sessions list</source>
        <translation>No existe la sesión %1. Ejecuta: wheelhouse sessions list</translation>
    </message>
    <message>
        <source>The session&apos;s name or key</source>
        <translation>El nombre o la clave de la sesión</translation>
    </message>
    <message>
        <source>Print a session&apos;s latest messages</source>
        <translation>Mostrar los últimos mensajes de una sesión</translation>
    </message>
    <message>
        <source>How many (default: 50)</source>
        <translation>Cuántos (si se omite: 50)</translation>
    </message>
    <message>
        <source>Give a session a title</source>
        <translation>Poner título a una sesión</translation>
    </message>
    <message>
        <source>The new title</source>
        <translation>El nuevo título</translation>
    </message>
    <message>
        <source>Renamed.</source>
        <translation>Se renombró.</translation>
    </message>
    <message>
        <source>Stop a session, and remove its messages and tool calls for good</source>
        <translation>Detener una sesión y borrar para siempre sus mensajes y llamadas a herramientas</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Se eliminó.</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>no disponible</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>no elegida</translation>
    </message>
    <message>
        <source>It is not in this agent&apos;s list of skills.</source>
        <translation>No está en la lista de habilidades de este agente.</translation>
    </message>
    <message>
        <source>There are no skills. To add one, save skills/&lt;name&gt;/SKILL.md in the agent&apos;s workspace.</source>
        <translation>No hay habilidades. Para añadir una, guarda skills/&lt;nombre&gt;/SKILL.md en el espacio de trabajo del agente.</translation>
    </message>
    <message>
        <source>%1 To go ahead, add --force.</source>
        <translation>%1 Para continuar, añade --force.</translation>
    </message>
    <message>
        <source>Go ahead? [y/N] </source>
        <translation>¿Continuar? [y/N] </translation>
    </message>
    <message>
        <source>ClawHub has no skill that fits. Try other words.</source>
        <translation>ClawHub no tiene ninguna habilidad que coincida. Prueba con otras palabras.</translation>
    </message>
    <message>
        <source>Installed %1 %2 in %3</source>
        <translation>Se instaló %1 %2 en %3</translation>
    </message>
    <message>
        <source>Updated %1 from %2 to %3</source>
        <translation>Se actualizó %1 de %2 a %3</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>Se omitió %1: %2</translation>
    </message>
    <message>
        <source>  To go ahead: wheelhouse skills update %1 --force</source>
        <translation>  Para continuar: wheelhouse skills update %1 --force</translation>
    </message>
    <message>
        <source>There is nothing to update.</source>
        <translation>No hay nada que actualizar.</translation>
    </message>
    <message>
        <source>Some skills could not be updated.</source>
        <translation>No se pudieron actualizar algunas habilidades.</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Se quitó %1</translation>
    </message>
    <message>
        <source>Sent %1 %2. It shows once ClawHub has checked it.</source>
        <translation>Se envió %1 %2. Aparecerá cuando ClawHub la haya revisado.</translation>
    </message>
    <message>
        <source>Published %1 %2</source>
        <translation>Se publicó %1 %2</translation>
    </message>
    <message>
        <source>Its name on ClawHub: name or @owner/name</source>
        <translation>Su nombre en ClawHub: nombre o @propietario/nombre</translation>
    </message>
    <message>
        <source>Say yes to whatever would be asked</source>
        <translation>Responder que sí a todo lo que se preguntaría</translation>
    </message>
    <message>
        <source>List skills, and get or publish them on ClawHub</source>
        <translation>Listar habilidades, y obtenerlas o publicarlas en ClawHub</translation>
    </message>
    <message>
        <source>List an agent&apos;s skills, with the cause for each that it cannot use</source>
        <translation>Listar las habilidades de un agente, con el motivo de cada una que no puede usar</translation>
    </message>
    <message>
        <source>Search ClawHub</source>
        <translation>Buscar en ClawHub</translation>
    </message>
    <message>
        <source>What the skill should do</source>
        <translation>Lo que debe hacer la habilidad</translation>
    </message>
    <message>
        <source>Install a skill from ClawHub in an agent&apos;s workspace</source>
        <translation>Instalar una habilidad de ClawHub en el espacio de trabajo de un agente</translation>
    </message>
    <message>
        <source>The version (default: the latest)</source>
        <translation>La versión (si se omite: la más reciente)</translation>
    </message>
    <message>
        <source>Update skills that came from ClawHub</source>
        <translation>Actualizar las habilidades que vienen de ClawHub</translation>
    </message>
    <message>
        <source>One skill (default: all)</source>
        <translation>Una habilidad (si se omite: todas)</translation>
    </message>
    <message>
        <source>Remove a skill that came from ClawHub</source>
        <translation>Quitar una habilidad que viene de ClawHub</translation>
    </message>
    <message>
        <source>Publish a skill on ClawHub, under the MIT-0 licence</source>
        <translation>Publicar una habilidad en ClawHub, con la licencia MIT-0</translation>
    </message>
    <message>
        <source>The folder with its SKILL.md</source>
        <translation>La carpeta con su SKILL.md</translation>
    </message>
    <message>
        <source>Such as 1.2.0</source>
        <translation>Como 1.2.0</translation>
    </message>
    <message>
        <source>The name to install it by (default: from the folder&apos;s)</source>
        <translation>El nombre con el que se instala (si se omite: según el de la carpeta)</translation>
    </message>
    <message>
        <source>The name to show (default: the folder&apos;s)</source>
        <translation>El nombre que se muestra (si se omite: el de la carpeta)</translation>
    </message>
    <message>
        <source>Who publishes it (default: you)</source>
        <translation>Quién la publica (si se omite: tú)</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Las novedades</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>running since %1, as process %2</source>
        <translation>en ejecución desde %1, como proceso %2</translation>
    </message>
    <message>
        <source>not running. Open the window, or run: wheelhouse gateway</source>
        <translation>detenido. Abre la ventana o ejecuta: wheelhouse gateway</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>Agente %1</translation>
    </message>
    <message>
        <source>no model yet. Run: wheelhouse onboard</source>
        <translation>aún sin modelo. Ejecuta: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>%1 waiting. Run: wheelhouse approvals list</source>
        <translation>%1 en espera. Ejecuta: wheelhouse approvals list</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>all agents. Run: wheelhouse resume</source>
        <translation>todos los agentes. Ejecuta: wheelhouse resume</translation>
    </message>
    <message>
        <source>Show whether Wheelhouse runs, where its gateway listens, and what waits for you</source>
        <translation>Mostrar si Wheelhouse está en ejecución, dónde escucha su gateway y qué tienes pendiente</translation>
    </message>
    <message>
        <source>Trying it on a throw-away copy of the workspace…</source>
        <translation>Probándolo en una copia desechable del espacio de trabajo…</translation>
    </message>
    <message>
        <source>No preview is available. %1</source>
        <translation>No hay vista previa. %1</translation>
    </message>
    <message>
        <source>&quot;Always&quot; saves a rule for this folder: %1</source>
        <translation>&quot;Siempre&quot; guarda una regla para esta carpeta: %1</translation>
    </message>
    <message>
        <source>[y] once</source>
        <translation>[y] una vez</translation>
    </message>
    <message>
        <source>[n] no</source>
        <translation>[n] no</translation>
    </message>
    <message>
        <source>[a] always</source>
        <translation>[a] siempre</translation>
    </message>
    <message>
        <source>[y] for this session</source>
        <translation>[y] en esta sesión</translation>
    </message>
    <message>
        <source>[o] once</source>
        <translation>[o] una vez</translation>
    </message>
    <message>
        <source>[p] preview</source>
        <translation>[p] vista previa</translation>
    </message>
    <message>
        <source>Allow? %1:</source>
        <translation>¿Permitir? %1:</translation>
    </message>
    <message>
        <source>Waiting for an answer in the window, or from: wheelhouse approvals allow %1</source>
        <translation>Esperando una respuesta en la ventana o de: wheelhouse approvals allow %1</translation>
    </message>
    <message>
        <source>Denied, as there is no terminal, window or gateway to ask.</source>
        <translation>Denegado, porque no hay terminal, ventana ni gateway donde preguntar.</translation>
    </message>
    <message>
        <source>--input takes a JSON object, such as &apos;{&quot;path&quot;: &quot;.&quot;}&apos;. %1</source>
        <translation>--input requiere un objeto JSON, como &apos;{&quot;path&quot;: &quot;.&quot;}&apos;. %1</translation>
    </message>
    <message>
        <source>--filter takes: tools</source>
        <translation>--filter admite: tools</translation>
    </message>
    <message>
        <source>--limit takes a number.</source>
        <translation>--limit requiere un número.</translation>
    </message>
    <message>
        <source>List the tools, or call one</source>
        <translation>Listar las herramientas o llamar a una</translation>
    </message>
    <message>
        <source>List the tools</source>
        <translation>Listar las herramientas</translation>
    </message>
    <message>
        <source>Call a tool with the agent&apos;s rights</source>
        <translation>Llamar a una herramienta con los derechos del agente</translation>
    </message>
    <message>
        <source>The tool, such as read_file</source>
        <translation>La herramienta, como read_file</translation>
    </message>
    <message>
        <source>Its arguments, as a JSON object</source>
        <translation>Sus argumentos, como objeto JSON</translation>
    </message>
    <message>
        <source>Print the latest tool calls</source>
        <translation>Mostrar las últimas llamadas a herramientas</translation>
    </message>
    <message>
        <source>Which log: tools</source>
        <translation>Qué registro: tools</translation>
    </message>
    <message>
        <source>Go on printing calls as they happen</source>
        <translation>Seguir mostrando las llamadas al momento</translation>
    </message>
    <message>
        <source>How many earlier calls (default: 50, at most 1000)</source>
        <translation>Cuántas llamadas anteriores (si se omite: 50; como máximo, 1000)</translation>
    </message>
    <message>
        <source>Its commands are not covered, since %1.</source>
        <translation>Sus comandos no están cubiertos, ya que %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>undone</source>
        <translation>deshecho</translation>
    </message>
    <message>
        <source>This may overwrite other edits:</source>
        <translation>Esto puede sobrescribir otras ediciones:</translation>
    </message>
    <message>
        <source>[k]eep those, [o]verwrite them, or [C]ancel? </source>
        <translation>¿[k] mantenerlas, [o] sobrescribirlas o [C] cancelar? </translation>
    </message>
    <message>
        <source>Nothing was changed. Add --on-conflict keep or --on-conflict overwrite.</source>
        <translation>No se cambió nada. Añade --on-conflict keep o --on-conflict overwrite.</translation>
    </message>
    <message>
        <source>Redo this? [y/N] </source>
        <translation>¿Rehacer esto? [y/N] </translation>
    </message>
    <message>
        <source>Undo this? [y/N] </source>
        <translation>¿Deshacer esto? [y/N] </translation>
    </message>
    <message>
        <source>Nothing was changed. --yes goes ahead unasked.</source>
        <translation>No se cambió nada. --yes continúa sin preguntar.</translation>
    </message>
    <message>
        <source>Could not be put back; mend the cause and run it again:</source>
        <translation>No se pudo restaurar; corrige la causa y vuelve a ejecutarlo:</translation>
    </message>
    <message>
        <source>Kept as they are:</source>
        <translation>Se mantienen como están:</translation>
    </message>
    <message>
        <source>These held other edits:</source>
        <translation>Estos tenían otras ediciones:</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Rehecho.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>Not covered:</source>
        <translation>Sin cubrir:</translation>
    </message>
    <message>
        <source>What that turn&apos;s commands changed could not be undone.</source>
        <translation>No se pudo deshacer lo que cambiaron los comandos de ese turno.</translation>
    </message>
    <message>
        <source>Take back what the session&apos;s last turn did to files</source>
        <translation>Deshacer lo que el último turno de la sesión hizo en los archivos</translation>
    </message>
    <message>
        <source>Bring back what was undone</source>
        <translation>Recuperar lo que se deshizo</translation>
    </message>
    <message>
        <source>Another turn, by its id in --list</source>
        <translation>Otro turno, por su ID en --list</translation>
    </message>
    <message>
        <source>Only this file or folder, by its path in the workspace</source>
        <translation>Solo este archivo o carpeta, por su ruta en el espacio de trabajo</translation>
    </message>
    <message>
        <source>For files with other edits: ask (default), keep or overwrite</source>
        <translation>Para archivos con otras ediciones: ask (predeterminado), keep u overwrite</translation>
    </message>
    <message>
        <source>Only list the turns that changed files</source>
        <translation>Solo listar los turnos que cambiaron archivos</translation>
    </message>
    <message>
        <source>Only show the turn&apos;s changes</source>
        <translation>Solo mostrar los cambios del turno</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>%1 + unknown</source>
        <translation>%1 + desconocido</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Mean ms</source>
        <translation>Media (ms)</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegado</translation>
    </message>
    <message>
        <source>Longest ms</source>
        <translation>Máximo (ms)</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>asks before it goes on</source>
        <translation>pregunta antes de continuar</translation>
    </message>
    <message>
        <source>requests of unknown cost are not counted</source>
        <translation>no se cuentan las solicitudes de costo desconocido</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Nothing was used in these days.</source>
        <translation>No hubo uso en estos días.</translation>
    </message>
    <message>
        <source>Show tokens, cost, tool calls and budgets</source>
        <translation>Mostrar tokens, costo, llamadas a herramientas y presupuestos</translation>
    </message>
    <message>
        <source>How many days, up to today. By default, 30</source>
        <translation>Cuántos días, hasta hoy. Si se omite, 30</translation>
    </message>
    <message>
        <source>Only this agent</source>
        <translation>Solo este agente</translation>
    </message>
    <message>
        <source>The run has not ended.</source>
        <translation>La ejecución no ha terminado.</translation>
    </message>
    <message>
        <source>--approve takes yes or no.</source>
        <translation>--approve admite yes o no.</translation>
    </message>
    <message>
        <source>There are no saved workflows and no runs.</source>
        <translation>No hay flujos de trabajo guardados ni ejecuciones.</translation>
    </message>
    <message>
        <source>Run Lobster workflows and pipelines</source>
        <translation>Ejecutar flujos de trabajo y pipelines de Lobster</translation>
    </message>
    <message>
        <source>Run to the end or to a gate, and print Lobster&apos;s envelope</source>
        <translation>Ejecutar hasta el final o hasta un punto de espera y mostrar el envelope de Lobster</translation>
    </message>
    <message>
        <source>A saved workflow&apos;s name, a file or a pipeline</source>
        <translation>El nombre de un flujo guardado, un archivo o un pipeline</translation>
    </message>
    <message>
        <source>The folder to run in. Default: the workspace</source>
        <translation>La carpeta donde ejecutar. Si se omite: el espacio de trabajo</translation>
    </message>
    <message>
        <source>Answer a gate and go on</source>
        <translation>Responder a un punto de espera y continuar</translation>
    </message>
    <message>
        <source>The gate&apos;s resumeToken</source>
        <translation>El resumeToken del punto de espera</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes o no</translation>
    </message>
    <message>
        <source>The answer to an input gate</source>
        <translation>La respuesta a un punto de espera que pide datos</translation>
    </message>
    <message>
        <source>End a run</source>
        <translation>Terminar una ejecución</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>Su ID</translation>
    </message>
    <message>
        <source>List the saved workflows and the latest runs</source>
        <translation>Listar los flujos guardados y las últimas ejecuciones</translation>
    </message>
    <message>
        <source>The page cannot be served: %1</source>
        <translation>No se puede servir la página: %1</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>A format of QDateTime</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A format of QDateTime</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A format of QDateTime</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm &apos;UTC&apos;</source>
        <comment>A format of QDateTime</comment>
        <translation>d MMM yyyy, HH:mm &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss &apos;UTC&apos;</source>
        <comment>A format of QDateTime</comment>
        <translation>d MMM yyyy, HH:mm:ss &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>Charts cannot be drawn. Install Wheelhouse again. %1</source>
        <translation>No se pueden dibujar gráficos. Reinstala Wheelhouse. %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The config file cannot be read. Your changes wait until it is fixed.</source>
        <translation>No se puede leer el archivo de configuración. Tus cambios esperan hasta que se corrija.</translation>
    </message>
    <message>
        <source>Saved. Type to replace it</source>
        <translation>Guardado. Escribe para reemplazarlo</translation>
    </message>
    <message>
        <source>This was changed or removed elsewhere while you edited it.</source>
        <translation>Esto se cambió o se quitó en otro lugar mientras lo editabas.</translation>
    </message>
    <message>
        <source>This was changed to “%1” elsewhere while you edited it.</source>
        <translation>Esto se cambió a “%1” en otro lugar mientras lo editabas.</translation>
    </message>
    <message>
        <source>This file is not a picture.</source>
        <translation>Este archivo no es una imagen.</translation>
    </message>
    <message>
        <source>The runtime is out of reach.</source>
        <translation>No se puede acceder al entorno de ejecución.</translation>
    </message>
    <message>
        <source>Image: </source>
        <translation>Imagen: </translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>The conversation as it was is in the archive.</source>
        <translation>La conversación quedó archivada tal como estaba.</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer.</source>
        <translation>%1 no es un archivo de este equipo.</translation>
    </message>
    <message>
        <source>%1 was not attached. A message takes %2 files, of %3 MiB together.</source>
        <translation>No se adjuntó %1. Un mensaje admite %2 archivos, con %3 MiB en total.</translation>
    </message>
    <message>
        <source>Messages imported: %L1</source>
        <translation>Mensajes importados: %L1</translation>
    </message>
    <message>
        <source>The file changed around its secrets, so the masks here may stand for other ones now. Copy what you typed, and use the file’s version.</source>
        <translation>El archivo cambió cerca de sus secretos, así que las máscaras de aquí podrían corresponder ahora a otros. Copia lo que escribiste y usa la versión del archivo.</translation>
    </message>
    <message>
        <source>Not saved. Fix the mistakes above first.</source>
        <translation>No se guardó. Corrige primero los errores de arriba.</translation>
    </message>
    <message>
        <source>The sign-in %1 has ended. Sign in again.</source>
        <translation>El inicio de sesión %1 venció. Vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>The provider has asked %1 to wait. Try again in %2 s.</source>
        <translation>El proveedor pidió a %1 que espere. Reintenta en %2 s.</translation>
    </message>
    <message>
        <source>The request was stopped.</source>
        <translation>La solicitud se detuvo.</translation>
    </message>
    <message>
        <source>The provider refused the sign-in %1. Try again, and if that fails too, sign in again.</source>
        <translation>El proveedor rechazó el inicio de sesión %1. Reintenta y, si también falla, vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>Sign in with OpenRouter</source>
        <translation>Iniciar sesión con OpenRouter</translation>
    </message>
    <message>
        <source>Continue with ChatGPT</source>
        <translation>Continuar con ChatGPT</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>%1 does not accept this sign-in. Sign in again.</source>
        <translation>%1 no acepta este inicio de sesión. Vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>%1 gave no answer about the sign-in. Check your connection.</source>
        <translation>%1 no respondió sobre el inicio de sesión. Revisa tu conexión.</translation>
    </message>
    <message>
        <source>%1 gave no token (%2). Try again later.</source>
        <translation>%1 no dio ningún token (%2). Reintenta más tarde.</translation>
    </message>
    <message>
        <source>The sign-in service sent no token. Try again later.</source>
        <translation>El servicio de inicio de sesión no envió ningún token. Reintenta más tarde.</translation>
    </message>
    <message>
        <source>%1 is damaged. Repair it, or move it away and sign in again.</source>
        <translation>%1 está dañado. Repáralo, o muévelo a otro lugar y vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Wheelhouse.</source>
        <translation>Puedes cerrar esta página y volver a Wheelhouse.</translation>
    </message>
    <message>
        <source>Wheelhouse is not waiting for this sign-in.</source>
        <translation>Wheelhouse no está esperando este inicio de sesión.</translation>
    </message>
    <message>
        <source>The browser did not come back in time. Sign in again.</source>
        <translation>El navegador no respondió a tiempo. Vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>No port could be opened for the browser: %1</source>
        <translation>No se pudo abrir ningún puerto para el navegador: %1</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>Se canceló el inicio de sesión.</translation>
    </message>
    <message>
        <source>The sign-in was not allowed (%1). Try again, or use an API key.</source>
        <translation>No se permitió el inicio de sesión (%1). Reintenta o usa una clave de API.</translation>
    </message>
    <message>
        <source>OpenAI did not register Wheelhouse for this profile. Sign in again under another profile name.</source>
        <translation>OpenAI no registró Wheelhouse para este perfil. Vuelve a iniciar sesión con otro nombre de perfil.</translation>
    </message>
    <message>
        <source>The answer belongs to another sign-in. Sign in again.</source>
        <translation>La respuesta corresponde a otro inicio de sesión. Vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>Wheelhouse was not allowed to use your ChatGPT plan. Sign in again and allow that, or use an API key.</source>
        <translation>No se permitió a Wheelhouse usar tu plan de ChatGPT. Vuelve a iniciar sesión y permítelo, o usa una clave de API.</translation>
    </message>
    <message>
        <source>The profile %1 could not be used, so this turn goes on with %2. %3</source>
        <translation>No se pudo usar el perfil %1, así que este turno continúa con %2. %3</translation>
    </message>
    <message>
        <source>This turn waits for %1, then goes on. %2</source>
        <translation>Este turno espera a %1 y luego continúa. %2</translation>
    </message>
    <message>
        <source>%1 could not answer, so this turn goes on with %2. %3</source>
        <translation>%1 no pudo responder, así que este turno continúa con %2. %3</translation>
    </message>
    <message>
        <source>The first model</source>
        <translation>El primer modelo</translation>
    </message>
    <message>
        <source>The model made the same %1 call %2 times in a row, so it was stopped. Tell it what to do differently, or choose a stronger model.</source>
        <translation>El modelo hizo la misma llamada a %1 %2 veces seguidas, así que se detuvo. Dile qué debe cambiar o elige un modelo más potente.</translation>
    </message>
    <message>
        <source>The model has made %1 tool calls in this turn. If it is on the right track, retry to let it go on.</source>
        <translation>El modelo ha hecho %1 llamadas a herramientas en este turno. Si va por buen camino, reintenta para que continúe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a session key. Use a name, or agent:&lt;agent&gt;:&lt;name&gt;, of at most %2 characters.</source>
        <translation>&quot;%1&quot; no es una clave de sesión. Usa un nombre, o agent:&lt;agente&gt;:&lt;nombre&gt;, de %2 caracteres como máximo.</translation>
    </message>
    <message>
        <source>There is no session &quot;%1&quot;.</source>
        <translation>No existe la sesión &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This session&apos;s folder, %1, no longer exists. Put it back, or start a new session.</source>
        <translation>La carpeta de esta sesión, %1, ya no existe. Restáurala o empieza una sesión nueva.</translation>
    </message>
    <message>
        <source>Summarizing was stopped.</source>
        <translation>Se detuvo el resumen.</translation>
    </message>
    <message>
        <source>The model wrote no summary. Try again, or choose another model.</source>
        <translation>El modelo no escribió ningún resumen. Reintenta o elige otro modelo.</translation>
    </message>
    <message>
        <source>Ground rules</source>
        <translation>Reglas básicas</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personalidad</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Folder and date</source>
        <translation>Carpeta y fecha</translation>
    </message>
    <message>
        <source>Wheelhouse stopped during this turn. Retry to go on from here.</source>
        <translation>Wheelhouse se detuvo durante este turno. Reintenta para continuar desde aquí.</translation>
    </message>
    <message>
        <source>This idempotency key belongs to another message. Use a new one for each.</source>
        <translation>Esta clave de idempotencia pertenece a otro mensaje. Usa una nueva para cada uno.</translation>
    </message>
    <message>
        <source>%1 messages already wait in this session. Let it catch up, or stop it.</source>
        <translation>Ya hay %1 mensajes en espera en esta sesión. Deja que se ponga al día o detenla.</translation>
    </message>
    <message>
        <source>restart the gateway</source>
        <translation>reiniciar el gateway</translation>
    </message>
    <message>
        <source>Read the config again and reopen the port</source>
        <translation>Volver a leer la configuración y reabrir el puerto</translation>
    </message>
    <message>
        <source>disconnects every client and node</source>
        <translation>desconecta todos los clientes y nodos</translation>
    </message>
    <message>
        <source>change the config</source>
        <translation>cambiar la configuración</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>settings decide what agents may do</source>
        <translation>los ajustes deciden lo que pueden hacer los agentes</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping. Try again in a moment.</source>
        <translation>Wheelhouse se está deteniendo. Reintenta en un momento.</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Programador</translation>
    </message>
    <message>
        <source>Reads and changes code, and runs builds and tests.</source>
        <translation>Lee y modifica código, y ejecuta compilaciones y pruebas.</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>Investigador</translation>
    </message>
    <message>
        <source>Reads sources and writes up what they say. Runs no commands.</source>
        <translation>Lee fuentes y redacta lo que dicen. No ejecuta comandos.</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Reads files and explains them. Changes nothing and runs nothing.</source>
        <translation>Lee archivos y los explica. No cambia ni ejecuta nada.</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Asistente</translation>
    </message>
    <message>
        <source>Helps with anything, with all the usual tools.</source>
        <translation>Ayuda con todo, con las herramientas habituales.</translation>
    </message>
    <message>
        <source>The last agent stays. Add another one first.</source>
        <translation>El último agente no se puede eliminar. Añade otro primero.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id. Use up to %2 letters, digits, - and _, such as &quot;%3&quot;.</source>
        <translation>&quot;%1&quot; no puede ser un ID. Usa hasta %2 letras, dígitos, - y _, como &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>There is an agent &quot;%1&quot; already. Choose another id.</source>
        <translation>Ya existe un agente &quot;%1&quot;. Elige otro ID.</translation>
    </message>
    <message>
        <source>Give the agent a name.</source>
        <translation>Ponle un nombre al agente.</translation>
    </message>
    <message>
        <source>There is no template &quot;%1&quot;. Use one of: %2.</source>
        <translation>No existe la plantilla &quot;%1&quot;. Usa una de estas: %2.</translation>
    </message>
    <message>
        <source>Name a model as provider/model.</source>
        <translation>Indica el modelo como proveedor/modelo.</translation>
    </message>
    <message>
        <source>Deleting an agent never deletes its files. Leave out &quot;deleteFiles&quot;.</source>
        <translation>Al eliminar un agente nunca se borran sus archivos. Omite &quot;deleteFiles&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a bootstrap file. Use one of: %2.</source>
        <translation>&quot;%1&quot; no es un archivo de arranque. Usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the workspace, so the model is not given it. Put a file in its place.</source>
        <translation>%1 es un enlace que lleva fuera del espacio de trabajo, así que no se envía al modelo. Pon un archivo en su lugar.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, and editing it here would damage it. Convert it first.</source>
        <translation>%1 no es texto UTF-8, y editarlo aquí lo dañaría. Conviértelo primero.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Load it again, then repeat the change.</source>
        <translation>%1 cambió desde que se leyó. Vuelve a cargarlo y repite el cambio.</translation>
    </message>
    <message>
        <source>A bootstrap file may hold at most 1 MiB. Shorten it.</source>
        <translation>Un archivo de arranque puede ocupar 1 MiB como máximo. Acórtalo.</translation>
    </message>
    <message>
        <source>Only a command can be edited, and it is then allowed once.</source>
        <translation>Solo se puede editar un comando, y entonces se permite una vez.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for a secret, and an edit would run with those words in its place. Replace them, or allow the command unedited.</source>
        <translation>&quot;%1&quot; representa un secreto, y el comando editado se ejecutaría con esas palabras en su lugar. Reemplázalas o permite el comando sin editar.</translation>
    </message>
    <message>
        <source>The edited command may not run: %1.</source>
        <translation>No se permite ejecutar el comando editado: %1.</translation>
    </message>
    <message>
        <source>The decision is allow-once, allow-session, allow-timed, allow-always or deny.</source>
        <translation>La decisión debe ser allow-once, allow-session, allow-timed, allow-always o deny.</translation>
    </message>
    <message>
        <source>The edited command is empty.</source>
        <translation>El comando editado está vacío.</translation>
    </message>
    <message>
        <source>Another backup is being made. Wait for it.</source>
        <translation>Se está haciendo otra copia de seguridad. Espera a que termine.</translation>
    </message>
    <message>
        <source>use a site in the browser</source>
        <translation>usar un sitio en el navegador</translation>
    </message>
    <message>
        <source>can click and fill in forms there</source>
        <translation>puede hacer clic y completar formularios ahí</translation>
    </message>
    <message>
        <source>run a script in a web page</source>
        <translation>ejecutar un script en una página web</translation>
    </message>
    <message>
        <source>a script can send data to any site</source>
        <translation>un script puede enviar datos a cualquier sitio</translation>
    </message>
    <message>
        <source>This canvas item is not a chart.</source>
        <translation>Este elemento del lienzo no es un gráfico.</translation>
    </message>
    <message>
        <source>A live page needs a running window or gateway.</source>
        <translation>Una página en vivo necesita una ventana o un gateway en ejecución.</translation>
    </message>
    <message>
        <source>Only diagrams and pages are shown as pictures.</source>
        <translation>Solo los diagramas y las páginas se muestran como imágenes.</translation>
    </message>
    <message>
        <source>The theme must be light or dark.</source>
        <translation>El tema debe ser light o dark.</translation>
    </message>
    <message>
        <source>This item can be exported only as: %1.</source>
        <translation>Este elemento solo se puede exportar como: %1.</translation>
    </message>
    <message>
        <source>This table is too large for a PNG. Export it as SVG or CSV.</source>
        <translation>Esta tabla es demasiado grande para un PNG. Expórtala como SVG o CSV.</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir una vez</translation>
    </message>
    <message>
        <source>Allow in this session</source>
        <translation>Permitir en esta sesión</translation>
    </message>
    <message>
        <source>run a command</source>
        <translation>ejecutar un comando</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>usar %1</translation>
    </message>
    <message>
        <source>It is too long to show here. Review it in Wheelhouse.</source>
        <translation>Es demasiado largo para mostrarlo aquí. Revísalo en Wheelhouse.</translation>
    </message>
    <message>
        <source>Allowed by %1: %2</source>
        <translation>Permitido por %1: %2</translation>
    </message>
    <message>
        <source>Denied by %1: %2</source>
        <translation>Denegado por %1: %2</translation>
    </message>
    <message>
        <source>No longer waiting: %1</source>
        <translation>Ya no está en espera: %1</translation>
    </message>
    <message>
        <source>This waits for the owner&apos;s approval.</source>
        <translation>Esto espera la aprobación del propietario.</translation>
    </message>
    <message>
        <source>Only the owner can answer requests.</source>
        <translation>Solo el propietario puede responder a las solicitudes.</translation>
    </message>
    <message>
        <source>End the command with one of: %1.</source>
        <translation>Termina el comando con uno de estos: %1.</translation>
    </message>
    <message>
        <source>This request no longer waits: it was answered, stopped or has expired.</source>
        <translation>Esta solicitud ya no está en espera: se respondió, se detuvo o venció.</translation>
    </message>
    <message>
        <source>There is no channel &quot;%1&quot;. Use one of: %2.</source>
        <translation>No existe el canal &quot;%1&quot;. Usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>%1 is not set up. Set channels.%2.%3, or use the Channels panel.</source>
        <translation>%1 no está configurado. Define channels.%2.%3 o usa el panel Canales.</translation>
    </message>
    <message>
        <source>The idempotency key is empty.</source>
        <translation>La clave de idempotencia está vacía.</translation>
    </message>
    <message>
        <source>The attachment&apos;s content must be Base64.</source>
        <translation>El contenido del adjunto debe estar en Base64.</translation>
    </message>
    <message>
        <source>The file %1 could not be sent. %2</source>
        <translation>No se pudo enviar el archivo %1. %2</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>With the file %1</source>
        <translation>Con el archivo %1</translation>
    </message>
    <message>
        <source>send a message</source>
        <translation>enviar un mensaje</translation>
    </message>
    <message>
        <source>a message cannot be taken back</source>
        <translation>un mensaje no se puede retirar</translation>
    </message>
    <message>
        <source>%1 is missing. Install Wheelhouse again.</source>
        <translation>Falta %1. Reinstala Wheelhouse.</translation>
    </message>
    <message>
        <source>Its packages could not be installed. %1</source>
        <translation>No se pudieron instalar sus paquetes. %1</translation>
    </message>
    <message>
        <source>Its files are damaged. Delete %1 and reconnect.</source>
        <translation>Sus archivos están dañados. Elimina %1 y reconecta.</translation>
    </message>
    <message>
        <source>This channel needs Node.js %1 or later, with npm. Install it, or name the program in plugins.node, and reconnect.</source>
        <translation>Este canal necesita Node.js %1 o posterior, con npm. Instálalo, o indica el programa en plugins.node, y reconecta.</translation>
    </message>
    <message>
        <source>The plugin&apos;s answer to “receive” has no list of messages.</source>
        <translation>La respuesta del plugin a “receive” no tiene una lista de mensajes.</translation>
    </message>
    <message>
        <source>The plugin gave a message that lacks its “id”, “chat” or “from”.</source>
        <translation>El plugin dio un mensaje al que le falta “id”, “chat” o “from”.</translation>
    </message>
    <message>
        <source>There is no channel named %1. Install a channel plugin with that id, or remove it from the settings.</source>
        <translation>No hay ningún canal llamado %1. Instala un plugin de canal con ese ID o quítalo de los ajustes.</translation>
    </message>
    <message>
        <source>Have Node.js %1 or later installed, with npm. The channel&apos;s first use downloads its packages.</source>
        <translation>Ten instalado Node.js %1 o posterior, con npm. El canal descarga sus paquetes en el primer uso.</translation>
    </message>
    <message>
        <source>Take a phone with a number just for the agent. It answers everyone who writes to that number, if only with a pairing code.</source>
        <translation>Usa un teléfono con un número solo para el agente. Responde a todo el que escriba a ese número, aunque sea con un código de vinculación.</translation>
    </message>
    <message>
        <source>Turn the channel on. Then open Linked devices in WhatsApp on that phone, and scan the code that appears here.</source>
        <translation>Activa el canal. Luego abre Dispositivos vinculados en WhatsApp en ese teléfono y escanea el código que aparece aquí.</translation>
    </message>
    <message>
        <source>This uses Baileys, an unofficial client. That breaks WhatsApp&apos;s terms, and WhatsApp may ban the number. Do not link one that you cannot afford to lose.</source>
        <translation>Esto usa Baileys, un cliente no oficial. Incumple las condiciones de WhatsApp, que podría bloquear el número. No vincules uno que no puedas permitirte perder.</translation>
    </message>
    <message>
        <source>Create a custom app at open.feishu.cn/app and add the Bot feature. For Lark, also set channels.feishu.domain to “lark”.</source>
        <translation>Crea una app personalizada en open.feishu.cn/app y añade la función Bot. Para Lark, define además channels.feishu.domain como “lark”.</translation>
    </message>
    <message>
        <source>Grant it im:message, im:message.p2p_msg:readonly, im:message.group_at_msg:readonly and im:resource, and publish it.</source>
        <translation>Concédele im:message, im:message.p2p_msg:readonly, im:message.group_at_msg:readonly e im:resource, y publícala.</translation>
    </message>
    <message>
        <source>Copy its app ID and app secret here, and turn the channel on.</source>
        <translation>Copia aquí el ID y el secreto de la app, y activa el canal.</translation>
    </message>
    <message>
        <source>Under Events, choose the persistent connection, add im.message.receive_v1, and publish again.</source>
        <translation>En Events, elige la conexión persistente, añade im.message.receive_v1 y vuelve a publicar.</translation>
    </message>
    <message>
        <source>App ID</source>
        <translation>ID de la app</translation>
    </message>
    <message>
        <source>App secret</source>
        <translation>Secreto de la app</translation>
    </message>
    <message>
        <source>Create an internal app at open-dev.dingtalk.com, and add a robot that receives messages in Stream mode.</source>
        <translation>Crea una app interna en open-dev.dingtalk.com y añade un robot que reciba mensajes en modo Stream.</translation>
    </message>
    <message>
        <source>Grant it qyapi_robot_sendmsg, and publish it.</source>
        <translation>Concédele qyapi_robot_sendmsg y publícala.</translation>
    </message>
    <message>
        <source>Copy its client ID and client secret here.</source>
        <translation>Copia aquí su ID y su secreto de cliente.</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>ID de cliente</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Secreto de cliente</translation>
    </message>
    <message>
        <source>Enable this plugin and fill in its settings, in the Plugins panel.</source>
        <translation>Activa este plugin y completa sus ajustes en el panel Plugins.</translation>
    </message>
    <message>
        <source>Only the owner can use this command.</source>
        <translation>Solo el propietario puede usar este comando.</translation>
    </message>
    <message>
        <source>The files of a message may have %1 MiB together.</source>
        <translation>Los archivos de un mensaje pueden sumar hasta %1 MiB.</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>The session %1 has the owner&apos;s rights, so no chat may use it. Delete it.</source>
        <translation>La sesión %1 tiene los derechos del propietario, así que ningún chat puede usarla. Elimínala.</translation>
    </message>
    <message>
        <source>The answer was interrupted. Send your message again.</source>
        <translation>La respuesta se interrumpió. Vuelve a enviar tu mensaje.</translation>
    </message>
    <message>
        <source>The assistant could not answer. Try again later, or tell its owner.</source>
        <translation>El asistente no pudo responder. Reintenta más tarde o avisa a su propietario.</translation>
    </message>
    <message>
        <source>Nobody with the id %1 is paired on %2.</source>
        <translation>No hay nadie con el ID %1 vinculado en %2.</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (ID %2)</translation>
    </message>
    <message>
        <source>anybody can choose any name, so compare the code with the one they got</source>
        <translation>cualquiera puede elegir cualquier nombre, así que compara el código con el que recibió</translation>
    </message>
    <message>
        <source>they could talk to your agent, but approve nothing</source>
        <translation>podría hablar con tu agente, pero no aprobar nada</translation>
    </message>
    <message>
        <source>pair a new person</source>
        <translation>vincular a una persona nueva</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>This assistant does not know you yet. Give its owner this code within an hour: `%1`</source>
        <translation>Este asistente aún no te conoce. Dale este código a su propietario antes de que pase una hora: `%1`</translation>
    </message>
    <message>
        <source>The owner approves it in Wheelhouse, or with:</source>
        <translation>El propietario lo aprueba en Wheelhouse, o con:</translation>
    </message>
    <message>
        <source>Nobody waits with the code %1. A code lasts an hour; the next message gets a new one.</source>
        <translation>Nadie espera con el código %1. Un código dura una hora; el siguiente mensaje recibe uno nuevo.</translation>
    </message>
    <message>
        <source>You are paired. Send your message again.</source>
        <translation>Vinculación completada. Vuelve a enviar tu mensaje.</translation>
    </message>
    <message>
        <source>No channel is on. Set one up in the Channels panel.</source>
        <translation>No hay ningún canal activado. Configura uno en el panel Canales.</translation>
    </message>
    <message>
        <source>The target is on %1, and not on %2.</source>
        <translation>El destino está en %1, no en %2.</translation>
    </message>
    <message>
        <source>%1 is not on. Set it up in the Channels panel.</source>
        <translation>%1 no está activado. Configúralo en el panel Canales.</translation>
    </message>
    <message>
        <source>No owner is known. Add your user id to channels.%1.owners.</source>
        <translation>No se conoce ningún propietario. Añade tu ID de usuario a channels.%1.owners.</translation>
    </message>
    <message>
        <source>It is unclear who &quot;%1&quot; is. Write it as %2:&lt;id&gt;.</source>
        <translation>No está claro quién es &quot;%1&quot;. Escríbelo como %2:&lt;id&gt;.</translation>
    </message>
    <message>
        <source>A message may have %L1 characters. Send more as a file.</source>
        <translation>Un mensaje puede tener hasta %L1 caracteres. Si es más largo, envíalo como archivo.</translation>
    </message>
    <message>
        <source>%1 takes no files from a bot.</source>
        <translation>%1 no acepta archivos de un bot.</translation>
    </message>
    <message>
        <source>%1 (fork)</source>
        <translation>%1 (bifurcación)</translation>
    </message>
    <message>
        <source>A turn is under way. Stop it, or wait for its end.</source>
        <translation>Hay un turno en curso. Detenlo o espera a que termine.</translation>
    </message>
    <message>
        <source>There is no message of yours at that place.</source>
        <translation>No hay ningún mensaje tuyo en esa posición.</translation>
    </message>
    <message>
        <source>No model is chosen.</source>
        <translation>No hay ningún modelo elegido.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>Reasoning: %1</source>
        <translation>Razonamiento: %1</translation>
    </message>
    <message>
        <source>the agent&apos;s default</source>
        <translation>el predeterminado del agente</translation>
    </message>
    <message>
        <source>Started afresh. The earlier conversation is in the archive.</source>
        <translation>Se empezó de cero. La conversación anterior quedó archivada.</translation>
    </message>
    <message>
        <source>This session is new already.</source>
        <translation>Esta sesión ya es nueva.</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>No hay nada en ejecución.</translation>
    </message>
    <message>
        <source>Not sent: %1</source>
        <translation>No enviado: %1</translation>
    </message>
    <message>
        <source>%1 is idle.</source>
        <translation>%1 está inactivo.</translation>
    </message>
    <message>
        <source>%1 waits for an approval.</source>
        <translation>%1 espera una aprobación.</translation>
    </message>
    <message>
        <source>%1 is working.</source>
        <translation>%1 está trabajando.</translation>
    </message>
    <message>
        <source>Messages: %L1</source>
        <translation>Mensajes: %L1</translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out</source>
        <translation>Tokens: %L1 de entrada, %L2 de salida</translation>
    </message>
    <message>
        <source>The earlier messages are now a summary for the model.</source>
        <translation>Los mensajes anteriores son ahora un resumen para el modelo.</translation>
    </message>
    <message>
        <source>There is nothing to compact yet.</source>
        <translation>Aún no hay nada que compactar.</translation>
    </message>
    <message>
        <source>Start afresh, and archive this conversation</source>
        <translation>Empezar de cero y archivar esta conversación</translation>
    </message>
    <message>
        <source>Stop the turn and its commands</source>
        <translation>Detener el turno y sus comandos</translation>
    </message>
    <message>
        <source>Show the model, the state and the tokens used</source>
        <translation>Mostrar el modelo, el estado y los tokens usados</translation>
    </message>
    <message>
        <source>Show or set the model: provider/model, or default</source>
        <translation>Mostrar o definir el modelo: proveedor/modelo o default</translation>
    </message>
    <message>
        <source>Show or set the reasoning level: off, low, medium, high, or default</source>
        <translation>Mostrar o definir el nivel de razonamiento: off, low, medium, high o default</translation>
    </message>
    <message>
        <source>Summarize the earlier messages, to make room</source>
        <translation>Resumir los mensajes anteriores para hacer espacio</translation>
    </message>
    <message>
        <source>There is no such command.</source>
        <translation>Ese comando no existe.</translation>
    </message>
    <message>
        <source>The format is markdown or jsonl.</source>
        <translation>El formato debe ser markdown o jsonl.</translation>
    </message>
    <message>
        <source>The export is larger than %1 MiB. Make it on the computer that keeps the session.</source>
        <translation>La exportación supera los %1 MiB. Hazla en el equipo que guarda la sesión.</translation>
    </message>
    <message>
        <source>A transcript may have %1 MiB and %L2 lines. Split it, and import each part.</source>
        <translation>Una transcripción puede tener hasta %1 MiB y %L2 líneas. Divídela e importa cada parte.</translation>
    </message>
    <message>
        <source>The file holds no messages. Choose a JSONL transcript from Wheelhouse or OpenClaw.</source>
        <translation>El archivo no contiene mensajes. Elige una transcripción JSONL de Wheelhouse u OpenClaw.</translation>
    </message>
    <message>
        <source>A message takes up to %1 attachments.</source>
        <translation>Un mensaje admite hasta %1 adjuntos.</translation>
    </message>
    <message>
        <source>The content of &quot;%1&quot; must be Base64.</source>
        <translation>El contenido de &quot;%1&quot; debe estar en Base64.</translation>
    </message>
    <message>
        <source>The attachments of a message may have %1 MiB together. Put larger files in the workspace.</source>
        <translation>Los adjuntos de un mensaje pueden sumar hasta %1 MiB. Pon los archivos más grandes en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>%1 is a link, so attachments cannot be saved there. Rename it.</source>
        <translation>%1 es un enlace, así que no se pueden guardar adjuntos ahí. Cámbiale el nombre.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>El mensaje está vacío.</translation>
    </message>
    <message>
        <source>The message is longer than %L1 characters. Save it as a file for the agent to read.</source>
        <translation>El mensaje supera los %L1 caracteres. Guárdalo como archivo para que el agente lo lea.</translation>
    </message>
    <message>
        <source>An idempotency key has 1 to %1 characters.</source>
        <translation>Una clave de idempotencia tiene de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>Only a turn that failed or was stopped can be retried.</source>
        <translation>Solo se puede reintentar un turno que falló o se detuvo.</translation>
    </message>
    <message>
        <source>Wheelhouse stopped before the turn ended.</source>
        <translation>Wheelhouse se detuvo antes de que terminara el turno.</translation>
    </message>
    <message>
        <source>There is no such turn. Its session may have been deleted.</source>
        <translation>Ese turno no existe. Puede que se haya eliminado su sesión.</translation>
    </message>
    <message>
        <source>Give the path as text or as a list of keys.</source>
        <translation>Indica la ruta como texto o como lista de claves.</translation>
    </message>
    <message>
        <source>The config does not set %1.</source>
        <translation>La configuración no define %1.</translation>
    </message>
    <message>
        <source>One change may hold at most %1 edits.</source>
        <translation>Un cambio puede contener %1 ediciones como máximo.</translation>
    </message>
    <message>
        <source>&quot;raw&quot; must hold a JSON5 object.</source>
        <translation>&quot;raw&quot; debe contener un objeto JSON5.</translation>
    </message>
    <message>
        <source>This version belongs to another config file.</source>
        <translation>Esta versión pertenece a otro archivo de configuración.</translation>
    </message>
    <message>
        <source>%1 is not one of the config&apos;s files.</source>
        <translation>%1 no es uno de los archivos de la configuración.</translation>
    </message>
    <message>
        <source>The only mode is force. A due job runs by itself.</source>
        <translation>El único modo es force. Una tarea se ejecuta sola cuando le toca.</translation>
    </message>
    <message>
        <source>Results go to %1</source>
        <translation>Los resultados van a %1</translation>
    </message>
    <message>
        <source>look at its jobs</source>
        <translation>ver sus tareas</translation>
    </message>
    <message>
        <source>Once: %1</source>
        <translation>Una vez: %1</translation>
    </message>
    <message>
        <source>schedule a job</source>
        <translation>programar una tarea</translation>
    </message>
    <message>
        <source>runs while you are away, with this session&apos;s rights</source>
        <translation>se ejecuta mientras no estás, con los derechos de esta sesión</translation>
    </message>
    <message>
        <source>pause a job</source>
        <translation>pausar una tarea</translation>
    </message>
    <message>
        <source>resume a job</source>
        <translation>reanudar una tarea</translation>
    </message>
    <message>
        <source>remove a job</source>
        <translation>quitar una tarea</translation>
    </message>
    <message>
        <source>run a job now</source>
        <translation>ejecutar una tarea ahora</translation>
    </message>
    <message>
        <source>
[The rest was cut off.]</source>
        <translation>
[Se recortó el resto.]</translation>
    </message>
    <message>
        <source>Its session was deleted.</source>
        <translation>Se eliminó su sesión.</translation>
    </message>
    <message numerus="yes">
        <source>It took over %n seconds.</source>
        <translation>
            <numerusform>Tardó más de %n segundo.</numerusform>
            <numerusform>Tardó más de %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Se detuvo.</translation>
    </message>
    <message>
        <source>The command ended with status %1.</source>
        <translation>El comando terminó con el código %1.</translation>
    </message>
    <message>
        <source>The command did not finish.</source>
        <translation>El comando no terminó.</translation>
    </message>
    <message>
        <source>The workflow was cancelled.</source>
        <translation>Se canceló el flujo de trabajo.</translation>
    </message>
    <message>
        <source>The session was busy until the job was stopped.</source>
        <translation>La sesión estuvo ocupada hasta que se detuvo la tarea.</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>Este dispositivo</translation>
    </message>
    <message>
        <source>This device has no token for that role.</source>
        <translation>Este dispositivo no tiene token para ese rol.</translation>
    </message>
    <message>
        <source>A new token can have fewer scopes, but not more.</source>
        <translation>Un token nuevo puede tener menos ámbitos, pero no más.</translation>
    </message>
    <message>
        <source>No device &quot;%1&quot; is paired.</source>
        <translation>No hay ningún dispositivo &quot;%1&quot; vinculado.</translation>
    </message>
    <message>
        <source>No pairing request &quot;%1&quot; waits. Have the device connect again.</source>
        <translation>No hay ninguna solicitud de vinculación &quot;%1&quot; en espera. Vuelve a conectar el dispositivo.</translation>
    </message>
    <message>
        <source>Too many devices wait to be paired. Try again in five minutes.</source>
        <translation>Hay demasiados dispositivos esperando vincularse. Reintenta en cinco minutos.</translation>
    </message>
    <message>
        <source>Until this is fixed, the agents concerned do nothing unasked.</source>
        <translation>Hasta que se corrija, los agentes afectados no harán nada sin preguntar.</translation>
    </message>
    <message>
        <source>No mistakes in %1.</source>
        <translation>No hay errores en %1.</translation>
    </message>
    <message>
        <source>It has no model.</source>
        <translation>No tiene modelo.</translation>
    </message>
    <message>
        <source>Its model &quot;%1&quot; names no provider.</source>
        <translation>Su modelo &quot;%1&quot; no indica ningún proveedor.</translation>
    </message>
    <message>
        <source>Choose one in the Model panel, or run: wheelhouse onboard</source>
        <translation>Elige uno en el panel Modelo o ejecuta: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Provider %1</source>
        <translation>Proveedor %1</translation>
    </message>
    <message>
        <source>Its address and key are set under %1.</source>
        <translation>Su dirección y su clave se definen en %1.</translation>
    </message>
    <message>
        <source>It answers, and offers the models in use.</source>
        <translation>Responde y ofrece los modelos en uso.</translation>
    </message>
    <message>
        <source>It answers, but does not list %1.</source>
        <translation>Responde, pero su lista no incluye %1.</translation>
    </message>
    <message>
        <source>Check the spelling, or choose another model in the Agents panel.</source>
        <translation>Revisa cómo está escrito o elige otro modelo en el panel Agentes.</translation>
    </message>
    <message>
        <source>Found at %1.</source>
        <translation>Encontrado en %1.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, run: sudo apt install %1</source>
        <translation>En Debian o Ubuntu, ejecuta: sudo apt install %1</translation>
    </message>
    <message>
        <source>Sandbox of %1</source>
        <translation>Sandbox de %1</translation>
    </message>
    <message>
        <source>Until this is fixed, its sandboxed commands are refused.</source>
        <translation>Hasta que se corrija, se rechazan sus comandos en el sandbox.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Fix this before you turn an agent&apos;s sandbox on.</source>
        <translation>Corrige esto antes de activar el sandbox de un agente.</translation>
    </message>
    <message>
        <source>A trial command ran in it.</source>
        <translation>Se ejecutó en él un comando de prueba.</translation>
    </message>
    <message>
        <source>Not found, so secrets stay in a private file and not in the keyring.</source>
        <translation>No se encontró, así que los secretos quedan en un archivo privado y no en el llavero.</translation>
    </message>
    <message>
        <source>There is no session bus, so secrets stay in a private file and not in the keyring.</source>
        <translation>No hay bus de sesión, así que los secretos quedan en un archivo privado y no en el llavero.</translation>
    </message>
    <message>
        <source>To use the keyring, start Wheelhouse from a desktop session.</source>
        <translation>Para usar el llavero, inicia Wheelhouse desde una sesión de escritorio.</translation>
    </message>
    <message>
        <source>The browser tool, Mermaid diagrams and pictures of HTML cannot work.</source>
        <translation>No pueden funcionar la herramienta de navegador, los diagramas Mermaid ni las imágenes de HTML.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 se inicia.</translation>
    </message>
    <message>
        <source>Not found, so agents cannot search in files.</source>
        <translation>No se encontró, así que los agentes no pueden buscar dentro de archivos.</translation>
    </message>
    <message>
        <source>The tour has no model to write a summary.</source>
        <translation>La visita guiada no tiene un modelo que escriba un resumen.</translation>
    </message>
    <message>
        <source>A turn is under way. Wait for it, or stop it.</source>
        <translation>Hay un turno en curso. Espera a que termine o detenlo.</translation>
    </message>
    <message>
        <source>Agents are paused. Resume them first.</source>
        <translation>Los agentes están en pausa. Reanúdalos primero.</translation>
    </message>
    <message>
        <source>%1 has spent its budget: %2. Raise it in the Usage panel.</source>
        <translation>%1 agotó su presupuesto: %2. Auméntalo en el panel Uso.</translation>
    </message>
    <message>
        <source>Give the skill&apos;s folder as an absolute path.</source>
        <translation>Indica la carpeta de la habilidad como ruta absoluta.</translation>
    </message>
    <message>
        <source>This idempotency key belongs to another call. Use a new one for each.</source>
        <translation>Esta clave de idempotencia pertenece a otra llamada. Usa una nueva para cada una.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>un array</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>una cadena</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>Falta &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; debe ser %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its params (%2).</source>
        <translation>&quot;%1&quot; no es uno de sus parámetros (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, 0 or more.</source>
        <translation>&quot;%1&quot; debe ser un número entero, 0 o mayor.</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>No existe el método &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is for clients of the role &quot;%2&quot;.</source>
        <translation>%1 es para clientes con el rol &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>There is no profile %1. “wheelhouse auth list” names them.</source>
        <translation>No existe el perfil %1. “wheelhouse auth list” los muestra.</translation>
    </message>
    <message>
        <source>No sign-in is waiting for this. Start one again.</source>
        <translation>Ningún inicio de sesión espera esto. Empieza otro.</translation>
    </message>
    <message>
        <source>It was saved for %1, which is no longer the provider’s address.</source>
        <translation>Se guardó para %1, que ya no es la dirección del proveedor.</translation>
    </message>
    <message>
        <source>There is no provider “%1”. Add it under models.providers first.</source>
        <translation>No existe el proveedor “%1”. Añádelo primero en models.providers.</translation>
    </message>
    <message>
        <source>Name the profile with one word other than “default”, such as “work”.</source>
        <translation>Nombra el perfil con una sola palabra distinta de “default”, como “trabajo”.</translation>
    </message>
    <message>
        <source>That is not an API key. Copy and enter it again.</source>
        <translation>Eso no es una clave de API. Vuelve a copiarla e introducirla.</translation>
    </message>
    <message>
        <source>%1 is the key in the config or the environment. Remove it there.</source>
        <translation>%1 es la clave de la configuración o del entorno. Quítala allí.</translation>
    </message>
    <message>
        <source>%1 offers no sign-in here. Add an API key, or give models.providers.%1.oauth the https addresses of your own sign-in service.</source>
        <translation>%1 no ofrece inicio de sesión aquí. Añade una clave de API o indica en models.providers.%1.oauth las direcciones https de tu propio servicio de inicio de sesión.</translation>
    </message>
    <message>
        <source>Name a suggested model, or a file on the hub as owner/repository/file.gguf.</source>
        <translation>Indica un modelo sugerido, o un archivo del hub como propietario/repositorio/archivo.gguf.</translation>
    </message>
    <message>
        <source>There is a local model named %1 already. Remove it first.</source>
        <translation>Ya hay un modelo local llamado %1. Quítalo primero.</translation>
    </message>
    <message>
        <source>%1 is being downloaded. Pause that first.</source>
        <translation>%1 se está descargando. Pausa primero la descarga.</translation>
    </message>
    <message>
        <source>There is no local model named %1.</source>
        <translation>No hay ningún modelo local llamado %1.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>No se pudo eliminar %1.</translation>
    </message>
    <message>
        <source>the capture leaves this computer</source>
        <translation>la captura sale de este equipo</translation>
    </message>
    <message>
        <source>tell the gateway %1 which programs are here</source>
        <translation>decirle al gateway %1 qué programas hay aquí</translation>
    </message>
    <message>
        <source>show a notification from the gateway %1</source>
        <translation>mostrar una notificación del gateway %1</translation>
    </message>
    <message>
        <source>open a picture from the gateway %1</source>
        <translation>abrir una imagen del gateway %1</translation>
    </message>
    <message>
        <source>show this screen to the gateway %1</source>
        <translation>mostrar esta pantalla al gateway %1</translation>
    </message>
    <message>
        <source>One picture of the whole screen</source>
        <translation>Una imagen de toda la pantalla</translation>
    </message>
    <message>
        <source>take a photo for the gateway %1</source>
        <translation>tomar una foto para el gateway %1</translation>
    </message>
    <message>
        <source>One photo with this computer&apos;s camera</source>
        <translation>Una foto con la cámara de este equipo</translation>
    </message>
    <message>
        <source>record sound for the gateway %1</source>
        <translation>grabar sonido para el gateway %1</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds from this computer&apos;s microphone</source>
        <translation>
            <numerusform>%n segundo del micrófono de este equipo</numerusform>
            <numerusform>%n segundos del micrófono de este equipo</numerusform>
        </translation>
    </message>
    <message>
        <source>The node %1 says: %2</source>
        <translation>El nodo %1 dice: %2</translation>
    </message>
    <message>
        <source>The answer of the node %1 is not JSON.</source>
        <translation>La respuesta del nodo %1 no es JSON.</translation>
    </message>
    <message>
        <source>The node %1 disconnected before it answered. The command may have run in part or in full, and was not sent again. Check before repeating it.</source>
        <translation>El nodo %1 se desconectó antes de responder. El comando pudo ejecutarse en parte o por completo, y no se reenvió. Compruébalo antes de repetirlo.</translation>
    </message>
    <message>
        <source>The node %1 did not answer in time, and was told to stop.</source>
        <translation>El nodo %1 no respondió a tiempo y se le pidió que se detuviera.</translation>
    </message>
    <message>
        <source>Stopped. The node %1 was told to stop too.</source>
        <translation>Detenido. También se pidió al nodo %1 que se detuviera.</translation>
    </message>
    <message>
        <source>on the node %1</source>
        <translation>en el nodo %1</translation>
    </message>
    <message>
        <source>run a command on the node %1</source>
        <translation>ejecutar un comando en el nodo %1</translation>
    </message>
    <message>
        <source>runs on another computer</source>
        <translation>se ejecuta en otro equipo</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>No existe el comando &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A command with this id is under way.</source>
        <translation>Hay un comando con este ID en curso.</translation>
    </message>
    <message>
        <source>%1 commands are under way. Wait for one to end.</source>
        <translation>Hay %1 comandos en curso. Espera a que termine alguno.</translation>
    </message>
    <message>
        <source>For the gateway %1</source>
        <translation>Para el gateway %1</translation>
    </message>
    <message>
        <source>send a command to the node %1</source>
        <translation>enviar un comando al nodo %1</translation>
    </message>
    <message>
        <source>This command</source>
        <translation>Este comando</translation>
    </message>
    <message>
        <source>Say which node to remove, by its name or id.</source>
        <translation>Indica qué nodo quitar, por su nombre o ID.</translation>
    </message>
    <message>
        <source>The node %1 is not connected. Start it on its computer.</source>
        <translation>El nodo %1 no está conectado. Inícialo en su equipo.</translation>
    </message>
    <message>
        <source>The node %1 does not offer %2. It offers: %3.</source>
        <translation>El nodo %1 no ofrece %2. Ofrece: %3.</translation>
    </message>
    <message>
        <source>%1 is not approved for the node %2. Approve it on the Nodes panel, or with: wheelhouse nodes approve</source>
        <translation>%1 no está aprobado para el nodo %2. Apruébalo en el panel Nodos o con: wheelhouse nodes approve</translation>
    </message>
    <message>
        <source>No node is paired. See: wheelhouse node run --help</source>
        <translation>No hay nodos vinculados. Consulta: wheelhouse node run --help</translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;. The nodes are: %2.</source>
        <translation>No existe el nodo &quot;%1&quot;. Los nodos son: %2.</translation>
    </message>
    <message>
        <source>Say which node, by its name or id: %1.</source>
        <translation>Indica qué nodo, por su nombre o ID: %1.</translation>
    </message>
    <message>
        <source>No request &quot;%1&quot; waits. Have the node connect again.</source>
        <translation>No hay ninguna solicitud &quot;%1&quot; en espera. Vuelve a conectar el nodo.</translation>
    </message>
    <message>
        <source>look for programs on the node %1</source>
        <translation>buscar programas en el nodo %1</translation>
    </message>
    <message>
        <source>show a notification on the node %1</source>
        <translation>mostrar una notificación en el nodo %1</translation>
    </message>
    <message>
        <source>show a canvas item on the node %1</source>
        <translation>mostrar un elemento del lienzo en el nodo %1</translation>
    </message>
    <message>
        <source>use the browser of the node %1</source>
        <translation>usar el navegador del nodo %1</translation>
    </message>
    <message>
        <source>see the screen of the node %1</source>
        <translation>ver la pantalla del nodo %1</translation>
    </message>
    <message>
        <source>take a photo with the node %1</source>
        <translation>tomar una foto con el nodo %1</translation>
    </message>
    <message>
        <source>record sound with the node %1</source>
        <translation>grabar sonido con el nodo %1</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>list the nodes</source>
        <translation>listar los nodos</translation>
    </message>
    <message>
        <source>Other users can open %1</source>
        <translation>Otros usuarios pueden abrir %1</translation>
    </message>
    <message>
        <source>Make it private to you.</source>
        <translation>Limita el acceso a tu usuario.</translation>
    </message>
    <message>
        <source>Other users can change %1</source>
        <translation>Otros usuarios pueden modificar %1</translation>
    </message>
    <message>
        <source>Whoever can change the config can give an agent any right.</source>
        <translation>Quien pueda cambiar la configuración puede dar cualquier derecho a un agente.</translation>
    </message>
    <message>
        <source>Move the config to a folder of your own.</source>
        <translation>Mueve la configuración a una carpeta tuya.</translation>
    </message>
    <message>
        <source>Let only you write to it.</source>
        <translation>Limita la escritura a tu usuario.</translation>
    </message>
    <message>
        <source>It holds your conversations and what tools returned.</source>
        <translation>Contiene tus conversaciones y lo que devolvieron las herramientas.</translation>
    </message>
    <message>
        <source>It holds your saved keys.</source>
        <translation>Contiene tus claves guardadas.</translation>
    </message>
    <message>
        <source>It holds your sign-ins.</source>
        <translation>Contiene tus inicios de sesión.</translation>
    </message>
    <message>
        <source>Whoever has this token can control your agents.</source>
        <translation>Quien tenga este token puede controlar tus agentes.</translation>
    </message>
    <message>
        <source>%1 is written out in the config</source>
        <translation>%1 está escrito tal cual en la configuración</translation>
    </message>
    <message>
        <source>Other users can read %1, so consider replacing the secret.</source>
        <translation>Otros usuarios pueden leer %1, así que conviene reemplazar el secreto.</translation>
    </message>
    <message>
        <source>It goes wherever %1 is copied or shared.</source>
        <translation>Va adondequiera que se copie o comparta %1.</translation>
    </message>
    <message>
        <source>Refer to a variable in its place.</source>
        <translation>Usa en su lugar una referencia a una variable.</translation>
    </message>
    <message>
        <source>Move it to the secret store.</source>
        <translation>Muévelo al almacén de secretos.</translation>
    </message>
    <message>
        <source>It holds the secret for %1.</source>
        <translation>Contiene el secreto de %1.</translation>
    </message>
    <message>
        <source>The gateway&apos;s token is short</source>
        <translation>El token del gateway es corto</translation>
    </message>
    <message>
        <source>It has fewer than %1 characters, and whoever guesses it can control your agents.</source>
        <translation>Tiene menos de %1 caracteres, y quien lo adivine puede controlar tus agentes.</translation>
    </message>
    <message>
        <source>Remove it, so that a random one is made. Clients then need the new token.</source>
        <translation>Quítalo para que se genere uno aleatorio. Los clientes necesitarán el token nuevo.</translation>
    </message>
    <message>
        <source>The key for %1 travels unencrypted</source>
        <translation>La clave de %1 viaja sin cifrar</translation>
    </message>
    <message>
        <source>Conversations with %1 travel unencrypted</source>
        <translation>Las conversaciones con %1 viajan sin cifrar</translation>
    </message>
    <message>
        <source>Anyone on the way to %1 can read plain HTTP, and change the replies.</source>
        <translation>Cualquiera en el camino a %1 puede leer el HTTP sin cifrar y alterar las respuestas.</translation>
    </message>
    <message>
        <source>Use an https address, or a tunnel to this computer.</source>
        <translation>Usa una dirección https o un túnel a este equipo.</translation>
    </message>
    <message>
        <source>%1 runs commands without asking</source>
        <translation>%1 ejecuta comandos sin preguntar</translation>
    </message>
    <message>
        <source>Its exec security is &quot;full&quot;. Any text that it reads can make it run anything that no rule denies.</source>
        <translation>Su seguridad de exec es &quot;full&quot;. Cualquier texto que lea puede hacerle ejecutar todo lo que ninguna regla deniegue.</translation>
    </message>
    <message>
        <source>Ask about commands that no rule allows.</source>
        <translation>Preguntar por los comandos que ninguna regla permite.</translation>
    </message>
    <message>
        <source>Give the agent a folder of its own in the Agents panel.</source>
        <translation>Dale al agente una carpeta propia en el panel Agentes.</translation>
    </message>
    <message>
        <source>The workspace of %1 holds your whole home folder</source>
        <translation>El espacio de trabajo de %1 contiene toda tu carpeta personal</translation>
    </message>
    <message>
        <source>It may read and change files in %1 without asking.</source>
        <translation>Puede leer y modificar archivos de %1 sin preguntar.</translation>
    </message>
    <message>
        <source>The workspace of %1 holds Wheelhouse&apos;s own files</source>
        <translation>El espacio de trabajo de %1 contiene archivos del propio Wheelhouse</translation>
    </message>
    <message>
        <source>The config or the state lies in %1, where an allowed program can reach it without naming it.</source>
        <translation>La configuración o el estado están en %1, donde un programa permitido puede acceder a ellos sin nombrarlos.</translation>
    </message>
    <message>
        <source>The rule “%1” allows any code</source>
        <translation>La regla “%1” permite cualquier código</translation>
    </message>
    <message>
        <source>It stands in %1. Its wildcard lets the agent choose what runs, which gets round every other rule.</source>
        <translation>Está en %1. Su comodín deja que el agente elija qué se ejecuta, lo que elude todas las demás reglas.</translation>
    </message>
    <message>
        <source>Remove the rule, and allow exact commands in its place.</source>
        <translation>Quita la regla y permite comandos exactos en su lugar.</translation>
    </message>
    <message>
        <source>the saved rules of %1</source>
        <translation>las reglas guardadas de %1</translation>
    </message>
    <message>
        <source>The config file is not in force</source>
        <translation>El archivo de configuración no está en vigor</translation>
    </message>
    <message>
        <source>Correct the file, then audit again.</source>
        <translation>Corrige el archivo y vuelve a auditar.</translation>
    </message>
    <message>
        <source>A permission setting has a mistake</source>
        <translation>Un ajuste de permisos tiene un error</translation>
    </message>
    <message>
        <source>Correct it in the config. Until then, nothing runs unasked.</source>
        <translation>Corrígelo en la configuración. Hasta entonces, nada se ejecuta sin preguntar.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Secrets lie in %1</source>
        <translation>Hay secretos en %1</translation>
    </message>
    <message>
        <source>An agent may read these without asking: %1</source>
        <translation>Un agente puede leer esto sin preguntar: %1</translation>
    </message>
    <message>
        <source>Move the keys out of the workspace.</source>
        <translation>Saca las claves del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Links lead out of %1</source>
        <translation>Hay enlaces que llevan fuera de %1</translation>
    </message>
    <message>
        <source>File tools ask before they follow these, but an allowed program does not: %1</source>
        <translation>Las herramientas de archivos preguntan antes de seguirlos, pero un programa permitido no: %1</translation>
    </message>
    <message>
        <source>Remove those that you did not make.</source>
        <translation>Quita los que no hayas creado tú.</translation>
    </message>
    <message>
        <source>Only part of %1 was checked</source>
        <translation>Solo se revisó parte de %1</translation>
    </message>
    <message>
        <source>The audit stops after %L1 entries or 64 MiB.</source>
        <translation>La auditoría se detiene tras %L1 entradas o 64 MiB.</translation>
    </message>
    <message>
        <source>Give the agent a smaller folder, or check the rest yourself.</source>
        <translation>Dale al agente una carpeta más pequeña o revisa tú el resto.</translation>
    </message>
    <message>
        <source>Remove the rule “%1” for %2</source>
        <translation>Quitar la regla “%1” para %2</translation>
    </message>
    <message>
        <source>Ask about “%1” for %2</source>
        <translation>Preguntar por “%1” para %2</translation>
    </message>
    <message>
        <source>Allow “%1” for %2</source>
        <translation>Permitir “%1” para %2</translation>
    </message>
    <message>
        <source>Deny “%1” for %2</source>
        <translation>Denegar “%1” para %2</translation>
    </message>
    <message>
        <source>A rule may have at most %1 characters.</source>
        <translation>Una regla puede tener %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>A rule is one command of fixed words, such as git log *. Write a rule for each command, without variables or redirections.</source>
        <translation>Una regla es un solo comando de palabras fijas, como git log *. Escribe una regla por comando, sin variables ni redirecciones.</translation>
    </message>
    <message>
        <source>A change cannot have this &quot;%1&quot;. Its fields are texts: %2.</source>
        <translation>Un cambio no puede tener este &quot;%1&quot;. Sus campos son textos: %2.</translation>
    </message>
    <message>
        <source>A draft holds at most %1 changes. Save it, then go on.</source>
        <translation>Un borrador admite %1 cambios como máximo. Guárdalo y luego continúa.</translation>
    </message>
    <message>
        <source>The config has no agent named &quot;%1&quot;.</source>
        <translation>La configuración no tiene ningún agente llamado &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of change.</source>
        <translation>&quot;%1&quot; no es un tipo de cambio.</translation>
    </message>
    <message>
        <source>The decision must be allow, ask or deny.</source>
        <translation>La decisión debe ser allow, ask o deny.</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. Use one of: %2.</source>
        <translation>No existe la herramienta &quot;%1&quot;. Usa una de estas: %2.</translation>
    </message>
    <message>
        <source>all agents</source>
        <translation>todos los agentes</translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would now run</source>
        <translation>
            <numerusform>%n llamada que preguntó ahora se ejecutaría</numerusform>
            <numerusform>%n llamadas que preguntaron ahora se ejecutarían</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now run</source>
        <translation>
            <numerusform>%n llamada denegada ahora se ejecutaría</numerusform>
            <numerusform>%n llamadas denegadas ahora se ejecutarían</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now ask</source>
        <translation>
            <numerusform>%n llamada denegada ahora preguntaría</numerusform>
            <numerusform>%n llamadas denegadas ahora preguntarían</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would now ask</source>
        <translation>
            <numerusform>%n llamada ejecutada ahora preguntaría</numerusform>
            <numerusform>%n llamadas ejecutadas ahora preguntarían</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would be denied</source>
        <translation>
            <numerusform>%n llamada ejecutada se denegaría</numerusform>
            <numerusform>%n llamadas ejecutadas se denegarían</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would be denied</source>
        <translation>
            <numerusform>%n llamada que preguntó se denegaría</numerusform>
            <numerusform>%n llamadas que preguntaron se denegarían</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tool profile &quot;%1&quot;.</source>
        <translation>No existe el perfil de herramientas &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is built in. Copy it, and change the copy.</source>
        <translation>El perfil &quot;%1&quot; es integrado. Cópialo y modifica la copia.</translation>
    </message>
    <message>
        <source>Give the profile a name of up to 40 letters, digits, spaces and dashes.</source>
        <translation>Ponle al perfil un nombre de hasta 40 letras, dígitos, espacios y guiones.</translation>
    </message>
    <message>
        <source>There is a profile &quot;%1&quot; already. Choose another name.</source>
        <translation>Ya existe un perfil &quot;%1&quot;. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Create the profile %1</source>
        <translation>Crear el perfil %1</translation>
    </message>
    <message>
        <source>Rename the profile %1 to %2</source>
        <translation>Renombrar el perfil %1 como %2</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is what limits the tools of %2. Choose another profile there first.</source>
        <translation>El perfil &quot;%1&quot; es lo que limita las herramientas de %2. Elige primero otro perfil ahí.</translation>
    </message>
    <message>
        <source>Delete the profile %1</source>
        <translation>Eliminar el perfil %1</translation>
    </message>
    <message>
        <source>Name no profile for %1</source>
        <translation>No usar ningún perfil para %1</translation>
    </message>
    <message>
        <source>Use the profile %1 for %2</source>
        <translation>Usar el perfil %1 para %2</translation>
    </message>
    <message>
        <source>Add %1 to the profile %2</source>
        <translation>Añadir %1 al perfil %2</translation>
    </message>
    <message>
        <source>Take %1 out of the profile %2</source>
        <translation>Quitar %1 del perfil %2</translation>
    </message>
    <message>
        <source>A profile only lists tools, and listing %1 means “%2”. Set “%3” for an agent or for all agents.</source>
        <translation>Un perfil solo lista herramientas, e incluir %1 significa “%2”. Define “%3” para un agente o para todos.</translation>
    </message>
    <message>
        <source>%1 comes with write_file, which can do all that it can. Take write_file out first.</source>
        <translation>%1 viene con write_file, que puede hacer todo lo mismo. Quita primero write_file.</translation>
    </message>
    <message>
        <source>The mode of %1 could not be changed: %2. Ask its owner to.</source>
        <translation>No se pudo cambiar el modo de %1: %2. Pídeselo a su propietario.</translation>
    </message>
    <message>
        <source>No finding with a ready fix has the id &quot;%1&quot;. Audit again to see those that there are.</source>
        <translation>Ningún hallazgo con corrección disponible tiene el ID &quot;%1&quot;. Vuelve a auditar para ver cuáles hay.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2</source>
        <translation>&quot;%1&quot; en %2</translation>
    </message>
    <message>
        <source>%1 stays at “%2”, because %3 holds for all agents and the stricter setting wins. Change that first.</source>
        <translation>%1 sigue en “%2”, porque %3 rige para todos los agentes y prevalece el ajuste más estricto. Cambia eso primero.</translation>
    </message>
    <message>
        <source>%1 stays at “%2”, because of %3. Change that in the config first.</source>
        <translation>%1 sigue en “%2” debido a %3. Cambia eso primero en la configuración.</translation>
    </message>
    <message>
        <source>Ask about %1 for %2</source>
        <translation>Preguntar por %1 para %2</translation>
    </message>
    <message>
        <source>Allow %1 for %2</source>
        <translation>Permitir %1 para %2</translation>
    </message>
    <message>
        <source>Deny %1 for %2</source>
        <translation>Denegar %1 para %2</translation>
    </message>
    <message>
        <source>%1 went missing. Install it again.</source>
        <translation>%1 desapareció. Vuelve a instalarlo.</translation>
    </message>
    <message>
        <source>That download is no longer kept. Start the installation again.</source>
        <translation>Esa descarga ya no se conserva. Vuelve a iniciar la instalación.</translation>
    </message>
    <message>
        <source>Wheelhouse did not install %1, so it leaves its files alone. Disable it, or delete %2.</source>
        <translation>Wheelhouse no instaló %1, así que no toca sus archivos. Desactívalo o elimina %2.</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check its permissions.</source>
        <translation>No se puede eliminar %1. Revisa sus permisos.</translation>
    </message>
    <message>
        <source>The files of %1 have changed since you looked. Look at it again.</source>
        <translation>Los archivos de %1 cambiaron desde que los viste. Vuelve a revisarlo.</translation>
    </message>
    <message>
        <source>Make at most %1 edits at a time.</source>
        <translation>Haz como máximo %1 ediciones a la vez.</translation>
    </message>
    <message>
        <source>Give each edit a path.</source>
        <translation>Indica una ruta para cada edición.</translation>
    </message>
    <message>
        <source>An MCP server has no settings of its own. Change mcp.servers.%1 in the config.</source>
        <translation>Un servidor MCP no tiene ajustes propios. Cambia mcp.servers.%1 en la configuración.</translation>
    </message>
    <message>
        <source>Give the server an id that no plugin has yet.</source>
        <translation>Dale al servidor un ID que aún no tenga ningún plugin.</translation>
    </message>
    <message>
        <source>Give the server either a command or an address.</source>
        <translation>Indica un comando o una dirección para el servidor.</translation>
    </message>
    <message>
        <source>The plugin has no file &quot;%1&quot;.</source>
        <translation>El plugin no tiene el archivo &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Give either a command or a tool to check.</source>
        <translation>Indica un comando o una herramienta para comprobar.</translation>
    </message>
    <message>
        <source>No request with the id %1 is waiting.</source>
        <translation>No hay ninguna solicitud en espera con el ID %1.</translation>
    </message>
    <message>
        <source>Only a command can be previewed.</source>
        <translation>Solo los comandos tienen vista previa.</translation>
    </message>
    <message>
        <source>Too many previews are running. Try again when one has ended.</source>
        <translation>Hay demasiadas vistas previas en curso. Reintenta cuando termine alguna.</translation>
    </message>
    <message>
        <source>That session belongs to another agent.</source>
        <translation>Esa sesión pertenece a otro agente.</translation>
    </message>
    <message>
        <source>A new entry has only a pattern: the words of one command, such as git log *.</source>
        <translation>Una entrada nueva solo tiene un patrón: las palabras de un comando, como git log *.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Leave it out.</source>
        <translation>%1 no se puede cambiar. Omítelo.</translation>
    </message>
    <message>
        <source>Change at most %1 entries at once.</source>
        <translation>Cambia como máximo %1 entradas a la vez.</translation>
    </message>
    <message>
        <source>A rule denies “%1”, or asks about it. Remove that rule first.</source>
        <translation>Una regla deniega “%1” o pregunta por ello. Quita primero esa regla.</translation>
    </message>
    <message>
        <source>The policy has changed. Call exec.approvals.get, and try again.</source>
        <translation>La política cambió. Llama a exec.approvals.get y reintenta.</translation>
    </message>
    <message>
        <source>&quot;file&quot; must have version 1.</source>
        <translation>&quot;file&quot; debe tener la versión 1.</translation>
    </message>
    <message>
        <source>a client asks, and would run this itself</source>
        <translation>lo pide un cliente, que lo ejecutaría por su cuenta</translation>
    </message>
    <message>
        <source>A command has 1 to %L1 characters.</source>
        <translation>Un comando tiene de 1 a %L1 caracteres.</translation>
    </message>
    <message>
        <source>%1 needs the scope %2, which this client lacks. A command that an agent started can only read.</source>
        <translation>%1 requiere el ámbito %2, que este cliente no tiene. Un comando iniciado por un agente solo puede leer.</translation>
    </message>
    <message>
        <source>The origin is owner or channel.</source>
        <translation>El origen debe ser owner o channel.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 no es una carpeta.</translation>
    </message>
    <message>
        <source>The permission mode is read-only, guarded, workspace or null. For more rights than the agent has, change its permissions.</source>
        <translation>El modo de permisos debe ser read-only, guarded, workspace o null. Para tener más derechos que el agente, cambia sus permisos.</translation>
    </message>
    <message>
        <source>Loosening a permission mode needs operator.admin.</source>
        <translation>Relajar un modo de permisos requiere operator.admin.</translation>
    </message>
    <message>
        <source>A session cannot be deleted without its messages.</source>
        <translation>No se puede eliminar una sesión sin sus mensajes.</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Visita guiada</translation>
    </message>
    <message>
        <source>Cannot create %1. Is the disk full?</source>
        <translation>No se puede crear %1. ¿Está lleno el disco?</translation>
    </message>
    <message>
        <source>Show me around.</source>
        <translation>Muéstrame cómo funciona.</translation>
    </message>
    <message>
        <source>A reasoning level is off, minimal, low, medium, high, xhigh, max or adaptive.</source>
        <translation>El nivel de razonamiento debe ser off, minimal, low, medium, high, xhigh, max o adaptive.</translation>
    </message>
    <message>
        <source>Other server</source>
        <translation>Otro servidor</translation>
    </message>
    <message>
        <source>Set care to careful, balanced or trusting.</source>
        <translation>Define care como careful, balanced o trusting.</translation>
    </message>
    <message>
        <source>Choose a provider and one of its models.</source>
        <translation>Elige un proveedor y uno de sus modelos.</translation>
    </message>
    <message>
        <source>There is no such skill. Take one from the list.</source>
        <translation>Esa habilidad no existe. Elige una de la lista.</translation>
    </message>
    <message>
        <source>read another session</source>
        <translation>leer otra sesión</translation>
    </message>
    <message>
        <source>learns what was said there</source>
        <translation>se entera de lo que se dijo ahí</translation>
    </message>
    <message>
        <source>start a sub-agent</source>
        <translation>iniciar un subagente</translation>
    </message>
    <message>
        <source>send a message to %1</source>
        <translation>enviar un mensaje a %1</translation>
    </message>
    <message>
        <source>that session acts with its own rights</source>
        <translation>esa sesión actúa con sus propios derechos</translation>
    </message>
    <message>
        <source>Wheelhouse stopped before the sub-agents ended.</source>
        <translation>Wheelhouse se detuvo antes de que terminaran los subagentes.</translation>
    </message>
    <message>
        <source>No whole output is kept for this call.</source>
        <translation>No se guardó la salida completa de esta llamada.</translation>
    </message>
    <message>
        <source>what happens on another machine</source>
        <translation>lo que ocurra en otro equipo</translation>
    </message>
    <message>
        <source>onConflict takes: ask, keep or overwrite.</source>
        <translation>onConflict admite: ask, keep u overwrite.</translation>
    </message>
    <message>
        <source>paths takes 1 to %1 paths. Leave it out for the whole turn.</source>
        <translation>paths admite de 1 a %1 rutas. Omítelo para abarcar todo el turno.</translation>
    </message>
    <message>
        <source>Ask for 1 to %L1 days, and write dates as YYYY-MM-DD.</source>
        <translation>Pide de 1 a %L1 días y escribe las fechas como AAAA-MM-DD.</translation>
    </message>
    <message>
        <source>read a web page</source>
        <translation>leer una página web</translation>
    </message>
    <message>
        <source>the site sees the whole address</source>
        <translation>el sitio ve la dirección completa</translation>
    </message>
    <message>
        <source>search the web</source>
        <translation>buscar en la web</translation>
    </message>
    <message>
        <source>A workflow&apos;s name has up to 60 letters, digits, - and _.</source>
        <translation>El nombre de un flujo admite hasta 60 letras, dígitos, - y _.</translation>
    </message>
    <message>
        <source>There is no saved workflow &quot;%1&quot;. Save one in Automations, or give a file or a pipeline.</source>
        <translation>No hay ningún flujo guardado &quot;%1&quot;. Guarda uno en Automatización, o indica un archivo o un pipeline.</translation>
    </message>
    <message>
        <source>There is no saved workflow &quot;%1&quot;. There are: %2.</source>
        <translation>No hay ningún flujo guardado &quot;%1&quot;. Existen estos: %2.</translation>
    </message>
    <message>
        <source>There is already a workflow &quot;%1&quot;. Choose another name.</source>
        <translation>Ya existe un flujo &quot;%1&quot;. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The workflow is larger than %1 KiB. Split it up.</source>
        <translation>El flujo supera los %1 KiB. Divídelo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>No se puede eliminar &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>ask a model</source>
        <translation>consultar a un modelo</translation>
    </message>
    <message>
        <source>To run another workflow, use a step with &quot;workflow&quot;.</source>
        <translation>Para ejecutar otro flujo, usa un paso con &quot;workflow&quot;.</translation>
    </message>
    <message>
        <source>Give your answer in Automations, or with: wheelhouse workflow resume</source>
        <translation>Responde en Automatización o con: wheelhouse workflow resume</translation>
    </message>
    <message>
        <source>Allowing it here answers: %1</source>
        <translation>Permitirlo aquí responde: %1</translation>
    </message>
    <message>
        <source>get an answer for a workflow</source>
        <translation>obtener una respuesta para un flujo de trabajo</translation>
    </message>
    <message>
        <source>continue a workflow</source>
        <translation>continuar un flujo de trabajo</translation>
    </message>
    <message>
        <source>It was not approved.</source>
        <translation>No se aprobó.</translation>
    </message>
    <message>
        <source>This gate needs a response in JSON.</source>
        <translation>Este punto de espera necesita una respuesta en JSON.</translation>
    </message>
    <message>
        <source>The response does not fit. %1</source>
        <translation>La respuesta no es válida. %1</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping. The run goes on at its next start.</source>
        <translation>Wheelhouse se está deteniendo. La ejecución continuará cuando vuelva a iniciarse.</translation>
    </message>
    <message numerus="yes">
        <source>[%n more characters are not shown]</source>
        <translation>
            <numerusform>[no se muestra %n carácter más]</numerusform>
            <numerusform>[no se muestran %n caracteres más]</numerusform>
        </translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>The command printed over %1 bytes. Raise maxStdoutBytes.</source>
        <translation>El comando imprimió más de %1 bytes. Sube maxStdoutBytes.</translation>
    </message>
    <message>
        <source>&quot;wait&quot; takes none, gate or end.</source>
        <translation>&quot;wait&quot; admite none, gate o end.</translation>
    </message>
    <message>
        <source>The run took over %1 ms. Raise timeoutMs.</source>
        <translation>La ejecución tardó más de %1 ms. Sube timeoutMs.</translation>
    </message>
    <message>
        <source>This gate takes a yes or a no, not a response.</source>
        <translation>Este punto de espera admite un sí o un no, no una respuesta con datos.</translation>
    </message>
    <message>
        <source>Workflow %1</source>
        <translation>Flujo %1</translation>
    </message>
    <message>
        <source>No workflow waits for this token. See: wheelhouse workflow list</source>
        <translation>Ningún flujo espera este token. Consulta: wheelhouse workflow list</translation>
    </message>
    <message>
        <source>Give a saved workflow&apos;s name, a file, or a pipeline of at most %1 KiB.</source>
        <translation>Indica el nombre de un flujo guardado, un archivo o un pipeline de %1 KiB como máximo.</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object, such as {&quot;city&quot;: &quot;Oslo&quot;}.</source>
        <translation>Los argumentos deben ser un objeto JSON, como {&quot;city&quot;: &quot;Oslo&quot;}.</translation>
    </message>
    <message>
        <source>%1 workflow runs are open. Answer or cancel some first.</source>
        <translation>Hay %1 ejecuciones de flujos abiertas. Responde o cancela algunas primero.</translation>
    </message>
    <message>
        <source>Say whether to approve, or give a response.</source>
        <translation>Indica si se aprueba o da una respuesta.</translation>
    </message>
    <message>
        <source>There is no workflow run &quot;%1&quot;.</source>
        <translation>No existe la ejecución de flujo &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Cannot copy from %1, so nothing was changed: %2. Mend that, then try again.</source>
        <translation>No se puede copiar desde %1, así que no se cambió nada: %2. Corrígelo y reintenta.</translation>
    </message>
    <message>
        <source>The disk that holds %1 did not take the copy.</source>
        <translation>El disco que contiene %1 no admitió la copia.</translation>
    </message>
    <message>
        <source>Cannot make %1. Check its folder&apos;s permissions.</source>
        <translation>No se puede crear %1. Revisa los permisos de su carpeta.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Check its free space and permissions.</source>
        <translation>No se puede escribir en %1: %2. Revisa el espacio libre y los permisos.</translation>
    </message>
    <message>
        <source>%1 must be a new name in a folder that exists. A backup replaces nothing.</source>
        <translation>%1 debe ser un nombre nuevo en una carpeta que exista. Una copia de seguridad no reemplaza nada.</translation>
    </message>
    <message>
        <source>Choose a place outside the state folder, %1.</source>
        <translation>Elige un lugar fuera de la carpeta de estado, %1.</translation>
    </message>
    <message>
        <source>%1 is no backup. Name a folder that `wheelhouse backup create` made.</source>
        <translation>%1 no es una copia de seguridad. Indica una carpeta creada con `wheelhouse backup create`.</translation>
    </message>
    <message>
        <source>The backup lacks %1, so nothing was changed. Use another backup.</source>
        <translation>A la copia de seguridad le falta %1, así que no se cambió nada. Usa otra copia.</translation>
    </message>
    <message>
        <source>The database is damaged, so no backup was made. Quit Wheelhouse, then run `wheelhouse backup restore FOLDER` or `wheelhouse backup set-aside`.</source>
        <translation>La base de datos está dañada, así que no se hizo la copia de seguridad. Cierra Wheelhouse y ejecuta `wheelhouse backup restore CARPETA` o `wheelhouse backup set-aside`.</translation>
    </message>
    <message>
        <source>The backup&apos;s database is damaged, so nothing was changed. Use another backup.</source>
        <translation>La base de datos de la copia de seguridad está dañada, así que no se cambió nada. Usa otra copia.</translation>
    </message>
    <message>
        <source>%1 The restore is not complete: run it again. What it replaced is in %2.</source>
        <translation>%1 La restauración no se completó: vuelve a ejecutarla. Lo que reemplazó está en %2.</translation>
    </message>
    <message>
        <source>There is no database in %1.</source>
        <translation>No hay ninguna base de datos en %1.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 no es un archivo normal.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Invalid JSON at byte %1: %2.</source>
        <translation>JSON no válido en el byte %1: %2.</translation>
    </message>
    <message>
        <source>Expected a JSON object.</source>
        <translation>Se esperaba un objeto JSON.</translation>
    </message>
    <message>
        <source>It is a download, and the browser saves no files.</source>
        <translation>Es una descarga, y el navegador no guarda archivos.</translation>
    </message>
    <message>
        <source>Cannot load %1: %2.</source>
        <translation>No se puede cargar %1: %2.</translation>
    </message>
    <message>
        <source>The page&apos;s answer is too large or too deeply nested.</source>
        <translation>La respuesta de la página es demasiado grande o tiene demasiados niveles.</translation>
    </message>
    <message>
        <source>This needs Chromium or Google Chrome, and neither was found. Install one (on Debian: sudo apt install chromium), or set browser.executablePath.</source>
        <translation>Esto necesita Chromium o Google Chrome, y no se encontró ninguno. Instala uno (en Debian: sudo apt install chromium) o define browser.executablePath.</translation>
    </message>
    <message>
        <source>browser.executablePath names %1, which is not a program. Correct it, or remove it and install Chromium (on Debian: sudo apt install chromium).</source>
        <translation>browser.executablePath indica %1, que no es un programa. Corrígelo, o quítalo e instala Chromium (en Debian: sudo apt install chromium).</translation>
    </message>
    <message>
        <source>Cannot make a folder for Chromium: %1.</source>
        <translation>No se puede crear una carpeta para Chromium: %1.</translation>
    </message>
    <message>
        <source>Chromium ended with code %1. It starts anew when next needed. %2</source>
        <translation>Chromium terminó con el código %1. Se iniciará de nuevo cuando haga falta. %2</translation>
    </message>
    <message>
        <source>Chromium was closed.</source>
        <translation>Chromium se cerró.</translation>
    </message>
    <message>
        <source>The page crashed or was closed.</source>
        <translation>La página falló o se cerró.</translation>
    </message>
    <message>
        <source>The page did not answer in time.</source>
        <translation>La página no respondió a tiempo.</translation>
    </message>
    <message>
        <source>Cannot prepare Chromium&apos;s folder: %1.</source>
        <translation>No se puede preparar la carpeta de Chromium: %1.</translation>
    </message>
    <message>
        <source>Cannot connect to %1:%2: %3.</source>
        <translation>No se puede conectar con %1:%2: %3.</translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation>No se encontró el nombre %1.</translation>
    </message>
    <message>
        <source>Cannot open a port for the browser: %1.</source>
        <translation>No se puede abrir un puerto para el navegador: %1.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Series %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Flowcharts need Graphviz. Install it, as with: sudo apt install graphviz</source>
        <translation>Los diagramas de flujo necesitan Graphviz. Instálalo, por ejemplo con: sudo apt install graphviz</translation>
    </message>
    <message>
        <source>Cannot write a temporary file: %1</source>
        <translation>No se puede escribir un archivo temporal: %1</translation>
    </message>
    <message>
        <source>Graphviz cannot draw this. %1</source>
        <translation>Graphviz no puede dibujar esto. %1</translation>
    </message>
    <message>
        <source>The picture is too large. Leave out its viewport and margin.</source>
        <translation>La imagen es demasiado grande. Omite viewport y margin.</translation>
    </message>
    <message>
        <source>This canvas item does not exist. It may have been deleted.</source>
        <translation>Este elemento del lienzo no existe. Puede que se haya eliminado.</translation>
    </message>
    <message>
        <source>Version %1 of this canvas item is not kept.</source>
        <translation>No se conserva la versión %1 de este elemento del lienzo.</translation>
    </message>
    <message>
        <source>Only an HTML item has a live page.</source>
        <translation>Solo los elementos HTML tienen página en vivo.</translation>
    </message>
    <message>
        <source>Live pages are off. Turn on canvasHost.enabled.</source>
        <translation>Las páginas en vivo están desactivadas. Activa canvasHost.enabled.</translation>
    </message>
    <message>
        <source>The canvas host cannot use port %1 (%2). Set canvasHost.port to a free one.</source>
        <translation>El servidor del lienzo no puede usar el puerto %1 (%2). Pon uno libre en canvasHost.port.</translation>
    </message>
    <message>
        <source>There is no such page. Open it again from the Canvas panel.</source>
        <translation>Esa página no existe. Vuelve a abrirla desde el panel Lienzo.</translation>
    </message>
    <message>
        <source>A Mermaid diagram can have at most %1 characters. Split it up.</source>
        <translation>Un diagrama Mermaid puede tener %1 caracteres como máximo. Divídelo.</translation>
    </message>
    <message>
        <source>Mermaid cannot draw this. %1</source>
        <translation>Mermaid no puede dibujar esto. %1</translation>
    </message>
    <message>
        <source>Create an application at discord.com/developers/applications.</source>
        <translation>Crea una aplicación en discord.com/developers/applications.</translation>
    </message>
    <message>
        <source>Under Bot, turn on Message Content Intent. Choose Reset Token, and copy the token.</source>
        <translation>En Bot, activa Message Content Intent. Elige Reset Token y copia el token.</translation>
    </message>
    <message>
        <source>Under OAuth2, make an address with the scope bot and the permissions View Channels, Send Messages, Send Messages in Threads, Embed Links and Attach Files.</source>
        <translation>En OAuth2, genera una dirección con el ámbito bot y los permisos View Channels, Send Messages, Send Messages in Threads, Embed Links y Attach Files.</translation>
    </message>
    <message>
        <source>Open that address to add the bot to your server, then send the bot a direct message.</source>
        <translation>Abre esa dirección para añadir el bot a tu servidor y luego envíale un mensaje directo.</translation>
    </message>
    <message>
        <source>Bot token</source>
        <translation>Token del bot</translation>
    </message>
    <message>
        <source>The bot may not read messages. In Discord&apos;s Developer Portal, open Bot and turn on Message Content Intent. Then connect again.</source>
        <translation>El bot no tiene permiso para leer mensajes. En el Developer Portal de Discord, abre Bot y activa Message Content Intent. Luego vuelve a conectar.</translation>
    </message>
    <message>
        <source>Discord refuses this kind of connection (code %1). Update Wheelhouse, or use a bot that is in fewer servers.</source>
        <translation>Discord rechaza este tipo de conexión (código %1). Actualiza Wheelhouse o usa un bot que esté en menos servidores.</translation>
    </message>
    <message>
        <source>%1 gave no web address for the file.</source>
        <translation>%1 no dio una dirección web para el archivo.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Se perdió la conexión con %1.</translation>
    </message>
    <message>
        <source>Socket Mode is off. Turn it on in the Slack app&apos;s settings, then connect again.</source>
        <translation>Socket Mode está desactivado. Actívalo en los ajustes de la app de Slack y vuelve a conectar.</translation>
    </message>
    <message>
        <source>This request no longer waits.</source>
        <translation>Esta solicitud ya no está en espera.</translation>
    </message>
    <message>
        <source>is typing…</source>
        <translation>está escribiendo…</translation>
    </message>
    <message>
        <source>Create an app at api.slack.com/apps. Turn on Socket Mode, and copy the app token that it makes.</source>
        <translation>Crea una app en api.slack.com/apps. Activa Socket Mode y copia el token de app que genera.</translation>
    </message>
    <message>
        <source>Under Event Subscriptions, add the bot events message.im, message.mpim, message.channels and message.groups.</source>
        <translation>En Event Subscriptions, añade los eventos de bot message.im, message.mpim, message.channels y message.groups.</translation>
    </message>
    <message>
        <source>Under App Home, allow people to send messages from the Messages tab.</source>
        <translation>En App Home, permite enviar mensajes desde la pestaña Messages.</translation>
    </message>
    <message>
        <source>Install the app to your workspace, and copy the bot token.</source>
        <translation>Instala la app en tu espacio de trabajo y copia el token del bot.</translation>
    </message>
    <message>
        <source>App token (xapp-…)</source>
        <translation>Token de la app (xapp-…)</translation>
    </message>
    <message>
        <source>Bot token (xoxb-…)</source>
        <translation>Token del bot (xoxb-…)</translation>
    </message>
    <message>
        <source>The app lacks the scope %1. Add it and reinstall the app.</source>
        <translation>A la app le falta el ámbito %1. Añádelo y reinstálala.</translation>
    </message>
    <message>
        <source>The bot is not in that channel. Invite it there.</source>
        <translation>El bot no está en ese canal. Invítalo.</translation>
    </message>
    <message>
        <source>Slack does not accept the bot token. Enter the one that starts with xoxb-.</source>
        <translation>Slack no acepta el token del bot. Introduce el que empieza por xoxb-.</translation>
    </message>
    <message>
        <source>Slack does not accept the app token. Enter one that starts with xapp- and has the scope connections:write.</source>
        <translation>Slack no acepta el token de la app. Introduce uno que empiece por xapp- y tenga el ámbito connections:write.</translation>
    </message>
    <message>
        <source>The file is kept outside Slack. Upload a copy.</source>
        <translation>El archivo está guardado fuera de Slack. Sube una copia.</translation>
    </message>
    <message>
        <source>Another program or a webhook takes this bot&apos;s messages. Stop it, or use a bot of its own.</source>
        <translation>Otro programa o un webhook recibe los mensajes de este bot. Detenlo o usa un bot aparte.</translation>
    </message>
    <message>
        <source>In Telegram, write /newbot to @BotFather and choose a name.</source>
        <translation>En Telegram, escribe /newbot a @BotFather y elige un nombre.</translation>
    </message>
    <message>
        <source>Enter the token that it gives you.</source>
        <translation>Introduce el token que te dé.</translation>
    </message>
    <message>
        <source>Write to your bot, and approve the code that it answers with.</source>
        <translation>Escribe a tu bot y aprueba el código con el que responda.</translation>
    </message>
    <message>
        <source>This Zalo bot sends its messages to a webhook. Remove the webhook or use another bot, then connect again.</source>
        <translation>Este bot de Zalo envía sus mensajes a un webhook. Quita el webhook o usa otro bot, y vuelve a conectar.</translation>
    </message>
    <message>
        <source>Sign in at bot.zaloplatforms.com and create a bot.</source>
        <translation>Inicia sesión en bot.zaloplatforms.com y crea un bot.</translation>
    </message>
    <message>
        <source>Copy the bot&apos;s token, and leave its webhook unset.</source>
        <translation>Copia el token del bot y deja su webhook sin definir.</translation>
    </message>
    <message>
        <source>Send the bot a message in Zalo.</source>
        <translation>Envía un mensaje al bot en Zalo.</translation>
    </message>
    <message>
        <source>Wheelhouse stopped while sending this. It may have arrived.</source>
        <translation>Wheelhouse se detuvo mientras enviaba esto. Puede que haya llegado.</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>No hay nada que enviar.</translation>
    </message>
    <message>
        <source>The outbox has no message %1. It may just have been sent.</source>
        <translation>El mensaje %1 no está en la bandeja de salida. Puede que se acabe de enviar.</translation>
    </message>
    <message>
        <source>The answer from %1 is too large.</source>
        <translation>La respuesta de %1 es demasiado grande.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the network.</source>
        <translation>No se puede acceder a %1. Revisa la red.</translation>
    </message>
    <message>
        <source>The connection to %1 ended without an answer.</source>
        <translation>La conexión con %1 terminó sin respuesta.</translation>
    </message>
    <message>
        <source>%1 asks for fewer requests.</source>
        <translation>%1 pide menos solicitudes.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 lo rechazó: %2</translation>
    </message>
    <message>
        <source>%1 does not accept the token. Enter a new one.</source>
        <translation>%1 no acepta el token. Introduce uno nuevo.</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>%1 no está disponible: %2</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and pair this computer again.</source>
        <translation>%1 está dañado. Elimínalo y vuelve a vincular este equipo.</translation>
    </message>
    <message>
        <source>A gateway&apos;s address looks like wss://HOST:18789.</source>
        <translation>La dirección de un gateway tiene la forma wss://HOST:18789.</translation>
    </message>
    <message>
        <source>ws:// would send the token over the network unencrypted. Use wss://, or an SSH tunnel to a port on this computer.</source>
        <translation>ws:// enviaría el token por la red sin cifrar. Usa wss:// o un túnel SSH a un puerto de este equipo.</translation>
    </message>
    <message>
        <source>The gateway at %1 does not answer.</source>
        <translation>El gateway en %1 no responde.</translation>
    </message>
    <message>
        <source>No connection to the gateway at %1: %2.</source>
        <translation>No hay conexión con el gateway en %1: %2.</translation>
    </message>
    <message>
        <source>The gateway&apos;s certificate is not trusted: %1. Its fingerprint is %2. If the gateway&apos;s own status names the same, connect with that fingerprint.</source>
        <translation>El certificado del gateway no es de confianza: %1. Su huella es %2. Si el estado del propio gateway muestra la misma, conecta con esa huella.</translation>
    </message>
    <message>
        <source>The Wheelhouse that this was attached to has stopped. Try again.</source>
        <translation>El Wheelhouse al que esto estaba conectado se detuvo. Reintenta.</translation>
    </message>
    <message>
        <source>Another Wheelhouse holds %1 but does not answer. End that process.</source>
        <translation>Otro Wheelhouse ocupa %1, pero no responde. Termina ese proceso.</translation>
    </message>
    <message>
        <source>Connected to %1, offering: %2.
New commands wait for approval there: on its Nodes panel, or with wheelhouse nodes approve.</source>
        <translation>Conectado a %1, ofreciendo: %2.
Los comandos nuevos esperan aprobación allí: en su panel Nodos o con wheelhouse nodes approve.</translation>
    </message>
    <message>
        <source>The request to pair was rejected, or has lapsed.</source>
        <translation>La solicitud de vinculación se rechazó o venció.</translation>
    </message>
    <message>
        <source>The gateway has removed this node, or changed its token. To join again, start the node with the gateway&apos;s token.</source>
        <translation>El gateway quitó este nodo o cambió su token. Para volver a unirte, inicia el nodo con el token del gateway.</translation>
    </message>
    <message>
        <source>%1 The node keeps trying.</source>
        <translation>%1 El nodo sigue intentándolo.</translation>
    </message>
    <message>
        <source>This node does not offer that command.</source>
        <translation>Este nodo no ofrece ese comando.</translation>
    </message>
    <message>
        <source>cannot be read with certainty as a bash line</source>
        <translation>no se puede interpretar con certeza como línea de bash</translation>
    </message>
    <message>
        <source>writes to a file</source>
        <translation>escribe en un archivo</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>ejecuta %1</translation>
    </message>
    <message>
        <source>This is not available on an OpenClaw gateway. Use OpenClaw&apos;s own tools.</source>
        <translation>Esto no está disponible en un gateway de OpenClaw. Usa las herramientas de OpenClaw.</translation>
    </message>
    <message>
        <source>OpenClaw is set to ask about every command</source>
        <translation>OpenClaw está configurado para preguntar por cada comando</translation>
    </message>
    <message>
        <source>not on OpenClaw&apos;s allowlist</source>
        <translation>no está en la lista de permitidos de OpenClaw</translation>
    </message>
    <message>
        <source>in OpenClaw&apos;s sandbox</source>
        <translation>en el sandbox de OpenClaw</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and add the gateways again.</source>
        <translation>%1 está dañado. Elimínalo y vuelve a añadir los gateways.</translation>
    </message>
    <message>
        <source>Wheelhouse on %1</source>
        <translation>Wheelhouse en %1</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Navegador</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Lets agents use a browser of their own. They ask before each new site.</source>
        <translation>Permite a los agentes usar un navegador propio. Preguntan antes de cada sitio nuevo.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Chromium or Chrome, if it is not found by itself: a name on PATH, or a path. The canvas draws with it too.</source>
        <translation>Chromium o Chrome, si no se detecta solo: un nombre en PATH o una ruta. El lienzo también lo usa para dibujar.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Lets agents run their own JavaScript in a page.</source>
        <translation>Permite a los agentes ejecutar su propio JavaScript en una página.</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Tiempo máximo</translation>
    </message>
    <message>
        <source>How many seconds one action may take.</source>
        <translation>Cuántos segundos puede durar una acción.</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Tiempo de inactividad</translation>
    </message>
    <message>
        <source>After how many seconds without use the browser closes.</source>
        <translation>Tras cuántos segundos sin uso se cierra el navegador.</translation>
    </message>
    <message>
        <source>Canvas host</source>
        <translation>Servidor del lienzo</translation>
    </message>
    <message>
        <source>Live pages</source>
        <translation>Páginas en vivo</translation>
    </message>
    <message>
        <source>Serves the canvas&apos;s HTML items to a browser on this computer.</source>
        <translation>Sirve los elementos HTML del lienzo a un navegador de este equipo.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Opened on loopback when a page is first shown.</source>
        <translation>Se abre en loopback la primera vez que se muestra una página.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>False ignores this group.</source>
        <translation>Si se desactiva, se ignora este grupo.</translation>
    </message>
    <message>
        <source>Needs a mention</source>
        <translation>Requiere mención</translation>
    </message>
    <message>
        <source>False answers every message, and not only those that mention the bot.</source>
        <translation>Si se desactiva, responde a todos los mensajes, no solo a los que mencionan al bot.</translation>
    </message>
    <message>
        <source>Who may talk</source>
        <translation>Quién puede hablar</translation>
    </message>
    <message>
        <source>User ids for this group alone.</source>
        <translation>ID de usuario solo para este grupo.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>A channel that is off never connects.</source>
        <translation>Un canal desactivado nunca se conecta.</translation>
    </message>
    <message>
        <source>For Telegram, Slack and Zalo.</source>
        <translation>Para Telegram, Slack y Zalo.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>For Discord.</source>
        <translation>Para Discord.</translation>
    </message>
    <message>
        <source>App token</source>
        <translation>Token de la app</translation>
    </message>
    <message>
        <source>For Slack.</source>
        <translation>Para Slack.</translation>
    </message>
    <message>
        <source>App id</source>
        <translation>ID de la app</translation>
    </message>
    <message>
        <source>For Feishu.</source>
        <translation>Para Feishu.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Dominio</translation>
    </message>
    <message>
        <source>For Feishu: feishu, or lark outside China.</source>
        <translation>Para Feishu: feishu, o lark fuera de China.</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>ID de cliente</translation>
    </message>
    <message>
        <source>For DingTalk.</source>
        <translation>Para DingTalk.</translation>
    </message>
    <message>
        <source>API address</source>
        <translation>Dirección de la API</translation>
    </message>
    <message>
        <source>Another address for the platform&apos;s API.</source>
        <translation>Otra dirección para la API de la plataforma.</translation>
    </message>
    <message>
        <source>Direct messages</source>
        <translation>Mensajes directos</translation>
    </message>
    <message>
        <source>User ids that need no pairing.</source>
        <translation>ID de usuario que no necesitan vincularse.</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Propietarios</translation>
    </message>
    <message>
        <source>User ids that get approval requests, and may answer them.</source>
        <translation>ID de usuario que reciben las solicitudes de aprobación y pueden responderlas.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Who may talk in groups</source>
        <translation>Quién puede hablar en grupos</translation>
    </message>
    <message>
        <source>User ids. Without this, those who may write to the bot directly.</source>
        <translation>ID de usuario. Si se omite, quienes pueden escribir directamente al bot.</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Por grupo</translation>
    </message>
    <message>
        <source>Groups by id, or * for all.</source>
        <translation>Grupos por ID, o * para todos.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Chat apps by id, such as telegram. The Channels panel sets them up.</source>
        <translation>Apps de chat por ID, como telegram. Se configuran en el panel Canales.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>A person, or a group or channel.</source>
        <translation>Una persona, o un grupo o canal.</translation>
    </message>
    <message>
        <source>The person&apos;s or group&apos;s id, or *.</source>
        <translation>El ID de la persona o del grupo, o *.</translation>
    </message>
    <message>
        <source>Messages from</source>
        <translation>Mensajes de</translation>
    </message>
    <message>
        <source>Such as telegram.</source>
        <translation>Como telegram.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>The id of a Discord server.</source>
        <translation>El ID de un servidor de Discord.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Roles</translation>
    </message>
    <message>
        <source>Not supported: a route that names any matches nobody.</source>
        <translation>No se admite: una ruta que indique alguno no coincide con nadie.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>The id of a Slack team.</source>
        <translation>El ID de un equipo de Slack.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>A channel has one account, so only default and * match.</source>
        <translation>Un canal tiene una sola cuenta, así que solo coinciden default y *.</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Enrutamiento</translation>
    </message>
    <message>
        <source>Which agent answers a chat. The narrowest match wins; with none, the default agent does.</source>
        <translation>Qué agente responde en un chat. Gana la coincidencia más específica; si no hay ninguna, responde el agente predeterminado.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>The id of the agent that answers.</source>
        <translation>El ID del agente que responde.</translation>
    </message>
    <message>
        <source>Chat sessions</source>
        <translation>Sesiones de chat</translation>
    </message>
    <message>
        <source>Long sessions</source>
        <translation>Sesiones largas</translation>
    </message>
    <message>
        <source>Summarize ahead</source>
        <translation>Resumir por adelantado</translation>
    </message>
    <message>
        <source>Summarizes older messages before the context window fills. When off, that waits until the provider refuses a request.</source>
        <translation>Resume los mensajes antiguos antes de que se llene la ventana de contexto. Si se desactiva, espera a que el proveedor rechace una solicitud.</translation>
    </message>
    <message>
        <source>Tokens kept whole</source>
        <translation>Tokens sin resumir</translation>
    </message>
    <message>
        <source>The most tokens of the newest messages that a summary leaves as they are.</source>
        <translation>El máximo de tokens de los mensajes más recientes que un resumen deja intactos.</translation>
    </message>
    <message>
        <source>The config has changed since it was read. Load it again, then repeat the change.</source>
        <translation>La configuración cambió desde que se leyó. Vuelve a cargarla y repite el cambio.</translation>
    </message>
    <message>
        <source>$include takes a file&apos;s path in quotes, or a list of them.</source>
        <translation>$include requiere la ruta de un archivo entre comillas, o una lista de rutas.</translation>
    </message>
    <message>
        <source>%1 lies outside the config&apos;s folder. Move it into %2.</source>
        <translation>%1 está fuera de la carpeta de configuración. Muévelo a %2.</translation>
    </message>
    <message>
        <source>%1 includes itself. Remove this $include.</source>
        <translation>%1 se incluye a sí mismo. Quita este $include.</translation>
    </message>
    <message>
        <source>Includes may be nested at most %1 deep.</source>
        <translation>Las inclusiones pueden anidarse hasta %1 niveles.</translation>
    </message>
    <message>
        <source>A config may have at most %1 includes and 8 MiB in all.</source>
        <translation>Una configuración puede tener como máximo %1 inclusiones y 8 MiB en total.</translation>
    </message>
    <message>
        <source>Keys may stand beside $include only if the file holds an object.</source>
        <translation>Solo puede haber claves junto a $include si el archivo contiene un objeto.</translation>
    </message>
    <message>
        <source>Name a setting.</source>
        <translation>Indica un ajuste.</translation>
    </message>
    <message>
        <source>Name an item of this list by a number from 0 to %1.</source>
        <translation>Indica un elemento de esta lista con un número de 0 a %1.</translation>
    </message>
    <message>
        <source>This is a plain value, so it has no key &quot;%1&quot;.</source>
        <translation>Es un valor simple, así que no tiene la clave &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This value is included in two places. Change it in one of them.</source>
        <translation>Este valor se incluye en dos lugares. Cámbialo en uno de ellos.</translation>
    </message>
    <message>
        <source>It is unclear which saved secret a mask in this list stands for. Change or remove its items one at a time, by their numbers.</source>
        <translation>No está claro a qué secreto guardado corresponde una máscara de esta lista. Cambia o quita sus elementos uno a uno, por su número.</translation>
    </message>
    <message>
        <source>A path may have at most %1 keys.</source>
        <translation>Una ruta puede tener %1 claves como máximo.</translation>
    </message>
    <message>
        <source>The config&apos;s history has no version &quot;%1&quot;.</source>
        <translation>El historial de la configuración no tiene la versión &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is not a path. Join keys with dots, and write a key that holds a dot as [&quot;a.b&quot;].</source>
        <translation>%1 no es una ruta. Une las claves con puntos y escribe las que contengan un punto como [&quot;a.b&quot;].</translation>
    </message>
    <message>
        <source>The name by which the provider knows the model.</source>
        <translation>El nombre con el que el proveedor conoce el modelo.</translation>
    </message>
    <message>
        <source>The name to show.</source>
        <translation>El nombre que se muestra.</translation>
    </message>
    <message>
        <source>Context window</source>
        <translation>Ventana de contexto</translation>
    </message>
    <message>
        <source>How many tokens the model can read.</source>
        <translation>Cuántos tokens puede leer el modelo.</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>Respuesta máxima</translation>
    </message>
    <message>
        <source>The most tokens in one reply.</source>
        <translation>El máximo de tokens en una respuesta.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>What the model takes: text, and image if it can see pictures. Without this, its name decides.</source>
        <translation>Lo que admite el modelo: text, e image si puede ver imágenes. Si se omite, se deduce de su nombre.</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Razona</translation>
    </message>
    <message>
        <source>Whether the model takes a reasoning level. Without this, its name decides.</source>
        <translation>Si el modelo admite un nivel de razonamiento. Si se omite, se deduce de su nombre.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>The protocol that the server speaks. A known vendor needs none.</source>
        <translation>El protocolo que usa el servidor. No hace falta con un proveedor conocido.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Where the provider&apos;s API starts. A known vendor needs none.</source>
        <translation>Dónde empieza la API del proveedor. No hace falta con un proveedor conocido.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>Without one, a known vendor&apos;s usual environment variable is read.</source>
        <translation>Si se omite, se lee la variable de entorno habitual de un proveedor conocido.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Encabezados</translation>
    </message>
    <message>
        <source>Further HTTP headers for each request.</source>
        <translation>Encabezados HTTP adicionales para cada solicitud.</translation>
    </message>
    <message>
        <source>How many seconds the provider may stay silent before the request fails.</source>
        <translation>Cuántos segundos puede estar el proveedor sin responder antes de que falle la solicitud.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>What is known about the provider&apos;s models.</source>
        <translation>Lo que se sabe de los modelos del proveedor.</translation>
    </message>
    <message>
        <source>The model, as provider/model.</source>
        <translation>El modelo, como proveedor/modelo.</translation>
    </message>
    <message>
        <source>Fallbacks</source>
        <translation>Alternativos</translation>
    </message>
    <message>
        <source>Models to try in turn when the one before cannot answer.</source>
        <translation>Modelos que se prueban en orden cuando el anterior no puede responder.</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>How hard the model thinks before it answers. Without this, its provider decides.</source>
        <translation>Cuánto piensa el modelo antes de responder. Si se omite, decide su proveedor.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>The folder in which the agent works. Without one, it gets a folder of its own.</source>
        <translation>La carpeta en la que trabaja el agente. Si se omite, recibe una propia.</translation>
    </message>
    <message>
        <source>Longest bootstrap file</source>
        <translation>Máximo por archivo de arranque</translation>
    </message>
    <message>
        <source>How many characters of one bootstrap file the model sees.</source>
        <translation>Cuántos caracteres de un archivo de arranque ve el modelo.</translation>
    </message>
    <message>
        <source>All bootstrap files</source>
        <translation>Total de archivos de arranque</translation>
    </message>
    <message>
        <source>How many characters of all bootstrap files the model sees.</source>
        <translation>Cuántos caracteres de todos los archivos de arranque ve el modelo.</translation>
    </message>
    <message>
        <source>The names of the skills that the agent may use. Without this, all.</source>
        <translation>Los nombres de las habilidades que puede usar el agente. Si se omite, todas.</translation>
    </message>
    <message>
        <source>Stands in for a missing name.</source>
        <translation>Se usa si falta el nombre.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Emoji</translation>
    </message>
    <message>
        <source>Shown beside the name.</source>
        <translation>Se muestra junto al nombre.</translation>
    </message>
    <message>
        <source>A few words that tell the agent who it is, such as: a patient tutor.</source>
        <translation>Unas palabras que le dicen al agente quién es, como: un tutor paciente.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>No agent is told of a skill that is off.</source>
        <translation>A ningún agente se le informa de una habilidad desactivada.</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>More folders</source>
        <translation>Más carpetas</translation>
    </message>
    <message>
        <source>Further folders to look for skills in.</source>
        <translation>Otras carpetas donde buscar habilidades.</translation>
    </message>
    <message>
        <source>By skill</source>
        <translation>Por habilidad</translation>
    </message>
    <message>
        <source>Settings of single skills, by name.</source>
        <translation>Ajustes de cada habilidad, por nombre.</translation>
    </message>
    <message>
        <source>Default agent</source>
        <translation>Agente predeterminado</translation>
    </message>
    <message>
        <source>Answers when no agent is named. If none is marked: main, else the first.</source>
        <translation>Responde cuando no se indica ningún agente. Si no hay ninguno marcado: main o, si no existe, el primero.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>For all agents</source>
        <translation>Para todos los agentes</translation>
    </message>
    <message>
        <source>The agents by id. Without any, there is one called main.</source>
        <translation>Los agentes por ID. Si no hay ninguno, existe uno llamado main.</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>The services that run models, by id.</source>
        <translation>Los servicios que ejecutan modelos, por ID.</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
    <message>
        <source>Waiting time</source>
        <translation>Tiempo de espera</translation>
    </message>
    <message>
        <source>How many seconds a request waits for you before it counts as denied.</source>
        <translation>Cuántos segundos te espera una solicitud antes de darse por denegada.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light, dark, or as the desktop is set.</source>
        <translation>Claro, oscuro o el del escritorio.</translation>
    </message>
    <message>
        <source>Scheduled jobs</source>
        <translation>Tareas programadas</translation>
    </message>
    <message>
        <source>Run jobs when they are due.</source>
        <translation>Ejecutar las tareas cuando les toque.</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>Tareas simultáneas</translation>
    </message>
    <message>
        <source>Further jobs that are due wait for one of these to end.</source>
        <translation>Las demás tareas pendientes esperan a que termine una de estas.</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Cifrado</translation>
    </message>
    <message>
        <source>Encrypt on this computer too</source>
        <translation>Cifrar también en este equipo</translation>
    </message>
    <message>
        <source>Connections from other computers are always encrypted.</source>
        <translation>Las conexiones desde otros equipos siempre se cifran.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>A PEM file. Without one, the gateway makes its own.</source>
        <translation>Un archivo PEM. Si se omite, el gateway crea el suyo.</translation>
    </message>
    <message>
        <source>The certificate&apos;s key, as a PEM file.</source>
        <translation>La clave del certificado, como archivo PEM.</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Panel web</translation>
    </message>
    <message>
        <source>Serves the dashboard on the gateway&apos;s port.</source>
        <translation>Sirve el panel web en el puerto del gateway.</translation>
    </message>
    <message>
        <source>Other addresses</source>
        <translation>Otras direcciones</translation>
    </message>
    <message>
        <source>Further addresses by which the gateway goes, such as https://agent.example.org. Pages from them may connect.</source>
        <translation>Otras direcciones por las que se conoce al gateway, como https://agent.example.org. Sus páginas pueden conectarse.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Vinculación</translation>
    </message>
    <message>
        <source>Pair local devices unasked</source>
        <translation>Vincular dispositivos locales sin preguntar</translation>
    </message>
    <message>
        <source>Pairs a device on this computer that shows the gateway&apos;s token.</source>
        <translation>Vincula un dispositivo de este equipo que presente el token del gateway.</translation>
    </message>
    <message>
        <source>The port on which clients connect.</source>
        <translation>El puerto al que se conectan los clientes.</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>Escuchar en</translation>
    </message>
    <message>
        <source>The IP address to listen on, for custom.</source>
        <translation>La dirección IP en la que escuchar, para custom.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acceso</translation>
    </message>
    <message>
        <source>What a client must show to connect.</source>
        <translation>Lo que debe presentar un cliente para conectarse.</translation>
    </message>
    <message>
        <source>The value has already ended; check the brackets above.</source>
        <translation>El valor ya terminó; revisa las llaves y los corchetes de arriba.</translation>
    </message>
    <message>
        <source>Values may be nested at most %1 deep.</source>
        <translation>Los valores pueden anidarse hasta %1 niveles.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add the missing %1.</source>
        <translation>Esta llave o corchete no se cierra. Añade el %1 que falta.</translation>
    </message>
    <message>
        <source>Put a comma after the value before it, or close with %1.</source>
        <translation>Pon una coma tras el valor anterior o cierra con %1.</translation>
    </message>
    <message>
        <source>Put a colon after the key, and quotes around a key with spaces or signs.</source>
        <translation>Pon dos puntos tras la clave, y comillas si la clave tiene espacios o signos.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 2 MiB.</source>
        <translation>El texto supera el límite de 2 MiB.</translation>
    </message>
    <message>
        <source>JSON cannot carry this number.</source>
        <translation>JSON no puede representar este número.</translation>
    </message>
    <message>
        <source>Write a key here, or close the object with }.</source>
        <translation>Escribe aquí una clave o cierra el objeto con }.</translation>
    </message>
    <message>
        <source>This text has no closing quote. Add one before the line ends.</source>
        <translation>A este texto le faltan las comillas de cierre. Añádelas antes del final de la línea.</translation>
    </message>
    <message>
        <source>To write a backslash, double it.</source>
        <translation>Para escribir una barra invertida, duplícala.</translation>
    </message>
    <message>
        <source>This escape needs %1 hexadecimal digits. To write a backslash, double it.</source>
        <translation>Este escape necesita %1 dígitos hexadecimales. Para escribir una barra invertida, duplícala.</translation>
    </message>
    <message>
        <source>Write a value here; text goes in straight quotes.</source>
        <translation>Escribe aquí un valor; el texto va entre comillas rectas.</translation>
    </message>
    <message>
        <source>This is not a number, true, false or null. Put text in quotes.</source>
        <translation>Esto no es un número, true, false ni null. Pon el texto entre comillas.</translation>
    </message>
    <message>
        <source>The text ends too early. %1</source>
        <translation>El texto termina antes de tiempo. %1</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with */.</source>
        <translation>Este comentario no termina. Ciérralo con */.</translation>
    </message>
    <message>
        <source>Unexpected #. Start a comment with //.</source>
        <translation>No se esperaba #. Los comentarios empiezan con //.</translation>
    </message>
    <message>
        <source>This is not UTF-8. Save the file with the UTF-8 encoding.</source>
        <translation>Esto no es UTF-8. Guarda el archivo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>end of line</source>
        <translation>el fin de línea</translation>
    </message>
    <message>
        <source>Unexpected %1. %2</source>
        <translation>No se esperaba %1. %2</translation>
    </message>
    <message>
        <source>The file is empty or gone. Write {} in it to return to the defaults.</source>
        <translation>El archivo está vacío o ya no existe. Escribe {} en él para volver a los valores predeterminados.</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Order of profiles</source>
        <translation>Orden de los perfiles</translation>
    </message>
    <message>
        <source>By provider, the profiles to try first, such as openai:work. Without this: sign-ins, the key in the config, then other keys.</source>
        <translation>Por proveedor, los perfiles que se prueban primero, como openai:trabajo. Si se omite: los inicios de sesión, la clave de la configuración y luego las demás claves.</translation>
    </message>
    <message>
        <source>Your own sign-in service</source>
        <translation>Tu propio servicio de inicio de sesión</translation>
    </message>
    <message>
        <source>Sign-in address</source>
        <translation>Dirección de inicio de sesión</translation>
    </message>
    <message>
        <source>The https page at which a person signs in.</source>
        <translation>La página https donde se inicia sesión.</translation>
    </message>
    <message>
        <source>Token address</source>
        <translation>Dirección de tokens</translation>
    </message>
    <message>
        <source>The https address that issues tokens.</source>
        <translation>La dirección https que emite tokens.</translation>
    </message>
    <message>
        <source>Revocation address</source>
        <translation>Dirección de revocación</translation>
    </message>
    <message>
        <source>The https address that ends a sign-in.</source>
        <translation>La dirección https que cierra una sesión.</translation>
    </message>
    <message>
        <source>The id that you registered there for Wheelhouse.</source>
        <translation>El ID que registraste allí para Wheelhouse.</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Ámbitos</translation>
    </message>
    <message>
        <source>What to ask for, between spaces.</source>
        <translation>Qué solicitar, separado por espacios.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Where models are downloaded from: Hugging Face or a mirror of it.</source>
        <translation>De dónde se descargan los modelos: Hugging Face o una réplica.</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>Modelos locales</translation>
    </message>
    <message>
        <source>Model files</source>
        <translation>Archivos de modelos</translation>
    </message>
    <message>
        <source>GGUF files of your own. Each is the model gguf/NAME, after its file.</source>
        <translation>Tus propios archivos GGUF. Cada uno es el modelo gguf/NOMBRE, según su archivo.</translation>
    </message>
    <message>
        <source>The path of llama-server. Without this, it is looked for on the PATH.</source>
        <translation>La ruta de llama-server. Si se omite, se busca en PATH.</translation>
    </message>
    <message>
        <source>How many tokens the model can read. More of them take more memory.</source>
        <translation>Cuántos tokens puede leer el modelo. Cuantos más, más memoria ocupa.</translation>
    </message>
    <message>
        <source>How many seconds after its last reply the model leaves memory.</source>
        <translation>Cuántos segundos después de su última respuesta el modelo libera la memoria.</translation>
    </message>
    <message>
        <source>More arguments</source>
        <translation>Más argumentos</translation>
    </message>
    <message>
        <source>Further arguments for llama-server.</source>
        <translation>Argumentos adicionales para llama-server.</translation>
    </message>
    <message>
        <source>A tool that is off is neither offered nor run.</source>
        <translation>Una herramienta desactivada no se ofrece ni se ejecuta.</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Límite de frecuencia</translation>
    </message>
    <message>
        <source>The most calls that one agent may make in the period.</source>
        <translation>El máximo de llamadas que puede hacer un agente en el periodo.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>The length of the period, in minutes.</source>
        <translation>La duración del periodo, en minutos.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Sets security and ask in one word.</source>
        <translation>Define Seguridad y Preguntar con una sola palabra.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Seguridad</translation>
    </message>
    <message>
        <source>Which commands may run: all, those that a rule allows, or none.</source>
        <translation>Qué comandos se pueden ejecutar: todos, los que permita una regla o ninguno.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>When to ask you: never, when no rule allows the command, or every time.</source>
        <translation>Cuándo preguntarte: nunca, cuando ninguna regla permita el comando o siempre.</translation>
    </message>
    <message>
        <source>Allowed commands</source>
        <translation>Comandos permitidos</translation>
    </message>
    <message>
        <source>Commands that run unasked. A final * stands for any further arguments.</source>
        <translation>Comandos que se ejecutan sin preguntar. Un * final equivale a cualquier argumento adicional.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Parches</translation>
    </message>
    <message>
        <source>May leave the sandbox</source>
        <translation>Puede salir del sandbox</translation>
    </message>
    <message>
        <source>Lets the agent ask you to run a command outside the sandbox.</source>
        <translation>Permite al agente pedirte ejecutar un comando fuera del sandbox.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>The set of tools to start from: a built-in profile or one of your own. Without one, all tools.</source>
        <translation>El conjunto de herramientas de partida: un perfil integrado o uno tuyo. Si se omite, todas las herramientas.</translation>
    </message>
    <message>
        <source>Your profiles</source>
        <translation>Tus perfiles</translation>
    </message>
    <message>
        <source>Named sets of tools for agents to share.</source>
        <translation>Conjuntos de herramientas con nombre, para compartir entre agentes.</translation>
    </message>
    <message>
        <source>Also allowed</source>
        <translation>También permitidas</translation>
    </message>
    <message>
        <source>Tools to add to the profile.</source>
        <translation>Herramientas que se añaden al perfil.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitidas</translation>
    </message>
    <message>
        <source>If set, only these tools are offered. Takes names, groups and *.</source>
        <translation>Si se define, solo se ofrecen estas herramientas. Admite nombres, grupos y *.</translation>
    </message>
    <message>
        <source>Tools that are never offered or run. Deny wins.</source>
        <translation>Herramientas que nunca se ofrecen ni se ejecutan. Denegar prevalece.</translation>
    </message>
    <message>
        <source>Any other tool</source>
        <translation>Cualquier otra herramienta</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Tool rules</source>
        <translation>Reglas de herramientas</translation>
    </message>
    <message>
        <source>What happens when a tool is called. Deny beats ask, and ask beats allow.</source>
        <translation>Qué ocurre al llamar a una herramienta. Denegar prevalece sobre preguntar, y preguntar sobre permitir.</translation>
    </message>
    <message>
        <source>Command rules</source>
        <translation>Reglas de comandos</translation>
    </message>
    <message>
        <source>What happens to a command. A final * stands for any further arguments.</source>
        <translation>Qué ocurre con un comando. Un * final equivale a cualquier argumento adicional.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Environment variables that only this one is given.</source>
        <translation>Variables de entorno que solo recibe este.</translation>
    </message>
    <message>
        <source>The plugin&apos;s own settings, as its schema describes them.</source>
        <translation>Los ajustes propios del plugin, según su esquema.</translation>
    </message>
    <message>
        <source>False keeps it off. True enables it as it is first found, unless it lies in a workspace.</source>
        <translation>Con false queda desactivado. Con true se activa tal como se encuentre la primera vez, salvo que esté en un espacio de trabajo.</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>How many seconds a call may take.</source>
        <translation>Cuántos segundos puede durar una llamada.</translation>
    </message>
    <message>
        <source>A server that is off is never started or called.</source>
        <translation>Un servidor desactivado nunca se inicia ni recibe llamadas.</translation>
    </message>
    <message>
        <source>The program that is the server.</source>
        <translation>El programa que hace de servidor.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>The program&apos;s arguments.</source>
        <translation>Los argumentos del programa.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Where the program runs.</source>
        <translation>Dónde se ejecuta el programa.</translation>
    </message>
    <message>
        <source>Where a Streamable HTTP server answers.</source>
        <translation>Dónde responde un servidor Streamable HTTP.</translation>
    </message>
    <message>
        <source>How many milliseconds a call may take.</source>
        <translation>Cuántos milisegundos puede durar una llamada.</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>Solo estas</translation>
    </message>
    <message>
        <source>If set, the tools to offer. Takes names and *.</source>
        <translation>Si se define, las herramientas que se ofrecen. Admite nombres y *.</translation>
    </message>
    <message>
        <source>Not these</source>
        <translation>Excepto estas</translation>
    </message>
    <message>
        <source>Tools to leave out. Takes names and *.</source>
        <translation>Herramientas que se omiten. Admite nombres y *.</translation>
    </message>
    <message>
        <source>Node.js</source>
        <translation>Node.js</translation>
    </message>
    <message>
        <source>The program that runs JavaScript plugins: a name on PATH, or a path.</source>
        <translation>El programa que ejecuta los plugins de JavaScript: un nombre en PATH o una ruta.</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>False keeps all plugins off, apart from MCP servers.</source>
        <translation>Si se desactiva, se desactivan todos los plugins, salvo los servidores MCP.</translation>
    </message>
    <message>
        <source>More places</source>
        <translation>Más ubicaciones</translation>
    </message>
    <message>
        <source>Further plugins, or folders that hold some.</source>
        <translation>Otros plugins, o carpetas que los contengan.</translation>
    </message>
    <message>
        <source>By plugin</source>
        <translation>Por plugin</translation>
    </message>
    <message>
        <source>Settings of single plugins, by id.</source>
        <translation>Ajustes de cada plugin, por ID.</translation>
    </message>
    <message>
        <source>MCP</source>
        <translation>MCP</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>MCP servers, by id.</source>
        <translation>Servidores MCP, por ID.</translation>
    </message>
    <message>
        <source>Custom tools</source>
        <translation>Herramientas propias</translation>
    </message>
    <message>
        <source>False keeps all OpenCode tools off.</source>
        <translation>Si se desactiva, se desactivan todas las herramientas de OpenCode.</translation>
    </message>
    <message>
        <source>More files</source>
        <translation>Más archivos</translation>
    </message>
    <message>
        <source>Further OpenCode tools. Takes *, and a relative path holds in each workspace.</source>
        <translation>Otras herramientas de OpenCode. Admite *, y una ruta relativa se aplica en cada espacio de trabajo.</translation>
    </message>
    <message>
        <source>Holds a working folder for each agent on that machine.</source>
        <translation>Contiene una carpeta de trabajo por agente en ese equipo.</translation>
    </message>
    <message>
        <source>Docker and Podman</source>
        <translation>Docker y Podman</translation>
    </message>
    <message>
        <source>An image with bash that the engine already has.</source>
        <translation>Una imagen con bash que el motor ya tenga.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The address of an engine on another machine, such as ssh://user@host.</source>
        <translation>La dirección de un motor en otro equipo, como ssh://usuario@host.</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>user@host, user@host:port, or a host from your ssh config.</source>
        <translation>usuario@host, usuario@host:puerto o un host de tu configuración de ssh.</translation>
    </message>
    <message>
        <source>The private key to log in with.</source>
        <translation>La clave privada con la que se inicia sesión.</translation>
    </message>
    <message>
        <source>The certificate of that key.</source>
        <translation>El certificado de esa clave.</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>Hosts conocidos</translation>
    </message>
    <message>
        <source>The file that holds the host&apos;s key.</source>
        <translation>El archivo que contiene la clave del host.</translation>
    </message>
    <message>
        <source>Known hosts only</source>
        <translation>Solo hosts conocidos</translation>
    </message>
    <message>
        <source>If off, a new host&apos;s key is accepted. A changed key is always refused.</source>
        <translation>Si se desactiva, se acepta la clave de un host nuevo. Una clave cambiada siempre se rechaza.</translation>
    </message>
    <message>
        <source>Without it, kubectl chooses.</source>
        <translation>Si se omite, elige kubectl.</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>A running pod with bash.</source>
        <translation>Un pod en ejecución con bash.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contenedor</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Espacio de nombres</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>Sandboxed sessions</source>
        <translation>Sesiones en el sandbox</translation>
    </message>
    <message>
        <source>Which sessions run in the sandbox: none, those from chat channels, also all but the agent&apos;s main one, or all.</source>
        <translation>Qué sesiones se ejecutan en el sandbox: ninguna, las de canales de chat, además todas menos la principal del agente, o todas.</translation>
    </message>
    <message>
        <source>Without a mode beside it, true means all and false means off.</source>
        <translation>Si no hay un modo definido, true equivale a all y false a off.</translation>
    </message>
    <message>
        <source>Workspace access</source>
        <translation>Acceso al espacio de trabajo</translation>
    </message>
    <message>
        <source>Read and write (rw), read only (ro), or none: the agent then works in a folder of the sandbox&apos;s own.</source>
        <translation>Lectura y escritura (rw), solo lectura (ro) o ninguno (none): entonces el agente trabaja en una carpeta propia del sandbox.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Lets sandboxed commands reach the network, and servers on this computer.</source>
        <translation>Permite que los comandos del sandbox accedan a la red y a los servidores de este equipo.</translation>
    </message>
    <message>
        <source>Sandbox folder</source>
        <translation>Carpeta del sandbox</translation>
    </message>
    <message>
        <source>Where the agent works in place of its workspace. Counts unless workspace access is set to rw or ro.</source>
        <translation>Dónde trabaja el agente en lugar de su espacio de trabajo. Se aplica salvo que el acceso al espacio de trabajo sea rw o ro.</translation>
    </message>
    <message>
        <source>Sandbox folders</source>
        <translation>Carpetas del sandbox</translation>
    </message>
    <message>
        <source>The same, with a folder in it for each agent.</source>
        <translation>Lo mismo, con una subcarpeta por agente.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>What runs sandboxed commands: bubblewrap, docker, podman, ssh or kubernetes.</source>
        <translation>Qué ejecuta los comandos del sandbox: bubblewrap, docker, podman, ssh o kubernetes.</translation>
    </message>
    <message>
        <source>Give this secret an id and a source of env, file or store.</source>
        <translation>Dale a este secreto un id y un source que sea env, file o store.</translation>
    </message>
    <message>
        <source>A masked value has no saved secret behind it. Enter the secret itself.</source>
        <translation>Un valor enmascarado no corresponde a ningún secreto guardado. Introduce el secreto en sí.</translation>
    </message>
    <message>
        <source>The secret store does not hold this secret. Enter it again.</source>
        <translation>El almacén de secretos no contiene este secreto. Vuelve a introducirlo.</translation>
    </message>
    <message>
        <source>%1 is damaged. Repair it, or move it away and enter your keys again.</source>
        <translation>%1 está dañado. Repáralo, o muévelo a otro lugar y vuelve a introducir tus claves.</translation>
    </message>
    <message>
        <source>The secret store holds at most 2 MiB in all.</source>
        <translation>El almacén de secretos admite como máximo 2 MiB en total.</translation>
    </message>
    <message>
        <source>This secret is in the system keyring, which is locked or out of reach. Unlock it and restart Wheelhouse, or enter the secret again.</source>
        <translation>Este secreto está en el llavero del sistema, que está bloqueado o inaccesible. Desbloquéalo y reinicia Wheelhouse, o vuelve a introducir el secreto.</translation>
    </message>
    <message>
        <source>US dollars for a million such tokens. Without this, as for input.</source>
        <translation>Dólares (USD) por millón de estos tokens. Si se omite, como los de entrada.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>US dollars for a million tokens in.</source>
        <translation>Dólares (USD) por millón de tokens de entrada.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>US dollars for a million tokens out.</source>
        <translation>Dólares (USD) por millón de tokens de salida.</translation>
    </message>
    <message>
        <source>Read from the cache</source>
        <translation>Leídos de la caché</translation>
    </message>
    <message>
        <source>Written to the cache</source>
        <translation>Escritos en la caché</translation>
    </message>
    <message>
        <source>Once it has used this much, the agent waits and asks. 0 sets no limit.</source>
        <translation>Al llegar a esta cantidad, el agente espera y pregunta. Con 0 no hay límite.</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>Dólares (USD) al día</translation>
    </message>
    <message>
        <source>US dollars a month</source>
        <translation>Dólares (USD) al mes</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>Tokens al día</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Tokens al mes</translation>
    </message>
    <message>
        <source>Sub-agents</source>
        <translation>Subagentes</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>How many levels of sub-agents a session may have below it.</source>
        <translation>Cuántos niveles de subagentes puede tener una sesión por debajo.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Simultáneos</translation>
    </message>
    <message>
        <source>How many sub-agents of one session may work at once.</source>
        <translation>Cuántos subagentes de una sesión pueden trabajar a la vez.</translation>
    </message>
    <message>
        <source>Other agents</source>
        <translation>Otros agentes</translation>
    </message>
    <message>
        <source>The ids of other agents that this one may start as sub-agents, or * for all.</source>
        <translation>Los ID de otros agentes que este puede iniciar como subagentes, o * para todos.</translation>
    </message>
    <message>
        <source>Skipped folders</source>
        <translation>Carpetas omitidas</translation>
    </message>
    <message>
        <source>The names of folders that a command&apos;s checkpoint leaves out, at any depth. Version control&apos;s own folders, such as .git, are always left out.</source>
        <translation>Los nombres de las carpetas que omite el punto de control de un comando, a cualquier profundidad. Las del control de versiones, como .git, siempre se omiten.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Keep a checkpoint of the workspace before each call that may change it.</source>
        <translation>Guardar un punto de control del espacio de trabajo antes de cada llamada que pueda cambiarlo.</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>Tamaño máximo de archivo</translation>
    </message>
    <message>
        <source>No copy is kept of a file with more megabytes.</source>
        <translation>No se guarda copia de un archivo con más megabytes.</translation>
    </message>
    <message>
        <source>Most files</source>
        <translation>Máximo de archivos</translation>
    </message>
    <message>
        <source>Commands cannot be undone in a workspace with more files and folders.</source>
        <translation>Los comandos no se pueden deshacer en un espacio de trabajo con más archivos y carpetas.</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>Espacio en disco</translation>
    </message>
    <message>
        <source>How many megabytes all checkpoints may take. One workspace may hold half as much.</source>
        <translation>Cuántos megabytes pueden ocupar todos los puntos de control. Un espacio de trabajo puede contener la mitad.</translation>
    </message>
    <message>
        <source>Days kept</source>
        <translation>Días de conservación</translation>
    </message>
    <message>
        <source>How many days a turn can be undone for.</source>
        <translation>Durante cuántos días se puede deshacer un turno.</translation>
    </message>
    <message>
        <source>Write a number from %1 to %2.</source>
        <translation>Escribe un número de %1 a %2.</translation>
    </message>
    <message>
        <source>Write a whole number from %1 to %2.</source>
        <translation>Escribe un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Escribe true o false.</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>Escribe uno de estos: %1.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>¿Quisiste decir &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Write a list in [ ].</source>
        <translation>Escribe una lista entre [ ].</translation>
    </message>
    <message>
        <source>Write an object in { }.</source>
        <translation>Escribe un objeto entre { }.</translation>
    </message>
    <message>
        <source>Write text in quotes.</source>
        <translation>Escribe un texto entre comillas.</translation>
    </message>
    <message>
        <source>Add the key &quot;%1&quot;.</source>
        <translation>Añade la clave &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Add an &quot;id&quot; in quotes.</source>
        <translation>Añade un &quot;id&quot; entre comillas.</translation>
    </message>
    <message>
        <source>An id has up to %1 letters, digits, - and _.</source>
        <translation>Un ID admite hasta %1 letras, dígitos, - y _.</translation>
    </message>
    <message>
        <source>This is set twice, and only the last counts. Join them.</source>
        <translation>Esto se define dos veces y solo cuenta la última. Únelas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are the same setting, and only the last counts. Join them.</source>
        <translation>&quot;%1&quot; y &quot;%2&quot; son el mismo ajuste y solo cuenta el último. Únelos.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot enforce this limit. Remove it if the agent may run without it.</source>
        <translation>Wheelhouse no puede aplicar este límite. Quítalo si el agente puede ejecutarse sin él.</translation>
    </message>
    <message>
        <source>This OpenClaw setting has no effect in Wheelhouse.</source>
        <translation>Este ajuste de OpenClaw no tiene efecto en Wheelhouse.</translation>
    </message>
    <message>
        <source>Correct or remove it.</source>
        <translation>Corrígela o quítala.</translation>
    </message>
    <message>
        <source>Write nested objects, not one key with dots.</source>
        <translation>Escribe objetos anidados, no una sola clave con puntos.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. %2</source>
        <translation>Clave desconocida: &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it before Wheelhouse starts, or write the value here.</source>
        <translation>La variable %1 no está definida. Defínela antes de iniciar Wheelhouse o escribe aquí el valor.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>How long one call may take, in seconds.</source>
        <translation>Cuánto puede durar una llamada, en segundos.</translation>
    </message>
    <message>
        <source>Cache time</source>
        <translation>Duración de la caché</translation>
    </message>
    <message>
        <source>How long an answer is reused, in minutes. 0 turns the cache off.</source>
        <translation>Cuánto tiempo se reutiliza una respuesta, en minutos. 0 desactiva la caché.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Who searches. Without one, SearXNG if an address is set, and else Brave.</source>
        <translation>Quién busca. Si se omite, SearXNG si hay una dirección definida; si no, Brave.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Brave API key</source>
        <translation>Clave de API de Brave</translation>
    </message>
    <message>
        <source>Without one, BRAVE_API_KEY is used.</source>
        <translation>Si se omite, se usa BRAVE_API_KEY.</translation>
    </message>
    <message>
        <source>Your SearXNG server or, if the service is brave, a proxy for it.</source>
        <translation>Tu servidor SearXNG o, si el servicio es brave, un proxy para él.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>How many results a search gives unless the agent says. No more than 10 count.</source>
        <translation>Cuántos resultados da una búsqueda si el agente no lo indica. Como máximo, 10.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Lectura de páginas</translation>
    </message>
    <message>
        <source>Usual length</source>
        <translation>Longitud habitual</translation>
    </message>
    <message>
        <source>How many characters of a page one call gives unless the agent says.</source>
        <translation>Cuántos caracteres de una página da una llamada si el agente no lo indica.</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>Longitud máxima</translation>
    </message>
    <message>
        <source>The most characters that one call gives.</source>
        <translation>El máximo de caracteres que da una llamada.</translation>
    </message>
    <message>
        <source>Download limit</source>
        <translation>Límite de descarga</translation>
    </message>
    <message>
        <source>How many bytes of a page are read, after decompression.</source>
        <translation>Cuántos bytes de una página se leen, una vez descomprimida.</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>Redirecciones</translation>
    </message>
    <message>
        <source>The most redirects that one call follows.</source>
        <translation>El máximo de redirecciones que sigue una llamada.</translation>
    </message>
    <message>
        <source>Obey robots.txt</source>
        <translation>Respetar robots.txt</translation>
    </message>
    <message>
        <source>Leaves out the pages that a site asks programs not to read.</source>
        <translation>Omite las páginas que un sitio pide a los programas no leer.</translation>
    </message>
    <message>
        <source>User agent</source>
        <translation>Agente de usuario</translation>
    </message>
    <message>
        <source>What sites are told in place of Wheelhouse&apos;s name.</source>
        <translation>Lo que se indica a los sitios en lugar del nombre de Wheelhouse.</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Allowed local addresses</source>
        <translation>Direcciones locales permitidas</translation>
    </message>
    <message>
        <source>What the agent may reach on this computer or a private network: names, addresses or ranges, such as localhost:3000 or 192.168.1.0/24.</source>
        <translation>A qué puede acceder el agente en este equipo o en una red privada: nombres, direcciones o rangos, como localhost:3000 o 192.168.1.0/24.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid as the %2. Use %3 to %4, a rising range, a list, * or a step such as */2.</source>
        <translation>&quot;%1&quot; no es válido como %2. Usa de %3 a %4, un rango ascendente, una lista, * o un paso como */2.</translation>
    </message>
    <message>
        <source>day of the week</source>
        <translation>día de la semana</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cron expression. Give five fields (minute, hour, day, month, day of the week), as in &quot;0 9 * * mon-fri&quot;, or a name such as @daily.</source>
        <translation>&quot;%1&quot; no es una expresión cron. Indica cinco campos (minuto, hora, día, mes, día de la semana), como en &quot;0 9 * * mon-fri&quot;, o un nombre como @daily.</translation>
    </message>
    <message>
        <source>second</source>
        <translation>segundo</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>minuto</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>hora</translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation>día del mes</translation>
    </message>
    <message>
        <source>month</source>
        <translation>mes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would never run, because none of its months has such a day.</source>
        <translation>&quot;%1&quot; nunca se ejecutaría, porque ninguno de sus meses tiene ese día.</translation>
    </message>
    <message>
        <source>The job&apos;s %1 is empty.</source>
        <translation>El campo %1 de la tarea está vacío.</translation>
    </message>
    <message>
        <source>The kind of a payload is agentTurn, systemEvent, command or workflow.</source>
        <translation>El tipo de un payload debe ser agentTurn, systemEvent, command o workflow.</translation>
    </message>
    <message>
        <source>sessionTarget is main, isolated or session:&lt;key&gt;.</source>
        <translation>sessionTarget debe ser main, isolated o session:&lt;clave&gt;.</translation>
    </message>
    <message>
        <source>Only a job in its own session can name a model.</source>
        <translation>Solo una tarea con sesión propia puede indicar un modelo.</translation>
    </message>
    <message>
        <source>A job holds at most %1 bytes. Put long text in a file.</source>
        <translation>Una tarea admite %1 bytes como máximo. Pon el texto largo en un archivo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an interval. Write one such as 30m, 2h or 1d. For a time of day, use a cron expression such as &quot;0 9 * * *&quot;.</source>
        <translation>&quot;%1&quot; no es un intervalo. Escribe uno como 30m, 2h o 1d. Para una hora del día, usa una expresión cron como &quot;0 9 * * *&quot;.</translation>
    </message>
    <message>
        <source>The kind of a schedule is cron, every or at.</source>
        <translation>El tipo de un horario debe ser cron, every o at.</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;. Use a name such as Europe/Berlin or UTC.</source>
        <translation>No existe la zona horaria &quot;%1&quot;. Usa un nombre como Europe/Berlin o UTC.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write it as 2030-01-31T09:00.</source>
        <translation>&quot;%1&quot; no es una fecha y hora. Escríbela como 2030-01-31T09:00.</translation>
    </message>
    <message>
        <source>This job would never run: its time has passed, or never comes. Choose another.</source>
        <translation>Esta tarea nunca se ejecutaría: su hora ya pasó o no llega nunca. Elige otra.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Falló: %1</translation>
    </message>
    <message>
        <source>There is no job with the id &quot;%1&quot;.</source>
        <translation>No hay ninguna tarea con el ID &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still running. Wait for it, or stop it.</source>
        <translation>&quot;%1&quot; sigue en ejecución. Espera a que termine o detenla.</translation>
    </message>
    <message>
        <source>Paused after %1 failures in a row. Resume it under Automations.</source>
        <translation>En pausa tras %1 fallos seguidos. Reanúdala en Automatización.</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>No entregado: %1</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>Cada hora</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Cada minuto</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>Cada segundo</translation>
    </message>
    <message>
        <source>At minute %1</source>
        <translation>En el minuto %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <comment>%1 is times of day</comment>
        <translation>A las %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>%1 is days, such as Monday and Friday</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>%1 is months</comment>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Once, on %1</source>
        <translation>Una vez, el %1</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <comment>A format of QDateTime</comment>
        <translation>ddd d MMM yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm</source>
        <comment>A format of QDateTime</comment>
        <translation>ddd d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>The archive was not unpacked. %1 Ask its author for a sound one.</source>
        <translation>No se extrajo el archivo comprimido. %1 Pide a su autor uno correcto.</translation>
    </message>
    <message>
        <source>“%1” is a link or a special file.</source>
        <translation>“%1” es un enlace o un archivo especial.</translation>
    </message>
    <message>
        <source>“%1” leads out of its folder.</source>
        <translation>“%1” lleva fuera de su carpeta.</translation>
    </message>
    <message>
        <source>Its folders nest more than %1 deep.</source>
        <translation>Sus carpetas se anidan más de %1 niveles.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>It has more than %L1 files and folders.</source>
        <translation>Tiene más de %L1 archivos y carpetas.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation>Descomprimido ocupa más de %1.</translation>
    </message>
    <message>
        <source>It is damaged, or neither ZIP nor tar (%1).</source>
        <translation>Está dañado, o no es ZIP ni tar (%1).</translation>
    </message>
    <message>
        <source>Say what to search for.</source>
        <translation>Indica qué buscar.</translation>
    </message>
    <message>
        <source>ClawHub has no skill %1. Search for its name.</source>
        <translation>ClawHub no tiene la habilidad %1. Búscala por su nombre.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 no respondió a tiempo. Reintenta más tarde.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation>%1 envió más del límite de %2.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2. Check the connection and try again.</source>
        <translation>No se puede acceder a %1: %2. Revisa la conexión y reintenta.</translation>
    </message>
    <message>
        <source>%1 answered %2: “%3”.</source>
        <translation>%1 respondió %2: “%3”.</translation>
    </message>
    <message>
        <source>%1 Log in with `clawhub login`.</source>
        <translation>%1 Inicia sesión con `clawhub login`.</translation>
    </message>
    <message>
        <source>%1 Check the name and the version.</source>
        <translation>%1 Revisa el nombre y la versión.</translation>
    </message>
    <message>
        <source>%1 Try again in a minute.</source>
        <translation>%1 Reintenta en un minuto.</translation>
    </message>
    <message>
        <source>“%1” is not a secure web address. Check CLAWHUB_REGISTRY.</source>
        <translation>“%1” no es una dirección web segura. Revisa CLAWHUB_REGISTRY.</translation>
    </message>
    <message>
        <source>%1 does not answer as ClawHub does. Check CLAWHUB_REGISTRY.</source>
        <translation>%1 no responde como ClawHub. Revisa CLAWHUB_REGISTRY.</translation>
    </message>
    <message>
        <source>%1 was not installed from ClawHub for this agent. Check the name and the agent.</source>
        <translation>%1 no se instaló desde ClawHub para este agente. Revisa el nombre y el agente.</translation>
    </message>
    <message>
        <source>ClawHub has flagged %1 as suspicious: it may hold harmful instructions or code.</source>
        <translation>ClawHub marcó %1 como sospechosa: puede contener instrucciones o código dañinos.</translation>
    </message>
    <message>
        <source>%1 came from %2, and would be replaced from %3.</source>
        <translation>%1 vino de %2 y se reemplazaría desde %3.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Buscando %1</translation>
    </message>
    <message>
        <source>ClawHub has blocked %1 as malware. Do not use it.</source>
        <translation>ClawHub bloqueó %1 por ser malware. No la uses.</translation>
    </message>
    <message>
        <source>ClawHub holds no archive of %1. If it is kept on GitHub, install it with the `clawhub` command.</source>
        <translation>ClawHub no tiene ningún archivo comprimido de %1. Si está en GitHub, instálala con el comando `clawhub`.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Descargando %1</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>Descomprimiendo %1</translation>
    </message>
    <message>
        <source>Give a version such as 1.2.0.</source>
        <translation>Indica una versión como 1.2.0.</translation>
    </message>
    <message>
        <source>%1 has no SKILL.md. Name the folder of one skill.</source>
        <translation>%1 no tiene SKILL.md. Indica la carpeta de una sola habilidad.</translation>
    </message>
    <message>
        <source>%1 holds one of your secrets. Take it out, or list the file in .clawhubignore.</source>
        <translation>%1 contiene uno de tus secretos. Quítalo o incluye el archivo en .clawhubignore.</translation>
    </message>
    <message>
        <source>%1 will publish these files under the MIT-0 licence, for anyone to use: %2.</source>
        <translation>%1 publicará estos archivos con la licencia MIT-0, para que cualquiera los use: %2.</translation>
    </message>
    <message>
        <source>You are not logged in to %1. Log in with `clawhub login`.</source>
        <translation>No has iniciado sesión en %1. Hazlo con `clawhub login`.</translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>Subiendo %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or of a later version. Mend it or remove it.</source>
        <translation>%1 está dañado o es de una versión posterior. Repáralo o quítalo.</translation>
    </message>
    <message>
        <source>%1 holds more than a skill may: %2, or %L3 files. List what does not belong to it in .clawhubignore.</source>
        <translation>%1 supera el máximo de una habilidad: %2 o %L3 archivos. Incluye en .clawhubignore lo que no forme parte de ella.</translation>
    </message>
    <message>
        <source>“%1” does not name a skill on ClawHub. Write it as name or @owner/name.</source>
        <translation>“%1” no designa una habilidad de ClawHub. Escríbelo como nombre o @propietario/nombre.</translation>
    </message>
    <message>
        <source>Cannot change %1: %2.</source>
        <translation>No se puede modificar %1: %2.</translation>
    </message>
    <message>
        <source>a link leads elsewhere from there. Remove the link</source>
        <translation>un enlace lleva de ahí a otro lugar. Quita el enlace</translation>
    </message>
    <message>
        <source>%1 has local changes, which would be lost.</source>
        <translation>%1 tiene cambios locales, que se perderían.</translation>
    </message>
    <message>
        <source>%1 is pinned to version %2.</source>
        <translation>%1 está fijada en la versión %2.</translation>
    </message>
    <message>
        <source>These would be lost from %1: %2.</source>
        <translation>De %1 se perdería esto: %2.</translation>
    </message>
    <message>
        <source>The archive of %1 has no SKILL.md. Tell its author.</source>
        <translation>El archivo comprimido de %1 no tiene SKILL.md. Avisa a su autor.</translation>
    </message>
    <message>
        <source>It stayed busy after its call was cancelled, and was stopped.</source>
        <translation>Siguió ocupado tras cancelarse su llamada, y se detuvo.</translation>
    </message>
    <message>
        <source>This plugin needs Node.js, and “%1” was not found. Install Node.js 18 or later, or name the program in plugins.node.</source>
        <translation>Este plugin necesita Node.js y no se encontró “%1”. Instala Node.js 18 o posterior, o indica el programa en plugins.node.</translation>
    </message>
    <message>
        <source>It did not load. %1</source>
        <translation>No se cargó. %1</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>No se puede leer %1. %2</translation>
    </message>
    <message>
        <source>It has no entry. Name one under openclaw.extensions in package.json.</source>
        <translation>No tiene archivo de entrada. Indica uno en openclaw.extensions de package.json.</translation>
    </message>
    <message>
        <source>Its entry %1 does not exist. Build it with “npm run build”.</source>
        <translation>Su archivo de entrada %1 no existe. Genéralo con “npm run build”.</translation>
    </message>
    <message>
        <source>Its entry %1 is outside its folder. Move it there.</source>
        <translation>Su archivo de entrada %1 está fuera de su carpeta. Muévelo dentro.</translation>
    </message>
    <message>
        <source>%1, in Node.js, with your rights</source>
        <translation>%1, en Node.js, con tus derechos</translation>
    </message>
    <message>
        <source>The server&apos;s url must start with http:// or https://.</source>
        <translation>La url del servidor debe empezar por http:// o https://.</translation>
    </message>
    <message>
        <source>its schema uses x-mcp-header wrongly</source>
        <translation>su esquema usa mal x-mcp-header</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>No se puede acceder a %1: %2.</translation>
    </message>
    <message>
        <source>The server&apos;s response ended without an MCP answer.</source>
        <translation>El servidor terminó de responder sin dar una respuesta MCP.</translation>
    </message>
    <message>
        <source>The server keeps forgetting its session.</source>
        <translation>El servidor olvida su sesión una y otra vez.</translation>
    </message>
    <message>
        <source>The server refused access (HTTP %1). Check the token in its headers.</source>
        <translation>El servidor denegó el acceso (HTTP %1). Revisa el token de sus encabezados.</translation>
    </message>
    <message>
        <source>The server answered with HTTP %1. Check that its url is the Streamable HTTP address, which often ends in /mcp.</source>
        <translation>El servidor respondió con HTTP %1. Comprueba que su url sea la dirección Streamable HTTP, que suele terminar en /mcp.</translation>
    </message>
    <message>
        <source>The header %1 cannot be sent. Its name must be one word, and its value one line.</source>
        <translation>No se puede enviar el encabezado %1. Su nombre debe ser una sola palabra, y su valor, una sola línea.</translation>
    </message>
    <message>
        <source>The server&apos;s list is longer than %1 pages or %2 MB.</source>
        <translation>La lista del servidor supera las %1 páginas o los %2 MB.</translation>
    </message>
    <message>
        <source>The server&apos;s list of tools cannot be read. %1</source>
        <translation>No se puede leer la lista de herramientas del servidor. %1</translation>
    </message>
    <message>
        <source>it is listed twice</source>
        <translation>aparece dos veces</translation>
    </message>
    <message>
        <source>The tool %1 is left out: %2.</source>
        <translation>Se omite la herramienta %1: %2.</translation>
    </message>
    <message>
        <source>it lacks a name or a schema</source>
        <translation>le falta el nombre o el esquema</translation>
    </message>
    <message>
        <source>it runs only as an MCP task</source>
        <translation>solo se ejecuta como tarea de MCP</translation>
    </message>
    <message>
        <source>The server speaks MCP %1, which Wheelhouse does not know. Update the older of the two.</source>
        <translation>El servidor usa MCP %1, que Wheelhouse no conoce. Actualiza el más antiguo de los dos.</translation>
    </message>
    <message>
        <source>The server&apos;s answer has no result.</source>
        <translation>La respuesta del servidor no tiene resultado.</translation>
    </message>
    <message>
        <source>The server was stopped.</source>
        <translation>El servidor se detuvo.</translation>
    </message>
    <message>
        <source>Give a length of at least %1.</source>
        <translation>La longitud mínima es %1.</translation>
    </message>
    <message>
        <source>Give a length of at most %1.</source>
        <translation>La longitud máxima es %1.</translation>
    </message>
    <message>
        <source>Give at least %1.</source>
        <translation>Indica como mínimo %1.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Indica como máximo %1.</translation>
    </message>
    <message>
        <source>Give more than %1.</source>
        <translation>Indica más de %1.</translation>
    </message>
    <message>
        <source>Give less than %1.</source>
        <translation>Indica menos de %1.</translation>
    </message>
    <message>
        <source>Give a value of type %1.</source>
        <translation>Indica un valor de tipo %1.</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>Indica uno de estos: %1.</translation>
    </message>
    <message>
        <source>Give text that matches %1</source>
        <translation>Indica un texto que coincida con %1</translation>
    </message>
    <message>
        <source>Leave this out: it is not a known key.</source>
        <translation>Omite esto: no es una clave conocida.</translation>
    </message>
    <message>
        <source> Or: </source>
        <translation> O bien: </translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Es obligatorio.</translation>
    </message>
    <message>
        <source>npm did not work. %1</source>
        <translation>npm no funcionó. %1</translation>
    </message>
    <message>
        <source>npm %1 failed. Check the name and the network. It said: %2</source>
        <translation>npm %1 falló. Revisa el nombre y la red. Su mensaje: %2</translation>
    </message>
    <message>
        <source>It stays off while %1 is false in the config.</source>
        <translation>Sigue desactivado mientras %1 sea false en la configuración.</translation>
    </message>
    <message>
        <source>Its settings need attention. %1</source>
        <translation>Hay que revisar sus ajustes. %1</translation>
    </message>
    <message>
        <source>The plugin %1 is off, since its files have changed. Look at it, then enable it again.</source>
        <translation>El plugin %1 está desactivado porque sus archivos cambiaron. Revísalo y vuelve a activarlo.</translation>
    </message>
    <message>
        <source>The plugin %1 is off. Enable it under Plugins, or with: wheelhouse plugins enable %1</source>
        <translation>El plugin %1 está desactivado. Actívalo en Plugins o con: wheelhouse plugins enable %1</translation>
    </message>
    <message>
        <source>The plugin %1 cannot be used. %2</source>
        <translation>No se puede usar el plugin %1. %2</translation>
    </message>
    <message>
        <source>There is no plugin &quot;%1&quot;. To see which there are, run: wheelhouse plugins list</source>
        <translation>No existe el plugin &quot;%1&quot;. Para ver cuáles hay, ejecuta: wheelhouse plugins list</translation>
    </message>
    <message>
        <source>The plugin %1 has just changed. Try again.</source>
        <translation>El plugin %1 acaba de cambiar. Reintenta.</translation>
    </message>
    <message>
        <source>Give mcp.servers.%1 either a command or a url.</source>
        <translation>Define command o url en mcp.servers.%1.</translation>
    </message>
    <message>
        <source>calls to %1</source>
        <translation>llamadas a %1</translation>
    </message>
    <message>
        <source>The plugin has more than %L1 files or %2 GiB. Move what it does not need out of its folder.</source>
        <translation>El plugin tiene más de %L1 archivos o %2 GiB. Saca de su carpeta lo que no necesite.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions.</source>
        <translation>No se puede leer %1: %2. Revisa sus permisos.</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space and the folder&apos;s permissions.</source>
        <translation>No se puede escribir %1. Revisa el espacio libre y los permisos de la carpeta.</translation>
    </message>
    <message>
        <source>%1 imports files beside it, so it cannot be moved. Add it to tools.custom.paths instead.</source>
        <translation>%1 importa archivos que están junto a él, así que no se puede mover. Añádelo a tools.custom.paths.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the full path of a folder or file, nor the name of an npm package.</source>
        <translation>&quot;%1&quot; no es la ruta completa de una carpeta o un archivo, ni el nombre de un paquete npm.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Descomprimiendo</translation>
    </message>
    <message>
        <source>Getting what it depends on</source>
        <translation>Obteniendo sus dependencias</translation>
    </message>
    <message>
        <source>Reading its files</source>
        <translation>Leyendo sus archivos</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>%1 is not a plugin. A plugin is a folder with plugin.manifest.json or openclaw.plugin.json in it, or a tool&apos;s .ts or .js file.</source>
        <translation>%1 no es un plugin. Un plugin es una carpeta con plugin.manifest.json u openclaw.plugin.json, o el archivo .ts o .js de una herramienta.</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping.</source>
        <translation>Wheelhouse se está deteniendo.</translation>
    </message>
    <message>
        <source>It does not read its input, and was stopped.</source>
        <translation>No lee su entrada, y se detuvo.</translation>
    </message>
    <message>
        <source>It wrote a line of more than %1 MB, and was stopped.</source>
        <translation>Escribió una línea de más de %1 MB, y se detuvo.</translation>
    </message>
    <message>
        <source>It exited with code %1.</source>
        <translation>Terminó con el código %1.</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>Se canceló la llamada.</translation>
    </message>
    <message>
        <source>It flooded its output, and was stopped.</source>
        <translation>Saturó su salida, y se detuvo.</translation>
    </message>
    <message>
        <source>It did not answer within %1 seconds, and was stopped.</source>
        <translation>No respondió en %1 segundos, y se detuvo.</translation>
    </message>
    <message>
        <source>its folder %1 cannot be opened</source>
        <translation>no se puede abrir su carpeta %1</translation>
    </message>
    <message>
        <source>it is not installed, or not executable</source>
        <translation>no está instalado o no es ejecutable</translation>
    </message>
    <message>
        <source>an argument holds a NUL character</source>
        <translation>un argumento contiene un carácter NUL</translation>
    </message>
    <message>
        <source>The file is not text. Save it as UTF-8.</source>
        <translation>El archivo no es texto. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The front matter never ends. Put a line with --- after its last key.</source>
        <translation>El front matter no termina. Pon una línea con --- tras su última clave.</translation>
    </message>
    <message>
        <source>The file is empty. Give it a description and instructions.</source>
        <translation>El archivo está vacío. Añádele una descripción e instrucciones.</translation>
    </message>
    <message>
        <source>Its metadata cannot be read, so its needs are unknown. Write it as YAML or JSON.</source>
        <translation>No se pueden leer sus metadatos, así que se desconocen sus requisitos. Escríbelos en YAML o JSON.</translation>
    </message>
    <message>
        <source>The file is a link that leads out of its folder. Put the file itself there, or link the whole folder.</source>
        <translation>El archivo es un enlace que lleva fuera de su carpeta. Pon ahí el propio archivo o enlaza toda la carpeta.</translation>
    </message>
    <message>
        <source>It is switched off under skills.entries in the settings.</source>
        <translation>Está desactivada en skills.entries, en los ajustes.</translation>
    </message>
    <message>
        <source>It works only on: %1.</source>
        <translation>Solo funciona en: %1.</translation>
    </message>
    <message>
        <source>It needs these programs on PATH: %1.</source>
        <translation>Necesita estos programas en PATH: %1.</translation>
    </message>
    <message>
        <source>It needs one of these programs on PATH: %1.</source>
        <translation>Necesita uno de estos programas en PATH: %1.</translation>
    </message>
    <message>
        <source>It needs these environment variables: %1.</source>
        <translation>Necesita estas variables de entorno: %1.</translation>
    </message>
    <message>
        <source>It needs these settings: %1.</source>
        <translation>Necesita estos ajustes: %1.</translation>
    </message>
    <message>
        <source>It is shadowed by %1, which has the same name. Rename one of them.</source>
        <translation>La oculta %1, que tiene el mismo nombre. Renombra una de las dos.</translation>
    </message>
    <message>
        <source>Only the first %L1 folders in %2 were searched. Move the others away.</source>
        <translation>Solo se buscó en las primeras %L1 carpetas de %2. Mueve las demás a otro lugar.</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>No se puede leer la carpeta. Revisa sus permisos.</translation>
    </message>
    <message>
        <source>A link leads from %1 to %2. If you trust that folder, add it to skills.load.extraDirs.</source>
        <translation>Un enlace lleva de %1 a %2. Si confías en esa carpeta, añádela a skills.load.extraDirs.</translation>
    </message>
    <message>
        <source>It is a link to %1, which does not exist.</source>
        <translation>Es un enlace a %1, que no existe.</translation>
    </message>
    <message>
        <source>The skills before it in %1 take all of the %2 that is kept. Move some away.</source>
        <translation>Las habilidades anteriores de %1 ocupan todo el espacio disponible (%2). Mueve algunas a otro lugar.</translation>
    </message>
    <message>
        <source>The command calculates with the setting %1. Make it a whole number.</source>
        <translation>El comando hace cálculos con el ajuste %1. Debe ser un número entero.</translation>
    </message>
    <message>
        <source>The command could run the setting %1 as code. Take the spaces and shell characters out of its value.</source>
        <translation>El comando podría ejecutar el ajuste %1 como código. Quita de su valor los espacios y los caracteres de shell.</translation>
    </message>
    <message>
        <source>The setting %1 holds a NUL character. Remove it.</source>
        <translation>El ajuste %1 contiene un carácter NUL. Quítalo.</translation>
    </message>
    <message>
        <source>Write a list, in [ ].</source>
        <translation>Escribe una lista, entre [ ].</translation>
    </message>
    <message>
        <source>Write an object, in { }.</source>
        <translation>Escribe un objeto, entre { }.</translation>
    </message>
    <message>
        <source>This is required. Add it.</source>
        <translation>Es obligatorio. Añádelo.</translation>
    </message>
    <message>
        <source>Write text, in quotes.</source>
        <translation>Escribe un texto, entre comillas.</translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, dots, dashes and underscores, starting with a letter or a digit.</source>
        <translation>Usa hasta 100 letras, dígitos, puntos, guiones y guiones bajos, empezando por una letra o un dígito.</translation>
    </message>
    <message>
        <source>Write a number above 0, up to %1.</source>
        <translation>Escribe un número mayor que 0, hasta %1.</translation>
    </message>
    <message>
        <source>Another command is named %1. Rename one.</source>
        <translation>Otro comando se llama %1. Renombra uno.</translation>
    </message>
    <message>
        <source>Write response, template, process or stdio.</source>
        <translation>Escribe response, template, process o stdio.</translation>
    </message>
    <message>
        <source>Keep to %1 commands.</source>
        <translation>No superes los %1 comandos.</translation>
    </message>
    <message>
        <source>Write tool, channel or skill.</source>
        <translation>Escribe tool, channel o skill.</translation>
    </message>
    <message>
        <source>Name the channel&apos;s program here, or add commands.</source>
        <translation>Indica aquí el programa del canal o añade comandos.</translation>
    </message>
    <message>
        <source>A skill plugin needs a SKILL.md, a skills folder or commands.</source>
        <translation>Un plugin de habilidades necesita un SKILL.md, una carpeta skills o comandos.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>%1 is not valid.</source>
        <translation>%1 no es válido.</translation>
    </message>
    <message>
        <source>This line answers no open request: %1</source>
        <translation>Esta línea no responde a ninguna solicitud abierta: %1</translation>
    </message>
    <message>
        <source>There is no approval request &quot;%1&quot;.</source>
        <translation>No existe la solicitud de aprobación &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No &quot;%1&quot; rule could allow this request from now on. Allow it once, or deny it.</source>
        <translation>Ninguna regla &quot;%1&quot; podría permitir esta solicitud en adelante. Permítela una vez o deniégala.</translation>
    </message>
    <message>
        <source>the sandbox</source>
        <translation>el sandbox</translation>
    </message>
    <message>
        <source>A trial command failed: %1</source>
        <translation>Falló un comando de prueba: %1</translation>
    </message>
    <message>
        <source>Cannot create the sandbox&apos;s folder, %1. Create it, or set sandbox.workspace to a folder that you can write to.</source>
        <translation>No se puede crear la carpeta del sandbox, %1. Créala o indica en sandbox.workspace una carpeta en la que puedas escribir.</translation>
    </message>
    <message>
        <source>outside the sandbox, on this computer</source>
        <translation>fuera del sandbox, en este equipo</translation>
    </message>
    <message>
        <source>This session&apos;s sandbox has no network. sandbox.network in the config gives it one.</source>
        <translation>El sandbox de esta sesión no tiene red. Se activa con sandbox.network en la configuración.</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>en este equipo</translation>
    </message>
    <message>
        <source>in the sandbox: read-only, no network</source>
        <translation>en el sandbox: solo lectura, sin red</translation>
    </message>
    <message>
        <source>This command would run %1, where it cannot be previewed.</source>
        <translation>Este comando se ejecutaría %1, donde no hay vista previa.</translation>
    </message>
    <message>
        <source>The sandbox is unavailable. %1</source>
        <translation>El sandbox no está disponible. %1</translation>
    </message>
    <message>
        <source>The program %1 is not installed.</source>
        <translation>El programa %1 no está instalado.</translation>
    </message>
    <message>
        <source>a sub-agent has at most the rights of %1</source>
        <translation>un subagente tiene como máximo los derechos de %1</translation>
    </message>
    <message>
        <source>The config has no agent named &quot;%1&quot;. Add it, or use one of: %2.</source>
        <translation>La configuración no tiene ningún agente llamado &quot;%1&quot;. Añádelo o usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Ejecuta: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 allows %n calls in %2 s; the next can run in %3 s</source>
        <translation>
            <numerusform>%1 permite %n llamada en %2 s; la siguiente podrá ejecutarse en %3 s</numerusform>
            <numerusform>%1 permite %n llamadas en %2 s; la siguiente podrá ejecutarse en %3 s</numerusform>
        </translation>
    </message>
    <message>
        <source>Commands and file tools run %1.</source>
        <translation>Los comandos y las herramientas de archivos se ejecutan %1.</translation>
    </message>
    <message>
        <source>Commands are refused until the sandbox works.</source>
        <translation>Los comandos se rechazan hasta que el sandbox funcione.</translation>
    </message>
    <message>
        <source>The main session runs on this computer.</source>
        <translation>La sesión principal se ejecuta en este equipo.</translation>
    </message>
    <message>
        <source>The others run %1.</source>
        <translation>Las demás se ejecutan %1.</translation>
    </message>
    <message>
        <source>In the others, commands are refused until the sandbox works.</source>
        <translation>En las demás, los comandos se rechazan hasta que el sandbox funcione.</translation>
    </message>
    <message>
        <source>Your own sessions run on this computer.</source>
        <translation>Tus propias sesiones se ejecutan en este equipo.</translation>
    </message>
    <message>
        <source>Those from chat channels run %1.</source>
        <translation>Las de canales de chat se ejecutan %1.</translation>
    </message>
    <message>
        <source>In those from chat channels, commands are refused until the sandbox works.</source>
        <translation>En las de canales de chat, los comandos se rechazan hasta que el sandbox funcione.</translation>
    </message>
    <message>
        <source>Commands run on this computer.</source>
        <translation>Los comandos se ejecutan en este equipo.</translation>
    </message>
    <message>
        <source>%1: with the files and the network that it has</source>
        <translation>%1: con los archivos y la red que tenga</translation>
    </message>
    <message>
        <source>workspace writable</source>
        <translation>espacio de trabajo con escritura</translation>
    </message>
    <message>
        <source>workspace read-only</source>
        <translation>espacio de trabajo de solo lectura</translation>
    </message>
    <message>
        <source>its own folder only</source>
        <translation>solo su propia carpeta</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>with network</source>
        <translation>con red</translation>
    </message>
    <message>
        <source>no network</source>
        <translation>sin red</translation>
    </message>
    <message>
        <source>The folder there is %1, which only commands reach.</source>
        <translation>Allí la carpeta es %1, a la que solo acceden los comandos.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s folder is %1.</source>
        <translation>La carpeta del sandbox es %1.</translation>
    </message>
    <message>
        <source>The agent may ask you to run a command outside the sandbox.</source>
        <translation>El agente puede pedirte ejecutar un comando fuera del sandbox.</translation>
    </message>
    <message>
        <source>the session&apos;s permission mode is &quot;%1&quot;</source>
        <translation>el modo de permisos de la sesión es &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A request is a JSON object, at most 1,024 levels deep, with the type &quot;req&quot;, a string id, a method, and an object of params.</source>
        <translation>Una solicitud es un objeto JSON, de 1024 niveles como máximo, con type &quot;req&quot;, un id de cadena, un method y un objeto params.</translation>
    </message>
    <message>
        <source>%L1 calls of this client are still open. Wait for one to end.</source>
        <translation>Este cliente aún tiene %L1 llamadas abiertas. Espera a que termine alguna.</translation>
    </message>
    <message>
        <source>The first request must be connect.</source>
        <translation>La primera solicitud debe ser connect.</translation>
    </message>
    <message>
        <source>The device&apos;s id must be the SHA-256 of its 32-byte public key.</source>
        <translation>El ID del dispositivo debe ser el SHA-256 de su clave pública de 32 bytes.</translation>
    </message>
    <message>
        <source>The device must sign the nonce of this connection&apos;s challenge.</source>
        <translation>El dispositivo debe firmar el nonce del desafío de esta conexión.</translation>
    </message>
    <message>
        <source>The device&apos;s signature is more than two minutes off. Check its clock.</source>
        <translation>La firma del dispositivo tiene un desfase de más de dos minutos. Revisa su reloj.</translation>
    </message>
    <message>
        <source>The device&apos;s signature does not match what it sent.</source>
        <translation>La firma del dispositivo no coincide con lo que envió.</translation>
    </message>
    <message>
        <source>This gateway speaks protocol %1.</source>
        <translation>Este gateway usa el protocolo %1.</translation>
    </message>
    <message>
        <source>The role is &quot;operator&quot; or &quot;node&quot;.</source>
        <translation>El rol debe ser &quot;operator&quot; o &quot;node&quot;.</translation>
    </message>
    <message>
        <source>A node, and a client on another computer, must sign in as a device.</source>
        <translation>Un nodo, o un cliente en otro equipo, debe identificarse como dispositivo.</translation>
    </message>
    <message>
        <source>Too many wrong tokens came from this address. Try again in a minute.</source>
        <translation>Llegaron demasiados tokens incorrectos desde esta dirección. Reintenta en un minuto.</translation>
    </message>
    <message>
        <source>The token is wrong. Use gateway.auth.token of the config or, if it has none, the file gateway.token in the state folder.</source>
        <translation>El token es incorrecto. Usa gateway.auth.token de la configuración o, si no lo tiene, el archivo gateway.token de la carpeta de estado.</translation>
    </message>
    <message>
        <source>This device waits to be paired. On the gateway&apos;s computer, run: wheelhouse devices approve %1</source>
        <translation>Este dispositivo espera a ser vinculado. En el equipo del gateway, ejecuta: wheelhouse devices approve %1</translation>
    </message>
    <message>
        <source>Cannot make a socket in %1: %2. Free some space there, or set WHEELHOUSE_STATE_DIR to a folder on a local disk.</source>
        <translation>No se puede crear un socket en %1: %2. Libera espacio ahí o indica en WHEELHOUSE_STATE_DIR una carpeta de un disco local.</translation>
    </message>
    <message>
        <source>There is no dry run. The method policy.check tells what would be decided.</source>
        <translation>No hay modo de simulación. El método policy.check indica qué se decidiría.</translation>
    </message>
    <message>
        <source>Use %1 here.</source>
        <translation>Usa %1 aquí.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>No hay nada en esta dirección.</translation>
    </message>
    <message>
        <source>The gateway needs a certificate in %1 and its key in %2, both as PEM and without a passphrase.</source>
        <translation>El gateway necesita un certificado en %1 y su clave en %2, ambos en PEM y sin contraseña.</translation>
    </message>
    <message>
        <source>The gateway cannot make a certificate. Install openssl, or set gateway.tls.certPath and gateway.tls.keyPath.</source>
        <translation>El gateway no puede crear un certificado. Instala openssl o define gateway.tls.certPath y gateway.tls.keyPath.</translation>
    </message>
    <message>
        <source>Set gateway.customBindHost to an IP address of this computer.</source>
        <translation>Indica en gateway.customBindHost una dirección IP de este equipo.</translation>
    </message>
    <message>
        <source>This computer has no tailnet address. Start Tailscale, or change gateway.bind.</source>
        <translation>Este equipo no tiene dirección de tailnet. Inicia Tailscale o cambia gateway.bind.</translation>
    </message>
    <message>
        <source>Cannot use the state folder %1: %2. Make it writable, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>No se puede usar la carpeta de estado %1: %2. Dale permiso de escritura o define WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>The gateway cannot use port %1: %2. Stop the program that has it, or set gateway.port to another.</source>
        <translation>El gateway no puede usar el puerto %1: %2. Detén el programa que lo ocupa o indica otro en gateway.port.</translation>
    </message>
    <message>
        <source>Too many clients are connected. Close one, and try again.</source>
        <translation>Hay demasiados clientes conectados. Cierra uno y reintenta.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>La búsqueda se detuvo.</translation>
    </message>
    <message>
        <source>A search has at most %1 characters. Use fewer words.</source>
        <translation>Una búsqueda admite %1 caracteres como máximo. Usa menos palabras.</translation>
    </message>
    <message>
        <source>The headers are longer than %L1 bytes.</source>
        <translation>Los encabezados superan los %L1 bytes.</translation>
    </message>
    <message>
        <source>This is not a valid HTTP request.</source>
        <translation>Esta no es una solicitud HTTP válida.</translation>
    </message>
    <message>
        <source>The body is longer than %L1 bytes.</source>
        <translation>El cuerpo supera los %L1 bytes.</translation>
    </message>
    <message>
        <source>This server does not go by that name. Use its IP address.</source>
        <translation>Este servidor no responde a ese nombre. Usa su dirección IP.</translation>
    </message>
    <message>
        <source>Pages of other sites may not use this server.</source>
        <translation>Las páginas de otros sitios no pueden usar este servidor.</translation>
    </message>
    <message>
        <source>The download was stopped. Start it again to go on from there.</source>
        <translation>La descarga se detuvo. Vuelve a iniciarla para continuar desde ahí.</translation>
    </message>
    <message>
        <source>%1 has no such file, or gives it only to those who sign in. Check the name, or download it yourself and add the file.</source>
        <translation>%1 no tiene ese archivo, o solo lo da a quienes inician sesión. Revisa el nombre, o descárgalo tú y añade el archivo.</translation>
    </message>
    <message>
        <source>The download from %1 broke off (%2). Start it again to go on from there.</source>
        <translation>La descarga desde %1 se interrumpió (%2). Vuelve a iniciarla para continuar desde ahí.</translation>
    </message>
    <message>
        <source>%1 names no checksum for this file, so it was not downloaded. Check the name and localModels.hub.</source>
        <translation>%1 no indica una suma de verificación para este archivo, así que no se descargó. Revisa el nombre y localModels.hub.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>The download did not have its checksum, so it was deleted. Download it again.</source>
        <translation>La descarga no coincidía con su suma de verificación, así que se eliminó. Vuelve a descargarla.</translation>
    </message>
    <message>
        <source>The model needs %1 more in %2. Make room there.</source>
        <translation>El modelo necesita %1 más en %2. Libera espacio ahí.</translation>
    </message>
    <message>
        <source>There is no file to read at %1. Check the path.</source>
        <translation>No hay ningún archivo que leer en %1. Revisa la ruta.</translation>
    </message>
    <message>
        <source>%1 is not a model in the GGUF format. Choose a .gguf file.</source>
        <translation>%1 no es un modelo en formato GGUF. Elige un archivo .gguf.</translation>
    </message>
    <message>
        <source>The request was stopped before the model had loaded.</source>
        <translation>La solicitud se detuvo antes de que se cargara el modelo.</translation>
    </message>
    <message>
        <source>There is no program at %1. Correct localModels.server.</source>
        <translation>No hay ningún programa en %1. Corrige localModels.server.</translation>
    </message>
    <message>
        <source>Local models need llama-server, a part of llama.cpp. Install your distribution’s llama.cpp package, or run “brew install llama.cpp” or “conda install -c conda-forge llama.cpp”. If it is not on the PATH, set localModels.server.</source>
        <translation>Los modelos locales necesitan llama-server, parte de llama.cpp. Instala el paquete llama.cpp de tu distribución, o ejecuta “brew install llama.cpp” o “conda install -c conda-forge llama.cpp”. Si no está en PATH, define localModels.server.</translation>
    </message>
    <message>
        <source>There is no local model named %1. Download or add it in the model set-up.</source>
        <translation>No hay ningún modelo local llamado %1. Descárgalo o añádelo en la configuración del modelo.</translation>
    </message>
    <message>
        <source>The local model is still loading after %1 s. Try again, or choose a smaller one.</source>
        <translation>El modelo local sigue cargándose tras %1 s. Reintenta o elige uno más pequeño.</translation>
    </message>
    <message>
        <source>llama-server ended before it had loaded %1. The model may be damaged, too large for this computer, or newer than llama.cpp. It last said: “%2”</source>
        <translation>llama-server terminó antes de cargar %1. Puede que el modelo esté dañado, sea demasiado grande para este equipo o sea más reciente que llama.cpp. Su último mensaje: “%2”</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 falló: %2</translation>
    </message>
    <message>
        <source>The device, or the program for it, is missing.</source>
        <translation>Falta el dispositivo o el programa para usarlo.</translation>
    </message>
    <message>
        <source>xdg-open did not start.</source>
        <translation>xdg-open no se inició.</translation>
    </message>
    <message>
        <source>only reads, inside the workspace</source>
        <translation>solo lee, dentro del espacio de trabajo</translation>
    </message>
    <message>
        <source>harmless apart from its redirection</source>
        <translation>inofensivo salvo por su redirección</translation>
    </message>
    <message>
        <source>only reads</source>
        <translation>solo lee</translation>
    </message>
    <message>
        <source>could turn out to match rule &quot;%1&quot;</source>
        <translation>podría acabar coincidiendo con la regla &quot;%1&quot;</translation>
    </message>
    <message>
        <source>denied by rule &quot;%1&quot;</source>
        <translation>denegado por la regla &quot;%1&quot;</translation>
    </message>
    <message>
        <source>rule &quot;%1&quot; says to ask</source>
        <translation>la regla &quot;%1&quot; indica preguntar</translation>
    </message>
    <message>
        <source>the program is known only at run time</source>
        <translation>el programa solo se conoce al ejecutar</translation>
    </message>
    <message>
        <source>can change what later commands mean</source>
        <translation>puede cambiar el significado de comandos posteriores</translation>
    </message>
    <message>
        <source>has words that are known only at run time</source>
        <translation>tiene palabras que solo se conocen al ejecutar</translation>
    </message>
    <message>
        <source>allowed by rule &quot;%1&quot;</source>
        <translation>permitido por la regla &quot;%1&quot;</translation>
    </message>
    <message>
        <source>you always allow &quot;%1&quot;</source>
        <translation>siempre permites &quot;%1&quot;</translation>
    </message>
    <message>
        <source>runs code from its input</source>
        <translation>ejecuta código de su entrada</translation>
    </message>
    <message>
        <source>what it runs has changed since you allowed it</source>
        <translation>lo que ejecuta cambió desde que lo permitiste</translation>
    </message>
    <message>
        <source>reads %1, outside the workspace</source>
        <translation>lee %1, fuera del espacio de trabajo</translation>
    </message>
    <message>
        <source>the file &quot;%1&quot; would be read as an option</source>
        <translation>el archivo &quot;%1&quot; se leería como una opción</translation>
    </message>
    <message>
        <source>names more files than can be checked</source>
        <translation>nombra más archivos de los que se pueden comprobar</translation>
    </message>
    <message>
        <source>no rule</source>
        <translation>sin regla</translation>
    </message>
    <message>
        <source>sets a variable</source>
        <translation>define una variable</translation>
    </message>
    <message>
        <source>%1 has the rule &quot;%2&quot;, which is not one command of fixed words. Write a rule for each command, without variables or redirections.</source>
        <translation>%1 tiene la regla &quot;%2&quot;, que no es un solo comando de palabras fijas. Escribe una regla por comando, sin variables ni redirecciones.</translation>
    </message>
    <message>
        <source>%1 has the rule &quot;%2&quot;, which matches no command. Did you mean &quot;%3 *&quot;?</source>
        <translation>%1 tiene la regla &quot;%2&quot;, que no coincide con ningún comando. ¿Quisiste decir &quot;%3 *&quot;?</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>runs nothing</source>
        <translation>no ejecuta nada</translation>
    </message>
    <message>
        <source>uses bash syntax, which sh may read differently</source>
        <translation>usa sintaxis de bash, que sh podría interpretar de otro modo</translation>
    </message>
    <message>
        <source>defines a function, which can replace any command</source>
        <translation>define una función, que puede reemplazar cualquier comando</translation>
    </message>
    <message>
        <source>the line changes folder too often to follow</source>
        <translation>la línea cambia de carpeta demasiadas veces para seguirla</translation>
    </message>
    <message>
        <source>depends on values that are known only at run time</source>
        <translation>depende de valores que solo se conocen al ejecutar</translation>
    </message>
    <message>
        <source>runs a command that no rule allows</source>
        <translation>ejecuta un comando que ninguna regla permite</translation>
    </message>
    <message>
        <source>runs commands that cannot be seen beforehand</source>
        <translation>ejecuta comandos que no se pueden ver de antemano</translation>
    </message>
    <message>
        <source>the folder is known only at run time</source>
        <translation>la carpeta solo se conoce al ejecutar</translation>
    </message>
    <message>
        <source>the file is known only at run time</source>
        <translation>el archivo solo se conoce al ejecutar</translation>
    </message>
    <message>
        <source>writes a file</source>
        <translation>escribe un archivo</translation>
    </message>
    <message>
        <source>opens a connection</source>
        <translation>abre una conexión</translation>
    </message>
    <message>
        <source>uses the network</source>
        <translation>usa la red</translation>
    </message>
    <message>
        <source>holds invisible characters</source>
        <translation>contiene caracteres invisibles</translation>
    </message>
    <message>
        <source>longer than the limit of %L1 characters; put it in a script file</source>
        <translation>supera el límite de %L1 caracteres; ponlo en un archivo de script</translation>
    </message>
    <message>
        <source>inside the workspace</source>
        <translation>dentro del espacio de trabajo</translation>
    </message>
    <message>
        <source>the agent&apos;s own saved output</source>
        <translation>la salida guardada del propio agente</translation>
    </message>
    <message>
        <source>redirects output to a file</source>
        <translation>redirige la salida a un archivo</translation>
    </message>
    <message>
        <source>reaches Wheelhouse&apos;s own settings or data</source>
        <translation>accede a los ajustes o datos del propio Wheelhouse</translation>
    </message>
    <message>
        <source>can expose keys or change permissions</source>
        <translation>puede exponer claves o cambiar permisos</translation>
    </message>
    <message>
        <source>code or instructions get picked up from here</source>
        <translation>de aquí se cargan código o instrucciones</translation>
    </message>
    <message>
        <source>can change what runs later</source>
        <translation>puede cambiar lo que se ejecute después</translation>
    </message>
    <message>
        <source>you always allow %1</source>
        <translation>siempre permites %1</translation>
    </message>
    <message>
        <source>outside the workspace</source>
        <translation>fuera del espacio de trabajo</translation>
    </message>
    <message>
        <source>elevated mode is off</source>
        <translation>el modo elevado está desactivado</translation>
    </message>
    <message>
        <source>the call itself sets security to &quot;deny&quot;</source>
        <translation>la propia llamada define security como &quot;deny&quot;</translation>
    </message>
    <message>
        <source>running outside the sandbox always asks</source>
        <translation>para ejecutar fuera del sandbox siempre se pregunta</translation>
    </message>
    <message>
        <source>can reach all that you can</source>
        <translation>puede acceder a todo lo que tú puedes</translation>
    </message>
    <message>
        <source>exec security is set to &quot;deny&quot;</source>
        <translation>la seguridad de exec está en &quot;deny&quot;</translation>
    </message>
    <message>
        <source>typing into a running program always asks</source>
        <translation>para escribir en un programa en ejecución siempre se pregunta</translation>
    </message>
    <message>
        <source>the program may run what it is given</source>
        <translation>el programa podría ejecutar lo que reciba</translation>
    </message>
    <message>
        <source>goes to the plugin %1</source>
        <translation>va al plugin %1</translation>
    </message>
    <message>
        <source>a plugin runs outside the sandbox, which always asks</source>
        <translation>un plugin se ejecuta fuera del sandbox, y para eso siempre se pregunta</translation>
    </message>
    <message>
        <source>this always asks</source>
        <translation>para esto siempre se pregunta</translation>
    </message>
    <message>
        <source>allowed by default</source>
        <translation>permitido de forma predeterminada</translation>
    </message>
    <message>
        <source>you allowed %1</source>
        <translation>permitiste %1</translation>
    </message>
    <message>
        <source>not yet allowed for %1</source>
        <translation>aún no permitido para %1</translation>
    </message>
    <message>
        <source>%1, and exec is set never to ask</source>
        <translation>%1, y exec está configurado para no preguntar nunca</translation>
    </message>
    <message>
        <source>exec is set to ask every time</source>
        <translation>exec está configurado para preguntar siempre</translation>
    </message>
    <message>
        <source>exec security is set to &quot;full&quot;</source>
        <translation>la seguridad de exec está en &quot;full&quot;</translation>
    </message>
    <message>
        <source>%1 Until that is fixed, nothing runs unasked.</source>
        <translation>%1 Hasta que se corrija, nada se ejecuta sin preguntar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes it write a file</source>
        <translation>&quot;%1&quot; hace que escriba un archivo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes it delete files</source>
        <translation>&quot;%1&quot; hace que elimine archivos</translation>
    </message>
    <message>
        <source>deletes files</source>
        <translation>elimina archivos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can make it run another program</source>
        <translation>&quot;%1&quot; puede hacer que ejecute otro programa</translation>
    </message>
    <message>
        <source>runs another program</source>
        <translation>ejecuta otro programa</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes where it takes its instructions from</source>
        <translation>&quot;%1&quot; cambia de dónde toma sus instrucciones</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes a variable or setting</source>
        <translation>&quot;%1&quot; cambia una variable o un ajuste</translation>
    </message>
    <message>
        <source>can overwrite files</source>
        <translation>puede sobrescribir archivos</translation>
    </message>
    <message>
        <source>creates files</source>
        <translation>crea archivos</translation>
    </message>
    <message>
        <source>changes who may use files</source>
        <translation>cambia quién puede usar archivos</translation>
    </message>
    <message>
        <source>can discard uncommitted work</source>
        <translation>puede descartar trabajo sin commit</translation>
    </message>
    <message>
        <source>changes the repository&apos;s history</source>
        <translation>cambia el historial del repositorio</translation>
    </message>
    <message>
        <source>publishes to a server</source>
        <translation>publica en un servidor</translation>
    </message>
    <message>
        <source>runs with another user&apos;s rights</source>
        <translation>se ejecuta con los derechos de otro usuario</translation>
    </message>
    <message>
        <source>stops programs</source>
        <translation>detiene programas</translation>
    </message>
    <message>
        <source>downloads code and may run it</source>
        <translation>descarga código y puede ejecutarlo</translation>
    </message>
    <message>
        <source>runs a script from package.json</source>
        <translation>ejecuta un script de package.json</translation>
    </message>
    <message>
        <source>runs the project&apos;s own code</source>
        <translation>ejecuta el código del propio proyecto</translation>
    </message>
    <message>
        <source>controls containers, which can reach the whole machine</source>
        <translation>controla contenedores, que pueden acceder a todo el equipo</translation>
    </message>
    <message>
        <source>changes the system</source>
        <translation>modifica el sistema</translation>
    </message>
    <message>
        <source>can show keys from the environment</source>
        <translation>puede mostrar claves del entorno</translation>
    </message>
    <message>
        <source>controls Wheelhouse itself</source>
        <translation>controla el propio Wheelhouse</translation>
    </message>
    <message>
        <source>runs code that can do anything you can</source>
        <translation>ejecuta código que puede hacer todo lo que tú puedes</translation>
    </message>
    <message>
        <source>runs a program from this folder</source>
        <translation>ejecuta un programa de esta carpeta</translation>
    </message>
    <message>
        <source>has more &quot;%1&quot; than the limit of %L2; put it in a script file</source>
        <translation>tiene más &quot;%1&quot; que el límite de %L2; ponlo en un archivo de script</translation>
    </message>
    <message>
        <source>too tangled to check; put it in a script file</source>
        <translation>demasiado enredado para comprobarlo; ponlo en un archivo de script</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 levels; put it in a script file</source>
        <translation>supera el límite de %1 niveles de anidación; ponlo en un archivo de script</translation>
    </message>
    <message>
        <source>denied by %1</source>
        <translation>denegado por %1</translation>
    </message>
    <message>
        <source>allowed by %1</source>
        <translation>permitido por %1</translation>
    </message>
    <message>
        <source>%1 says to ask</source>
        <translation>%1 indica preguntar</translation>
    </message>
    <message>
        <source>not among the tools that %1 allows</source>
        <translation>no está entre las herramientas que permite %1</translation>
    </message>
    <message>
        <source>off until browser.enabled is true</source>
        <translation>desactivada hasta que browser.enabled sea true</translation>
    </message>
    <message>
        <source>off until permissions.tools names it</source>
        <translation>desactivada hasta que figure en permissions.tools</translation>
    </message>
    <message>
        <source>optional, so off until permissions.tools names it</source>
        <translation>opcional, así que está desactivada hasta que figure en permissions.tools</translation>
    </message>
    <message>
        <source>no rule in permissions.tools</source>
        <translation>sin regla en permissions.tools</translation>
    </message>
    <message>
        <source>not in the profile &quot;%1&quot;</source>
        <translation>no está en el perfil &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not a tool.</source>
        <translation>%1 menciona &quot;%2&quot;, que no es una herramienta.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1. Is the disk full?</source>
        <translation>No se puede crear una carpeta en %1. ¿Está lleno el disco?</translation>
    </message>
    <message>
        <source>It was stopped after %1 seconds, so the real run may do more.</source>
        <translation>Se detuvo tras %1 segundos, así que la ejecución real podría hacer más.</translation>
    </message>
    <message>
        <source>It tried to use the network, which a preview does not have.</source>
        <translation>Intentó usar la red, que no está disponible en una vista previa.</translation>
    </message>
    <message>
        <source>It failed with exit code %1, perhaps for want of something outside the workspace.</source>
        <translation>Falló con el código de salida %1, quizá porque necesita algo de fuera del espacio de trabajo.</translation>
    </message>
    <message>
        <source>This bubblewrap cannot make overlays. Update the package bubblewrap to version 0.11 or later.</source>
        <translation>Este bubblewrap no puede crear overlays. Actualiza el paquete bubblewrap a la versión 0.11 o posterior.</translation>
    </message>
    <message>
        <source>Bubblewrap could not lay an overlay over the workspace (%1).</source>
        <translation>Bubblewrap no pudo montar un overlay sobre el espacio de trabajo (%1).</translation>
    </message>
    <message>
        <source>It runs in %1, which is not a folder of the workspace.</source>
        <translation>Se ejecuta en %1, que no es una carpeta del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Wheelhouse does not speak the API “%1”. Set models.providers.%2.api to openai-completions, openai-responses, anthropic-messages or google-generative-ai.</source>
        <translation>Wheelhouse no admite la API “%1”. Define models.providers.%2.api como openai-completions, openai-responses, anthropic-messages o google-generative-ai.</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter one in the model set-up, or set %2.</source>
        <translation>%1 necesita una clave de API. Introduce una en la configuración del modelo o define %2.</translation>
    </message>
    <message>
        <source>The API key for %1 holds a line break or another character that no key has. Copy and enter it again.</source>
        <translation>La clave de API de %1 contiene un salto de línea u otro carácter que ninguna clave tiene. Vuelve a copiarla e introducirla.</translation>
    </message>
    <message>
        <source>The header “%1” holds a character that HTTP does not allow. Correct it in models.providers.%2.headers.</source>
        <translation>El encabezado “%1” contiene un carácter que HTTP no permite. Corrígelo en models.providers.%2.headers.</translation>
    </message>
    <message>
        <source>The provider “%1” has no address. Enter one in the model set-up, or set models.providers.%1.baseUrl.</source>
        <translation>El proveedor “%1” no tiene dirección. Introduce una en la configuración del modelo o define models.providers.%1.baseUrl.</translation>
    </message>
    <message>
        <source>The address of %1 is not a web address. Enter one such as http://127.0.0.1:8080/v1.</source>
        <translation>La dirección de %1 no es una dirección web. Introduce una como http://127.0.0.1:8080/v1.</translation>
    </message>
    <message>
        <source>%1 redirects to another address, and your key and messages go only to the one that you set. If you trust the new address, enter it in the model set-up.</source>
        <translation>%1 redirige a otra dirección, y tu clave y tus mensajes solo se envían a la que definiste. Si confías en la nueva, introdúcela en la configuración del modelo.</translation>
    </message>
    <message>
        <source>The content filter of %1 stopped the reply. Reword the request, or choose another model.</source>
        <translation>El filtro de contenido de %1 detuvo la respuesta. Reformula la solicitud o elige otro modelo.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost before the reply was complete. Try again.</source>
        <translation>Se perdió la conexión con %1 antes de completarse la respuesta. Reintenta.</translation>
    </message>
    <message>
        <source>%1 sent far more than one reply can hold, so it was cut off. Try again, or choose another model.</source>
        <translation>%1 envió mucho más de lo que cabe en una respuesta, así que se cortó. Reintenta o elige otro modelo.</translation>
    </message>
    <message>
        <source>%1 sent something other than a model server&apos;s answer. Check that this is the address of the API, and that no sign-in page or proxy stands in between.</source>
        <translation>%1 envió algo que no es la respuesta de un servidor de modelos. Comprueba que sea la dirección de la API y que no haya una página de inicio de sesión ni un proxy en medio.</translation>
    </message>
    <message>
        <source>The request to %1 was stopped.</source>
        <translation>Se detuvo la solicitud a %1.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 s. Check that it is working and try again. For a slow model, raise models.providers.%3.timeoutSeconds.</source>
        <translation>%1 no envió nada durante %2 s. Comprueba que funciona y reintenta. Si el modelo es lento, sube models.providers.%3.timeoutSeconds.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Start the server for %2, or correct its address.</source>
        <translation>Nada responde en %1. Inicia el servidor de %2 o corrige su dirección.</translation>
    </message>
    <message>
        <source>The host %1 was not found. Check your connection and the address of %2.</source>
        <translation>No se encontró el host %1. Revisa tu conexión y la dirección de %2.</translation>
    </message>
    <message>
        <source>The proxy did not pass on the request to %1 (%2). Check https_proxy and your system&apos;s proxy settings.</source>
        <translation>El proxy no reenvió la solicitud a %1 (%2). Revisa https_proxy y los ajustes de proxy del sistema.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made (%2). Check its certificate, or use http:// if the server has none.</source>
        <translation>No se pudo establecer una conexión segura con %1 (%2). Revisa su certificado o usa http:// si el servidor no tiene.</translation>
    </message>
    <message>
        <source>%1 gave no answer (%2). Check your connection and the address, then try again.</source>
        <translation>%1 no respondió (%2). Revisa tu conexión y la dirección, y reintenta.</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter one in the model set-up.</source>
        <translation>%1 necesita una clave de API. Introduce una en la configuración del modelo.</translation>
    </message>
    <message>
        <source>%1 refused the API key. Enter a valid one in the model set-up.</source>
        <translation>%1 rechazó la clave de API. Introduce una válida en la configuración del modelo.</translation>
    </message>
    <message>
        <source>Your account with %1 has run out of credit. Add some, or choose another provider.</source>
        <translation>Tu cuenta de %1 se quedó sin saldo. Recárgala o elige otro proveedor.</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Try again in %2 s.</source>
        <translation>%1 está limitando tus solicitudes. Reintenta en %2 s.</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Wait a moment and try again.</source>
        <translation>%1 está limitando tus solicitudes. Espera un momento y reintenta.</translation>
    </message>
    <message>
        <source>The conversation is too long for %1. Start a new session, or use a model with a larger context.</source>
        <translation>La conversación es demasiado larga para %1. Empieza una sesión nueva o usa un modelo con más contexto.</translation>
    </message>
    <message>
        <source>%1 cannot call tools on %2. Choose a model that can, or turn on tool calling in the server.</source>
        <translation>%1 no puede llamar a herramientas en %2. Elige un modelo que pueda o activa las llamadas a herramientas en el servidor.</translation>
    </message>
    <message>
        <source>%1 has no model named %2. Choose another in the model set-up.</source>
        <translation>%1 no tiene ningún modelo llamado %2. Elige otro en la configuración del modelo.</translation>
    </message>
    <message>
        <source>%1 denied access. Check that your API key may use this model.</source>
        <translation>%1 denegó el acceso. Comprueba que tu clave de API pueda usar este modelo.</translation>
    </message>
    <message>
        <source>%1 answered “not found”. Check the model&apos;s name and the address, which usually ends in /v1.</source>
        <translation>%1 respondió “no encontrado”. Revisa el nombre del modelo y la dirección, que suele terminar en /v1.</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2). Try another model or a new session.</source>
        <translation>%1 rechazó la solicitud (HTTP %2). Prueba con otro modelo o una sesión nueva.</translation>
    </message>
    <message>
        <source>%1 is failing or overloaded (HTTP %2). Try again in a moment.</source>
        <translation>%1 está fallando o sobrecargado (HTTP %2). Reintenta en un momento.</translation>
    </message>
    <message>
        <source>%1 failed during the reply. Try again in a moment.</source>
        <translation>%1 falló durante la respuesta. Reintenta en un momento.</translation>
    </message>
    <message>
        <source>%1 The server said: “%2”</source>
        <translation>%1 El servidor dijo: “%2”</translation>
    </message>
    <message>
        <source>No model has been chosen. Choose one in the model set-up.</source>
        <translation>No se ha elegido ningún modelo. Elige uno en la configuración del modelo.</translation>
    </message>
    <message>
        <source>“%1” does not name a provider and a model. Write it as provider/model, or choose one in the model set-up.</source>
        <translation>“%1” no indica un proveedor y un modelo. Escríbelo como proveedor/modelo o elige uno en la configuración del modelo.</translation>
    </message>
    <message>
        <source>Watch an agent edit a file</source>
        <translation>Ver cómo un agente edita un archivo</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Open Wheelhouse</source>
        <translation>Abrir Wheelhouse</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Configurar un modelo</translation>
    </message>
    <message>
        <source>## Welcome to Wheelhouse

**This tour is a fixed script, not an AI model**, and it uses no network. The tools that it calls are the real ones, at work in a scratch folder.

Inside its own folder an agent works without asking. First I will write a file.</source>
        <translation>## Te damos la bienvenida a Wheelhouse

**Esta visita es un guion fijo, no un modelo de IA**, y no usa la red. Las herramientas a las que llama son las reales y trabajan en una carpeta temporal.

Dentro de su propia carpeta, un agente trabaja sin preguntar. Primero voy a escribir un archivo.</translation>
    </message>
    <message>
        <source>Each call gets a card here and a line in **Logs**. Now a look at the folder.</source>
        <translation>Cada llamada tiene una tarjeta aquí y una línea en **Registros**. Ahora, un vistazo a la carpeta.</translation>
    </message>
    <message>
        <source>An edit shows as a diff, so you see exactly what changed.</source>
        <translation>Una edición se muestra con sus diferencias, para que veas exactamente qué cambió.</translation>
    </message>
    <message>
        <source>A command that could do harm waits for you. This one only counts lines and names your system, but I will ask anyway so that you can try it. **Allow it or deny it**: the tour goes on either way.</source>
        <translation>Un comando que podría causar daño espera tu respuesta. Este solo cuenta líneas y dice cuál es tu sistema, pero preguntaré de todos modos para que lo pruebes. **Permítelo o deniégalo**: la visita continúa en ambos casos.</translation>
    </message>
    <message>
        <source>The command **did not go through**, and its card says why. When you deny a command it never starts, and the agent is told so.</source>
        <translation>El comando **no se completó**, y su tarjeta dice por qué. Cuando deniegas un comando, nunca se inicia y se le avisa al agente.</translation>
    </message>
    <message>
        <source>You **allowed** it, so exactly that line ran. Its output is on the card.</source>
        <translation>Lo **permitiste**, así que se ejecutó exactamente esa línea. Su salida está en la tarjeta.</translation>
    </message>
    <message>
        <source>### What an agent may do

| Action | By default |
|---|---|
| Read and edit files in its folder | Runs |
| Read-only commands there, such as `ls` | Runs |
| Any other command | Asks you |
| Files outside its folder | Asks you |

The same agents answer in a terminal:</source>
        <translation>### Qué puede hacer un agente

| Acción | Por defecto |
|---|---|
| Leer y editar archivos de su carpeta | Se ejecuta |
| Comandos de solo lectura en ella, como `ls` | Se ejecuta |
| Cualquier otro comando | Te pregunta |
| Archivos fuera de su carpeta | Te pregunta |

Los mismos agentes responden en una terminal:</translation>
    </message>
    <message>
        <source>What is in this folder?</source>
        <translation>¿Qué hay en esta carpeta?</translation>
    </message>
    <message>
        <source>That is the end of the script. To talk to a real agent, **set up a model**.</source>
        <translation>Aquí termina el guion. Para hablar con un agente real, **configura un modelo**.</translation>
    </message>
    <message>
        <source>This tour is a fixed script, so I cannot read or answer your message. **Set up a model** and start a new session to talk to a real agent.</source>
        <translation>Esta visita es un guion fijo, así que no puedo leer ni responder tu mensaje. **Configura un modelo** y empieza una sesión nueva para hablar con un agente real.</translation>
    </message>
    <message>
        <source>That call did not go through, and its card says why. The script needs it, so the tour ends here. To talk to a real agent, **set up a model**.</source>
        <translation>Esa llamada no se completó, y su tarjeta dice por qué. El guion la necesita, así que la visita termina aquí. Para hablar con un agente real, **configura un modelo**.</translation>
    </message>
    <message>
        <source>Set sandbox.%1, or remove sandbox.backend to use bubblewrap.</source>
        <translation>Define sandbox.%1 o quita sandbox.backend para usar bubblewrap.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for sandbox.%2.</source>
        <translation>&quot;%1&quot; no es un valor válido para sandbox.%2.</translation>
    </message>
    <message>
        <source>in a %1 container</source>
        <translation>en un contenedor de %1</translation>
    </message>
    <message>
        <source>in a %1 container on %2</source>
        <translation>en un contenedor de %1 en %2</translation>
    </message>
    <message>
        <source>on %1 over SSH</source>
        <translation>en %1 por SSH</translation>
    </message>
    <message>
        <source>in the Kubernetes pod %1</source>
        <translation>en el pod de Kubernetes %1</translation>
    </message>
    <message>
        <source>in the sandbox</source>
        <translation>en el sandbox</translation>
    </message>
    <message>
        <source>The sandbox cannot run on &quot;%1&quot;. Set sandbox.backend to bubblewrap, docker, podman, ssh or kubernetes.</source>
        <translation>El sandbox no puede ejecutarse en &quot;%1&quot;. Define sandbox.backend como bubblewrap, docker, podman, ssh o kubernetes.</translation>
    </message>
    <message>
        <source>The sandbox cannot make %1 writable, because it holds %2. Work in another folder, or set sandbox.workspaceAccess to ro or none.</source>
        <translation>El sandbox no puede permitir la escritura en %1, porque contiene %2. Trabaja en otra carpeta o define sandbox.workspaceAccess como ro o none.</translation>
    </message>
    <message>
        <source>Bubblewrap is not installed. Install the package bubblewrap.</source>
        <translation>Bubblewrap no está instalado. Instala el paquete bubblewrap.</translation>
    </message>
    <message>
        <source>Bubblewrap does not work here (%1). It needs the system to allow user namespaces.</source>
        <translation>Bubblewrap no funciona aquí (%1). Necesita que el sistema permita espacios de nombres de usuario.</translation>
    </message>
    <message>
        <source>Cannot create a file in %1. Is the disk full?</source>
        <translation>No se puede crear un archivo en %1. ¿Está lleno el disco?</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>This file is no longer kept.</source>
        <translation>Este archivo ya no se conserva.</translation>
    </message>
    <message>
        <source>The database was written by a newer Wheelhouse, and was left as it is. Upgrade Wheelhouse to open it.</source>
        <translation>La base de datos la escribió un Wheelhouse más reciente, y se dejó como está. Actualiza Wheelhouse para abrirla.</translation>
    </message>
    <message>
        <source>Cannot set files aside in %1: %2. Check its free space and permissions.</source>
        <translation>No se pueden apartar archivos en %1: %2. Revisa el espacio libre y los permisos.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space, then try again.</source>
        <translation>El disco que contiene %1 está lleno. Libera espacio y reintenta.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Quit Wheelhouse, then run `wheelhouse backup restore FOLDER`, or `wheelhouse backup set-aside` to start afresh.</source>
        <translation>La base de datos %1 está dañada, y se dejó como está. Cierra Wheelhouse y ejecuta `wheelhouse backup restore CARPETA`, o `wheelhouse backup set-aside` para empezar de cero.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Check the disk&apos;s free space and the file&apos;s permissions.</source>
        <translation>No se puede usar %1: %2. Revisa el espacio libre del disco y los permisos del archivo.</translation>
    </message>
    <message>
        <source>The rest is left out.</source>
        <translation>Se omite el resto.</translation>
    </message>
    <message>
        <source>There is no process %1. It may have been removed.</source>
        <translation>No existe el proceso %1. Puede que se haya quitado.</translation>
    </message>
    <message>
        <source>It is not a whole JSON object.</source>
        <translation>No es un objeto JSON completo.</translation>
    </message>
    <message>
        <source>It has no type.</source>
        <translation>No tiene tipo.</translation>
    </message>
    <message>
        <source>It is not a message of a user, a model or a tool.</source>
        <translation>No es un mensaje de un usuario, un modelo ni una herramienta.</translation>
    </message>
    <message>
        <source>It is the result of a call that is missing.</source>
        <translation>Es el resultado de una llamada que falta.</translation>
    </message>
    <message>
        <source>**%1 failed:**</source>
        <translation>**%1 falló:**</translation>
    </message>
    <message>
        <source>**%1 gave:**</source>
        <translation>**%1 devolvió:**</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Imagen: %1</translation>
    </message>
    <message>
        <source>**Called %1:**</source>
        <translation>**Llamada a %1:**</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>That turn has nothing to redo in %1.</source>
        <translation>Ese turno no tiene nada que rehacer en %1.</translation>
    </message>
    <message>
        <source>That turn has nothing to undo in %1.</source>
        <translation>Ese turno no tiene nada que deshacer en %1.</translation>
    </message>
    <message>
        <source>left, since it cannot be copied</source>
        <translation>se dejó, porque no se puede copiar</translation>
    </message>
    <message>
        <source>no copy was kept</source>
        <translation>no se guardó ninguna copia</translation>
    </message>
    <message>
        <source>may hold edits from elsewhere</source>
        <translation>puede contener ediciones de otro origen</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>modificado después</translation>
    </message>
    <message>
        <source>deleted since</source>
        <translation>eliminado después</translation>
    </message>
    <message>
        <source>A folder with other files in it is in the way</source>
        <translation>Lo impide una carpeta que contiene otros archivos</translation>
    </message>
    <message>
        <source>%1/ (a folder that it skips)</source>
        <translation>%1/ (una carpeta que omite)</translation>
    </message>
    <message>
        <source>%1 (larger than %2 MB)</source>
        <translation>%1 (supera los %2 MB)</translation>
    </message>
    <message>
        <source>%1 (cannot be copied)</source>
        <translation>%1 (no se puede copiar)</translation>
    </message>
    <message>
        <source>commands here, since %1</source>
        <translation>los comandos de aquí, ya que %1</translation>
    </message>
    <message>
        <source>%1 (outside the workspace)</source>
        <translation>%1 (fuera del espacio de trabajo)</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>An agent is changing that folder right now. Wait for it, or stop it.</source>
        <translation>Un agente está modificando esa carpeta ahora mismo. Espera a que termine o detenlo.</translation>
    </message>
    <message>
        <source>The undo history was damaged, and is now in %1. Earlier turns cannot be undone; new ones can. Try again.</source>
        <translation>El historial de deshacer estaba dañado y ahora está en %1. Los turnos anteriores no se pueden deshacer; los nuevos sí. Reintenta.</translation>
    </message>
    <message>
        <source>the workspace holds your whole home folder</source>
        <translation>el espacio de trabajo contiene toda tu carpeta personal</translation>
    </message>
    <message>
        <source>the workspace is Wheelhouse&apos;s state folder</source>
        <translation>el espacio de trabajo es la carpeta de estado de Wheelhouse</translation>
    </message>
    <message>
        <source>No changes are on record for that turn. It may be too old.</source>
        <translation>No hay cambios registrados de ese turno. Puede que sea demasiado antiguo.</translation>
    </message>
    <message>
        <source>There is nothing to redo in %1.</source>
        <translation>No hay nada que rehacer en %1.</translation>
    </message>
    <message>
        <source>There is nothing to undo in %1.</source>
        <translation>No hay nada que deshacer en %1.</translation>
    </message>
    <message>
        <source>Its copy is gone.</source>
        <translation>Su copia ya no existe.</translation>
    </message>
    <message>
        <source>the workspace has more than %L1 files (undo.maxFiles)</source>
        <translation>el espacio de trabajo tiene más de %L1 archivos (undo.maxFiles)</translation>
    </message>
    <message>
        <source>the workspace holds more than %L1 MB (half of undo.maxStoreMb)</source>
        <translation>el espacio de trabajo contiene más de %L1 MB (la mitad de undo.maxStoreMb)</translation>
    </message>
    <message>
        <source>%L1 tokens</source>
        <translation>%L1 tokens</translation>
    </message>
    <message>
        <source>%1 of %2 this month</source>
        <translation>%1 de %2 este mes</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>%1 de %2 hoy</translation>
    </message>
    <message>
        <source>%1 has spent its budget, and was not allowed more. Raise the budget in the Usage panel, or retry to be asked again.</source>
        <translation>%1 agotó su presupuesto y no se le permitió más. Auméntalo en el panel Uso o reintenta para que se te vuelva a preguntar.</translation>
    </message>
    <message>
        <source>Used %1</source>
        <translation>Usado: %1</translation>
    </message>
    <message>
        <source>budget.%1 is spent; a yes allows another %2</source>
        <translation>budget.%1 se agotó; un sí permite %2 más</translation>
    </message>
    <message>
        <source>go on past its budget</source>
        <translation>continuar por encima de su presupuesto</translation>
    </message>
    <message>
        <source>The address is longer than %1 characters.</source>
        <translation>La dirección supera los %1 caracteres.</translation>
    </message>
    <message>
        <source>That is not a web address. Give one that starts with https:// or http://.</source>
        <translation>Esa no es una dirección web. Indica una que empiece por https:// o http://.</translation>
    </message>
    <message>
        <source>The address holds a user name or password. Give it without them.</source>
        <translation>La dirección contiene un nombre de usuario o una contraseña. Indícala sin ellos.</translation>
    </message>
    <message>
        <source>Web search is not set up. For Brave, set BRAVE_API_KEY or tools.web.search.apiKey. For SearXNG, set tools.web.search.baseUrl.</source>
        <translation>La búsqueda web no está configurada. Para Brave, define BRAVE_API_KEY o tools.web.search.apiKey. Para SearXNG, define tools.web.search.baseUrl.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot search with &quot;%1&quot;. Set tools.web.search.provider to brave or searxng.</source>
        <translation>Wheelhouse no puede buscar con &quot;%1&quot;. Define tools.web.search.provider como brave o searxng.</translation>
    </message>
    <message>
        <source>Set tools.web.search.baseUrl to the search service&apos;s address, starting with https:// or http://.</source>
        <translation>Indica en tools.web.search.baseUrl la dirección del servicio de búsqueda, empezando por https:// o http://.</translation>
    </message>
    <message>
        <source>where needs a comparison in one word, such as: where &apos;size&gt;=10&apos;</source>
        <translation>where necesita una comparación en una sola palabra, como: where &apos;size&gt;=10&apos;</translation>
    </message>
    <message>
        <source>pick needs fields, such as: pick id,title</source>
        <translation>pick necesita campos, como: pick id,title</translation>
    </message>
    <message>
        <source>map takes --wrap or --unwrap, not both.</source>
        <translation>map admite --wrap o --unwrap, pero no ambos.</translation>
    </message>
    <message>
        <source>head --n takes a number that is not negative.</source>
        <translation>head --n requiere un número no negativo.</translation>
    </message>
    <message>
        <source>groupBy needs --key.</source>
        <translation>groupBy necesita --key.</translation>
    </message>
    <message>
        <source>template needs --text or --file.</source>
        <translation>template necesita --text o --file.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Tiene más de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>At byte %1: %2</source>
        <translation>En el byte %1: %2</translation>
    </message>
    <message>
        <source>There is no template filter &quot;%1&quot;. The filters are %2.</source>
        <translation>No existe el filtro de plantilla &quot;%1&quot;. Los filtros son %2.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>Hay comillas sin cerrar.</translation>
    </message>
    <message>
        <source>The mail command &quot;%1&quot; is not supported. Call your mail program with exec.</source>
        <translation>No se admite el comando de correo &quot;%1&quot;. Llama a tu programa de correo con exec.</translation>
    </message>
    <message>
        <source>There is no pipeline command &quot;%1&quot;. The commands are %2.</source>
        <translation>No existe el comando de pipeline &quot;%1&quot;. Los comandos son %2.</translation>
    </message>
    <message>
        <source>A stage of the pipeline has no command.</source>
        <translation>Una etapa del pipeline no tiene comando.</translation>
    </message>
    <message>
        <source>%1 --%2 takes a JSON object.</source>
        <translation>%1 --%2 requiere un objeto JSON.</translation>
    </message>
    <message>
        <source>exec --json: the output is not JSON. %1</source>
        <translation>exec --json: la salida no es JSON. %1</translation>
    </message>
    <message>
        <source>The model&apos;s answer does not fit --output-schema. %1</source>
        <translation>La respuesta del modelo no se ajusta a --output-schema. %1</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 necesita --%2.</translation>
    </message>
    <message>
        <source>--stdin takes raw, json or jsonl.</source>
        <translation>--stdin admite raw, json o jsonl.</translation>
    </message>
    <message>
        <source>%1 calls a tool in the run&apos;s own session. Leave out --url, --session-key and --dry-run.</source>
        <translation>%1 llama a una herramienta en la sesión de la propia ejecución. Omite --url, --session-key y --dry-run.</translation>
    </message>
    <message>
        <source>The condition cannot be read. Write it like: $check.json.count &gt; 0 &amp;&amp; $ask.approved</source>
        <translation>No se puede leer la condición. Escríbela así: $check.json.count &gt; 0 &amp;&amp; $ask.approved</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>intento %1 de %2</translation>
    </message>
    <message>
        <source>A value that stands in shell arithmetic is not a number.</source>
        <translation>Un valor usado en aritmética de shell no es un número.</translation>
    </message>
    <message>
        <source>&quot;$%1.%2&quot; names no earlier step.</source>
        <translation>&quot;$%1.%2&quot; no se refiere a ningún paso anterior.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>names with values</source>
        <translation>nombres con valores</translation>
    </message>
    <message>
        <source>a list that is not empty</source>
        <translation>una lista no vacía</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>un número entero a partir de 1</translation>
    </message>
    <message>
        <source>a number from 0</source>
        <translation>un número a partir de 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not supported here.</source>
        <translation>&quot;%1&quot; no se admite aquí.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. Did you mean &quot;%2&quot;?</source>
        <translation>No se reconoce &quot;%1&quot;. ¿Quisiste decir &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable. Use letters, digits and _.</source>
        <translation>&quot;%1&quot; no puede ser el nombre de una variable. Usa letras, dígitos y _.</translation>
    </message>
    <message>
        <source>A step needs exactly one of run, pipeline, workflow, parallel, for_each and input, or an approval.</source>
        <translation>Un paso necesita exactamente uno de run, pipeline, workflow, parallel, for_each e input, o un approval.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is already used.</source>
        <translation>El ID &quot;%1&quot; ya está en uso.</translation>
    </message>
    <message>
        <source>&quot;for_each&quot; and &quot;steps&quot; go together.</source>
        <translation>&quot;for_each&quot; y &quot;steps&quot; van juntos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>&quot;%1&quot; aparece dos veces.</translation>
    </message>
    <message>
        <source>The workflow is larger than %1 KiB or nested too deeply. Split it up.</source>
        <translation>El flujo supera los %1 KiB o tiene demasiados niveles. Divídelo.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Esto no es YAML válido: %1.</translation>
    </message>
    <message>
        <source>%1 runs itself, or lies more than %2 workflows deep.</source>
        <translation>%1 se ejecuta a sí mismo o está anidado a más de %2 flujos de profundidad.</translation>
    </message>
    <message>
        <source>for_each needs a list, and %1 is none.</source>
        <translation>for_each necesita una lista, y %1 no lo es.</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <translation>elemento %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n elemento</numerusform>
            <numerusform>%n elementos</numerusform>
        </translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Subcomandos</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>Mostrar esta ayuda y salir</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>Mostrar la versión y salir</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>Before the form of a command, in its help</comment>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Positionals</source>
        <comment>Arguments with no option&apos;s name</comment>
        <translation>Argumentos posicionales</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>imported before</source>
        <translation>ya importado</translation>
    </message>
    <message>
        <source>stays behind</source>
        <translation>no se importa</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>No hay nada nuevo que importar.</translation>
    </message>
    <message numerus="yes">
        <source>%n items will come over.</source>
        <translation>
            <numerusform>Se importará %n elemento.</numerusform>
            <numerusform>Se importarán %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in %1 is changed.</source>
        <translation>No se cambia nada en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>Se importó %n elemento.</numerusform>
            <numerusform>Se importaron %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import this? [y/N] </source>
        <translation>¿Importar esto? [y/N] </translation>
    </message>
    <message numerus="yes">
        <source>%n items could not be imported.</source>
        <translation>
            <numerusform>No se pudo importar %n elemento.</numerusform>
            <numerusform>No se pudieron importar %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move in from another program</source>
        <translation>Migrar desde otro programa</translation>
    </message>
    <message>
        <source>Bring over OpenClaw&apos;s agents, settings and conversations</source>
        <translation>Importar los agentes, ajustes y conversaciones de OpenClaw</translation>
    </message>
    <message>
        <source>OpenClaw&apos;s folder, if it is not ~/.openclaw</source>
        <translation>La carpeta de OpenClaw, si no es ~/.openclaw</translation>
    </message>
    <message>
        <source>Only show what would come over</source>
        <translation>Solo mostrar lo que se importaría</translation>
    </message>
    <message>
        <source>The file %1 may not have arrived. %2</source>
        <translation>Puede que el archivo %1 no haya llegado. %2</translation>
    </message>
    <message>
        <source>send a picture from the web</source>
        <translation>enviar una imagen de la web</translation>
    </message>
    <message>
        <source>For approval buttons, do the same under Callbacks with card.action.trigger.</source>
        <translation>Para los botones de aprobación, haz lo mismo en Callbacks con card.action.trigger.</translation>
    </message>
    <message>
        <source>The scheduled job “%1” failed. %2</source>
        <translation>La tarea programada “%1” falló. %2</translation>
    </message>
    <message>
        <source>The address of a picture must start with http:// or https://, fit in one message and hold no secret.</source>
        <translation>La dirección de una imagen debe empezar por http:// o https://, caber en un mensaje y no contener secretos.</translation>
    </message>
    <message>
        <source>%1 takes no files from a bot, only pictures that have a public web address.</source>
        <translation>%1 no acepta archivos de un bot, solo imágenes con una dirección web pública.</translation>
    </message>
    <message>
        <source>The import was stopped. Run it again to go on.</source>
        <translation>La importación se detuvo. Vuelve a ejecutarla para continuar.</translation>
    </message>
    <message>
        <source>OpenClaw keeps nothing in %1. Name the folder that holds openclaw.json.</source>
        <translation>OpenClaw no guarda nada en %1. Indica la carpeta que contiene openclaw.json.</translation>
    </message>
    <message>
        <source>It needs %1, which did not come over.</source>
        <translation>Necesita %1, que no se importó.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged lines had to be skipped.</source>
        <translation>
            <numerusform>Hubo que omitir %n línea dañada.</numerusform>
            <numerusform>Hubo que omitir %n líneas dañadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its messages can be read.</source>
        <translation>No se puede leer ninguno de sus mensajes.</translation>
    </message>
    <message>
        <source>Language of the system</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Tema del sistema</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>For the window, the commands and the messages in chats. All but English were translated by a language model.</source>
        <translation>Para la ventana, los comandos y los mensajes en los chats. Todos los idiomas, salvo el inglés, los tradujo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Some files could not be copied, such as %1. Check their permissions and the disk&apos;s free space, then import again.</source>
        <translation>No se pudieron copiar algunos archivos, como %1. Revisa sus permisos y el espacio libre del disco, y vuelve a importar.</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espacios de trabajo</translation>
    </message>
    <message>
        <source>Keys and sign-ins</source>
        <translation>Claves e inicios de sesión</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Plugins and MCP servers</source>
        <translation>Plugins y servidores MCP</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversaciones</translation>
    </message>
    <message>
        <source>Its agent no longer exists.</source>
        <translation>Su agente ya no existe.</translation>
    </message>
    <message>
        <source>Wheelhouse has its own, which is kept.</source>
        <translation>Wheelhouse tiene el suyo, que se conserva.</translation>
    </message>
    <message>
        <source>What %1 may run</source>
        <translation>Lo que puede ejecutar %1</translation>
    </message>
    <message>
        <source>OpenClaw&apos;s default runs any command without asking. Wheelhouse&apos;s rules hold instead: by default, it asks before a command that no rule allows.</source>
        <translation>De forma predeterminada, OpenClaw ejecuta cualquier comando sin preguntar. Aquí rigen las reglas de Wheelhouse, que por defecto pregunta antes de un comando que ninguna regla permite.</translation>
    </message>
    <message>
        <source>Any command runs without asking, as you chose in OpenClaw. You can change that under Permissions.</source>
        <translation>Cualquier comando se ejecuta sin preguntar, como elegiste en OpenClaw. Puedes cambiarlo en Permisos.</translation>
    </message>
    <message>
        <source>The limits that you chose in OpenClaw still hold.</source>
        <translation>Los límites que elegiste en OpenClaw siguen vigentes.</translation>
    </message>
    <message>
        <source>%1 may run it without asking.</source>
        <translation>%1 puede ejecutarlo sin preguntar.</translation>
    </message>
    <message>
        <source>No rule of Wheelhouse allows just what this entry does, so %1 will ask.</source>
        <translation>Ninguna regla de Wheelhouse permite exactamente lo mismo que esta entrada, así que %1 preguntará.</translation>
    </message>
    <message>
        <source>Cannot copy %1. Check its permissions and the disk&apos;s free space.</source>
        <translation>No se puede copiar %1. Revisa sus permisos y el espacio libre del disco.</translation>
    </message>
    <message>
        <source>%1 keeps changing. Stop OpenClaw, then import again.</source>
        <translation>%1 no deja de cambiar. Detén OpenClaw y vuelve a importar.</translation>
    </message>
    <message>
        <source>%1 is damaged, or in a format that Wheelhouse does not know. Run `openclaw doctor`, then import again.</source>
        <translation>%1 está dañado o tiene un formato que Wheelhouse no conoce. Ejecuta `openclaw doctor` y vuelve a importar.</translation>
    </message>
    <message>
        <source>Line %1, or a file that it includes, cannot be read. Put it right, then import again.</source>
        <translation>No se puede leer la línea %1, o un archivo que incluye. Corrígelo y vuelve a importar.</translation>
    </message>
    <message>
        <source>These settings stay behind: %1</source>
        <translation>Estos ajustes no se importan: %1</translation>
    </message>
    <message>
        <source>The secret of %1 is kept elsewhere. Enter it again.</source>
        <translation>El secreto de %1 se guarda en otro lugar. Vuelve a introducirlo.</translation>
    </message>
    <message>
        <source>The default model, %1</source>
        <translation>El modelo predeterminado, %1</translation>
    </message>
    <message>
        <source>Wheelhouse has an agent of this name, so this one becomes %1.</source>
        <translation>Wheelhouse ya tiene un agente con este nombre, así que este pasa a ser %1.</translation>
    </message>
    <message>
        <source>Wheelhouse has no provider for its model, %1. Choose another.</source>
        <translation>Wheelhouse no tiene proveedor para su modelo, %1. Elige otro.</translation>
    </message>
    <message>
        <source>Some of its limits cannot come over, so it asks before each tool call. You can change that under Permissions.</source>
        <translation>Algunos de sus límites no se pueden importar, así que pregunta antes de cada llamada a una herramienta. Puedes cambiarlo en Permisos.</translation>
    </message>
    <message>
        <source>It does not exist, so %1 starts with a new one.</source>
        <translation>No existe, así que %1 empieza con uno nuevo.</translation>
    </message>
    <message>
        <source>%1 gets a copy, with its memory and skills, in %2.</source>
        <translation>%1 recibe una copia, con su memoria y sus habilidades, en %2.</translation>
    </message>
    <message>
        <source>It lies outside OpenClaw&apos;s folder, so %1 goes on working in it.</source>
        <translation>Está fuera de la carpeta de OpenClaw, así que %1 sigue trabajando en él.</translation>
    </message>
    <message>
        <source>Stop it in OpenClaw, then turn it on under Channels.</source>
        <translation>Detenlo en OpenClaw y luego actívalo en Canales.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot connect to this chat app.</source>
        <translation>Wheelhouse no puede conectarse a esta app de chat.</translation>
    </message>
    <message>
        <source>Turn it on under Plugins.</source>
        <translation>Actívalo en Plugins.</translation>
    </message>
    <message>
        <source>A plugin is code, so you install it yourself: `wheelhouse plugins install %1`</source>
        <translation>Un plugin es código, así que debes instalarlo tú: `wheelhouse plugins install %1`</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>Otros ajustes</translation>
    </message>
    <message>
        <source>Its result comes as a notification until you choose a recipient.</source>
        <translation>Su resultado llega como notificación hasta que elijas un destinatario.</translation>
    </message>
    <message>
        <source>Stop it in OpenClaw, then resume it under Automations.</source>
        <translation>Detenla en OpenClaw y luego reanúdala en Automatización.</translation>
    </message>
    <message>
        <source>It may have had fewer rights in OpenClaw. Here it has all those of its agent.</source>
        <translation>Puede que en OpenClaw tuviera menos derechos. Aquí tiene todos los de su agente.</translation>
    </message>
    <message>
        <source>OpenClaw or one of its plugins made it for its own upkeep.</source>
        <translation>La creó OpenClaw o uno de sus plugins para su propio mantenimiento.</translation>
    </message>
    <message>
        <source>It runs only when a script says so, which Wheelhouse&apos;s jobs cannot do.</source>
        <translation>Solo se ejecuta cuando lo indica un script, algo que las tareas de Wheelhouse no admiten.</translation>
    </message>
    <message>
        <source>This sign-in was granted to another program. Sign in again in Wheelhouse, or add an API key.</source>
        <translation>Este inicio de sesión se concedió a otro programa. Vuelve a iniciar sesión en Wheelhouse o añade una clave de API.</translation>
    </message>
    <message>
        <source>Wheelhouse does not speak its protocol, %1.</source>
        <translation>Wheelhouse no admite su protocolo, %1.</translation>
    </message>
    <message>
        <source>Wheelhouse has no provider %1 at the address that this key is for.</source>
        <translation>Wheelhouse no tiene un proveedor %1 en la dirección a la que corresponde esta clave.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Supera los %1 MiB.</translation>
    </message>
    <message>
        <source>It goes to the archive.</source>
        <translation>Quedará archivada.</translation>
    </message>
    <message>
        <source>OpenClaw has put it in cold storage. Open it there once, then import again.</source>
        <translation>OpenClaw la pasó a almacenamiento en frío. Ábrela allí una vez y vuelve a importar.</translation>
    </message>
    <message>
        <source>A key may have %L1 characters. Pipe in the key alone.</source>
        <translation>Una clave puede tener hasta %L1 caracteres. Pasa solo la clave por la entrada estándar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have %L2 characters.</source>
        <translation>&quot;%1&quot; puede tener hasta %L2 caracteres.</translation>
    </message>
    <message>
        <source>The arguments may have %L1 characters. Pass a file&apos;s path instead.</source>
        <translation>Los argumentos pueden tener hasta %L1 caracteres. Pasa en su lugar la ruta de un archivo.</translation>
    </message>
    <message>
        <source>The JSON has more than %L1 objects and arrays.</source>
        <translation>El JSON tiene más de %L1 objetos y arrays.</translation>
    </message>
    <message>
        <source>A request may have %1 MiB. Send less at once.</source>
        <translation>Una solicitud puede tener hasta %1 MiB. Envía menos a la vez.</translation>
    </message>
    <message>
        <source>A value may have %1 MiB.</source>
        <translation>Un valor puede tener hasta %1 MiB.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>%1 es de solo lectura. Dale permiso de escritura o define WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>The data comes to more than %1 MiB. Keep it in a file, and pass its path.</source>
        <translation>Los datos superan los %1 MiB. Guárdalos en un archivo y pasa su ruta.</translation>
    </message>
    <message>
        <source>It has more than %L1 values.</source>
        <translation>Tiene más de %L1 valores.</translation>
    </message>
    <message>
        <source>The command printed more than %L1 lines. Have it print fewer.</source>
        <translation>El comando imprimió más de %L1 líneas. Haz que imprima menos.</translation>
    </message>
    <message>
        <source>Under OAuth &amp; Permissions, add the bot scopes chat:write, im:write, files:read, files:write, reactions:write and users:read.</source>
        <translation>En OAuth &amp; Permissions, añade los ámbitos de bot chat:write, im:write, files:read, files:write, reactions:write y users:read.</translation>
    </message>
    <message>
        <source>State</source>
        <comment>The folder that holds the data</comment>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>What names a session</comment>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Image</source>
        <comment>Of a container</comment>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Muy alto</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>assistant (the default), coder, researcher, read-only-researcher or read-only</source>
        <translation>assistant (predeterminado), coder, researcher, read-only-researcher o read-only</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation>
            <numerusform>%n eliminado</numerusform>
            <numerusform>%n eliminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n añadido</numerusform>
            <numerusform>%n añadidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n modificado</numerusform>
            <numerusform>%n modificados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>%n renombrado</numerusform>
            <numerusform>%n renombrados</numerusform>
        </translation>
    </message>
    <message>
        <source>--state takes: %1</source>
        <translation>--state admite: %1</translation>
    </message>
    <message>
        <source>Only calls in one state: %1</source>
        <translation>Solo las llamadas en un estado: %1</translation>
    </message>
    <message>
        <source>Only calls from this time on, such as 2030-01-31 or 2030-01-31T09:00</source>
        <translation>Solo las llamadas a partir de este momento, como 2030-01-31 o 2030-01-31T09:00</translation>
    </message>
    <message>
        <source>Only calls before this time</source>
        <translation>Solo las llamadas anteriores a este momento</translation>
    </message>
    <message>
        <source>Read-only researcher</source>
        <translation>Investigador de solo lectura</translation>
    </message>
    <message>
        <source>Reads files and the web. Changes no files and runs nothing.</source>
        <translation>Lee archivos y la web. No cambia archivos ni ejecuta nada.</translation>
    </message>
    <message>
        <source>Who is answered. To pair, a stranger gets a code for you to approve. Anyone (open) holds only while no people are listed.</source>
        <translation>A quién se responde. Para vincularse, un desconocido recibe un código para que lo apruebes. Cualquiera (open) solo rige mientras no haya personas en la lista.</translation>
    </message>
    <message>
        <source>People who pair</source>
        <translation>Quienes se vinculen</translation>
    </message>
    <message>
        <source>Only listed people</source>
        <translation>Solo los de la lista</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Who is answered in groups: known people in the groups listed (allowlist), anyone in any group (open), or nobody.</source>
        <translation>A quién se responde en los grupos: a personas conocidas en los grupos de la lista (allowlist), a cualquiera en cualquier grupo (open) o a nadie.</translation>
    </message>
    <message>
        <source>Known people in listed groups</source>
        <translation>Conocidos en grupos de la lista</translation>
    </message>
    <message>
        <source>Anyone in any group</source>
        <translation>Cualquiera en cualquier grupo</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Person (dm)</source>
        <comment>dm is the config&apos;s other word for it</comment>
        <translation>Persona (dm)</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>Of people in a chat app</comment>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Channel</source>
        <comment>A room of Slack or Discord</comment>
        <translation>Canal</translation>
    </message>
    <message>
        <source>How many sessions private chats get. With one for everybody (main), people see each other&apos;s messages.</source>
        <translation>Cuántas sesiones tienen los chats privados. Con una para todos (main), cada uno ve los mensajes de los demás.</translation>
    </message>
    <message>
        <source>One per person and channel</source>
        <translation>Una por persona y canal</translation>
    </message>
    <message>
        <source>One per person and account</source>
        <translation>Una por persona y cuenta</translation>
    </message>
    <message>
        <source>One per person</source>
        <translation>Una por persona</translation>
    </message>
    <message>
        <source>One for everybody</source>
        <translation>Una para todos</translation>
    </message>
    <message>
        <source>This computer alone (loopback and auto), every network (lan), Tailscale&apos;s (tailnet), or the address below (custom).</source>
        <translation>Solo este equipo (loopback y auto), todas las redes (lan), la de Tailscale (tailnet) o la dirección de abajo (custom).</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Every network</source>
        <translation>Todas las redes</translation>
    </message>
    <message>
        <source>Tailscale network</source>
        <translation>Red de Tailscale</translation>
    </message>
    <message>
        <source>The address below</source>
        <translation>La dirección de abajo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>Tamaño del contexto</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>Todos los comandos</translation>
    </message>
    <message>
        <source>No commands</source>
        <translation>Ningún comando</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>When no rule allows it</source>
        <translation>Si no hay regla</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Context</source>
        <comment>Of kubectl: a cluster and a user</comment>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>No sessions</source>
        <translation>Ninguna sesión</translation>
    </message>
    <message>
        <source>Those from chats</source>
        <translation>Las de chats</translation>
    </message>
    <message>
        <source>All but the main one</source>
        <translation>Todas menos la principal</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>Todas las sesiones</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Lectura y escritura</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Sin acceso</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>A range of numbers</comment>
        <translation>%1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>Every %n days</source>
        <translation>
            <numerusform>Cada %n día</numerusform>
            <numerusform>Cada %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hours</source>
        <translation>
            <numerusform>Cada %n hora</numerusform>
            <numerusform>Cada %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>Cada %n minuto</numerusform>
            <numerusform>Cada %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Every %L1 seconds</source>
        <translation>Cada %L1 segundos</translation>
    </message>
    <message>
        <source>%1, on the hour</source>
        <comment>%1 is such as Every 2 hours</comment>
        <translation>%1, en punto</translation>
    </message>
    <message>
        <source>%1, at second %2</source>
        <comment>%1 is such as Every 5 minutes</comment>
        <translation>%1, en el segundo %2</translation>
    </message>
    <message>
        <source>%1, in hour %2</source>
        <comment>%1 is such as Every 5 minutes</comment>
        <translation>%1, en la hora %2</translation>
    </message>
    <message>
        <source>%1, every hour</source>
        <comment>%1 is such as At minute 5</comment>
        <translation>%1, cada hora</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>el día %1 del mes</translation>
    </message>
    <message>
        <source>on the last day of the month</source>
        <translation>el último día del mes</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <comment>Days of the week</comment>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>on the last %1 of the month</source>
        <translation>el último %1 del mes</translation>
    </message>
    <message>
        <source>on the first %1 of the month</source>
        <translation>el primer %1 del mes</translation>
    </message>
    <message>
        <source>on the second %1 of the month</source>
        <translation>el segundo %1 del mes</translation>
    </message>
    <message>
        <source>on the third %1 of the month</source>
        <translation>el tercer %1 del mes</translation>
    </message>
    <message>
        <source>on the fourth %1 of the month</source>
        <translation>el cuarto %1 del mes</translation>
    </message>
    <message>
        <source>on the fifth %1 of the month</source>
        <translation>el quinto %1 del mes</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>%1 is such as At 09:00, and %2 such as on Monday</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, every day</source>
        <comment>%1 is such as At 09:00</comment>
        <translation>%1, todos los días</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <comment>Months</comment>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>%1 is a schedule, and %2 such as in May</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>To use it, copy %1 into the folder `skills` of an agent&apos;s workspace.</source>
        <translation>Para usarla, copia %1 en la carpeta `skills` del espacio de trabajo de un agente.</translation>
    </message>
    <message>
        <source>OpenClaw uses another skill of this name in its place.</source>
        <translation>OpenClaw usa en su lugar otra habilidad con este nombre.</translation>
    </message>
    <message>
        <source>It has a loopback address.</source>
        <translation>Tiene una dirección de loopback.</translation>
    </message>
    <message>
        <source>It has a private address.</source>
        <translation>Tiene una dirección privada.</translation>
    </message>
    <message>
        <source>It has a link-local address.</source>
        <translation>Tiene una dirección de enlace local.</translation>
    </message>
    <message>
        <source>It has a multicast address.</source>
        <translation>Tiene una dirección de multidifusión.</translation>
    </message>
    <message>
        <source>It has a reserved address.</source>
        <translation>Tiene una dirección reservada.</translation>
    </message>
    <message>
        <source>%1 is not on the public internet. %2 To allow it, the user can add &quot;%1:%3&quot; to %4.</source>
        <translation>%1 no está en la internet pública. %2 Para permitirlo, el usuario puede añadir &quot;%1:%3&quot; a %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many. Put a text that has spaces in quotes.</source>
        <translation>Sobra el argumento &quot;%1&quot;. Pon entre comillas un texto que tenga espacios.</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>No existe la opción &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 no admite ningún valor.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 necesita un valor.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 solo se puede indicar una vez.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>The command line cannot be read.</source>
        <translation>No se puede leer la línea de comandos.</translation>
    </message>
    <message>
        <source>See `%1 --help`.</source>
        <translation>Consulta `%1 --help`.</translation>
    </message>
    <message>
        <source>This browser is too old to keep the page from contacting other computers. Update it, then open the page again.</source>
        <translation>Este navegador es demasiado antiguo para impedir que la página contacte con otros equipos. Actualízalo y vuelve a abrir la página.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 quiere ejecutar un comando</translation>
    </message>
    <message>
        <source>%1 wants to type into a running program</source>
        <translation>%1 quiere escribir en un programa en ejecución</translation>
    </message>
    <message>
        <source>%1 wants to %2</source>
        <translation>%1 quiere %2</translation>
    </message>
    <message>
        <source>%1 wants to read</source>
        <translation>%1 quiere leer</translation>
    </message>
    <message>
        <source>%1 wants to change a file</source>
        <translation>%1 quiere modificar un archivo</translation>
    </message>
    <message>
        <source>%1 wants to use %2</source>
        <translation>%1 quiere usar %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>in one session</source>
        <translation>en una sesión</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>This path</source>
        <translation>Esta ruta</translation>
    </message>
    <message>
        <source>This tool, with any arguments</source>
        <translation>Esta herramienta, con cualquier argumento</translation>
    </message>
    <message>
        <source>Exactly this</source>
        <translation>Solo esto</translation>
    </message>
    <message>
        <source>The subcommand</source>
        <translation>El subcomando</translation>
    </message>
    <message>
        <source>The whole program</source>
        <translation>Todo el programa</translation>
    </message>
    <message>
        <source>The whole folder</source>
        <translation>Toda la carpeta</translation>
    </message>
</context>
<context>
    <name>WorkflowEditor</name>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>Jobs that run it will fail. Its past runs stay.</source>
        <translation>Las tareas que lo ejecutan fallarán. Sus ejecuciones anteriores se conservan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Arguments, as JSON</source>
        <translation>Argumentos, en JSON</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Delete this workflow</source>
        <translation>Eliminar este flujo</translation>
    </message>
    <message>
        <source>The workflow&apos;s text</source>
        <translation>El texto del flujo</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
<context>
    <name>WorkflowSidebar</name>
    <message>
        <source>New workflow</source>
        <translation>Nuevo flujo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Flujos</translation>
    </message>
</context>
<context>
    <name>WorkflowsPage</name>
    <message>
        <source>New workflow</source>
        <translation>Nuevo flujo</translation>
    </message>
    <message>
        <source>Jobs, agents and the command line start it by this name.</source>
        <translation>Las tareas, los agentes y la línea de comandos lo inician con este nombre.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>daily-digest</source>
        <translation>resumen-diario</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Choose a workflow or a run</source>
        <translation>Elige un flujo o una ejecución</translation>
    </message>
    <message>
        <source>No workflows yet</source>
        <translation>Aún no hay flujos de trabajo</translation>
    </message>
    <message>
        <source>A workflow runs commands and models in fixed steps, and stops where you want to approve.</source>
        <translation>Un flujo de trabajo ejecuta comandos y modelos en pasos fijos, y se detiene donde quieras dar tu aprobación.</translation>
    </message>
</context>
<context>
    <name>ZoomBar</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Desktop</name>
    <message>
        <source>No program is set up to open %1. Open it by hand.</source>
        <translation>No hay ningún programa configurado para abrir %1. Ábrelo manualmente.</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Format</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>menos de un minuto</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>HH:mm</source>
        <comment>A format of QDateTime</comment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A format of QDateTime</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <comment>A format of QDateTime</comment>
        <translation>d MMM, HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <comment>A format of QDateTime</comment>
        <translation>d MMM yyyy, HH:mm:ss</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more characters</source>
        <translation>
            <numerusform>… y %Ln carácter más</numerusform>
            <numerusform>… y %Ln caracteres más</numerusform>
        </translation>
    </message>
    <message>
        <source>Not answered in time</source>
        <translation>Sin respuesta a tiempo</translation>
    </message>
    <message>
        <source>Withdrawn before an answer</source>
        <translation>Retirado antes de la respuesta</translation>
    </message>
    <message>
        <source>by %1</source>
        <comment>Who answered; ends &quot;Allowed once %1&quot; and its like</comment>
        <translation>por %1</translation>
    </message>
    <message>
        <source>in the window</source>
        <translation>en la ventana</translation>
    </message>
    <message>
        <source>at the terminal</source>
        <translation>en la terminal</translation>
    </message>
    <message>
        <source>Edited and allowed %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Editado y permitido %1</translation>
    </message>
    <message>
        <source>Allowed once %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Permitido una vez %1</translation>
    </message>
    <message>
        <source>Allowed for the session %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Permitido para la sesión %1</translation>
    </message>
    <message>
        <source>Allowed for a time %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Permitido temporalmente %1</translation>
    </message>
    <message>
        <source>Always allowed %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Permitido siempre %1</translation>
    </message>
    <message>
        <source>Denied %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Denegado %1</translation>
    </message>
    <message>
        <source>Main session</source>
        <translation>Sesión principal</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Nueva sesión</translation>
    </message>
    <message>
        <source>Session of a job</source>
        <translation>Sesión de una tarea</translation>
    </message>
</context>
<context>
    <name>wheelhouse::LoginItem</name>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>No se puede quitar %1: %2.</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Notifier</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>wheelhouse::RenderedPicture</name>
    <message>
        <source>The picture is too large to show. Export it instead.</source>
        <translation>La imagen es demasiado grande para mostrarla. Expórtala.</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Runtime</name>
    <message>
        <source>this computer</source>
        <translation>este equipo</translation>
    </message>
</context>
</TS>
