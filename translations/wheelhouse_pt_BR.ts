<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>AddAgentDialog</name>
    <message>
        <source>%1 copy</source>
        <translation>Cópia de %1</translation>
    </message>
    <message>
        <source>Copy this agent</source>
        <translation>Copiar este agente</translation>
    </message>
    <message>
        <source>New agent</source>
        <translation>Novo agente</translation>
    </message>
    <message>
        <source>The copy gets the saved settings and instructions, in a workspace of its own.</source>
        <translation>A cópia recebe as configurações e instruções salvas, em um espaço de trabalho próprio.</translation>
    </message>
    <message>
        <source>It gets a workspace of its own. You can change all of it afterwards.</source>
        <translation>Ele recebe um espaço de trabalho próprio. Você pode mudar tudo depois.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>AddRow</name>
    <message>
        <source>%1: name</source>
        <translation>%1: nome</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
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
        <translation>Iniciar sessão</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Copy the workspace&apos;s path</source>
        <translation>Copiar o caminho do espaço de trabalho</translation>
    </message>
    <message>
        <source>Open the workspace</source>
        <translation>Abrir o espaço de trabalho</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>Tornar padrão</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Copiar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Instructions •</source>
        <translation>Instruções •</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruções</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>O que o modelo vê</translation>
    </message>
</context>
<context>
    <name>AgentSettingsPage</name>
    <message>
        <source>Identity</source>
        <translation>Identidade</translation>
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
        <translation>Buscar reserva…</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espaço de trabalho</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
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
        <translation>Skills</translation>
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
        <translation>Novo</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Ainda sem modelo</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>Failed: %1</source>
        <translation>Falhou: %1</translation>
    </message>
    <message>
        <source>Finished: %1</source>
        <translation>Concluído: %1</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>Allow site</source>
        <translation>Permitir site</translation>
    </message>
    <message>
        <source>For the rest of this session</source>
        <translation>Pelo resto desta sessão</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Parear</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Uma vez</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir uma vez</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>Permitir…</translation>
    </message>
    <message>
        <source>For this session, for a time or always</source>
        <translation>Nesta sessão, por um tempo ou sempre</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir sempre</translation>
    </message>
    <message>
        <source>OpenClaw adds this command to its allowlist</source>
        <translation>O OpenClaw adiciona este comando à lista de permitidos dele</translation>
    </message>
    <message>
        <source>Allow folder…</source>
        <translation>Permitir pasta…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Try it on a throw-away copy of the workspace</source>
        <translation>Testar em uma cópia descartável do espaço de trabalho</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Say why not…</source>
        <translation>Justificar…</translation>
    </message>
    <message>
        <source>Give a reason, or stop the turn</source>
        <translation>Dê um motivo ou pare o turno</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Negar</translation>
    </message>
</context>
<context>
    <name>ApprovalsPanel</name>
    <message>
        <source>Approvals</source>
        <translation>Aprovações</translation>
    </message>
    <message>
        <source>What agents ask to do, across all sessions</source>
        <translation>O que os agentes pedem para fazer, em todas as sessões</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>Aguardando (%1)</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>Regras salvas</translation>
    </message>
    <message>
        <source>No decisions yet</source>
        <translation>Nenhuma decisão ainda</translation>
    </message>
    <message>
        <source>Each request is kept here, with who answered it and what came of it.</source>
        <translation>Cada solicitação fica aqui, com quem a respondeu e qual foi o resultado.</translation>
    </message>
</context>
<context>
    <name>AttachmentChips</name>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
</context>
<context>
    <name>AuditPage</name>
    <message>
        <source>The audit failed</source>
        <translation>A auditoria falhou</translation>
    </message>
    <message>
        <source>The audit found nothing</source>
        <translation>A auditoria não encontrou nada</translation>
    </message>
    <message>
        <source>Checks the saved rules, secrets and file modes, and the workspaces&apos; files.</source>
        <translation>Verifica as regras salvas, os segredos, os modos de arquivo e os arquivos dos espaços de trabalho.</translation>
    </message>
    <message>
        <source>Checks the saved rules, secrets and file modes.</source>
        <translation>Verifica as regras salvas, os segredos e os modos de arquivo.</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>Auditar de novo</translation>
    </message>
    <message>
        <source>Deep audit</source>
        <translation>Auditoria profunda</translation>
    </message>
    <message>
        <source>Also searches the workspaces for secrets and for links that lead out</source>
        <translation>Também procura segredos e links que levam para fora nos espaços de trabalho</translation>
    </message>
</context>
<context>
    <name>AutomationsPanel</name>
    <message>
        <source>Automations</source>
        <translation>Automações</translation>
    </message>
    <message>
        <source>Work that goes on while you are away</source>
        <translation>Trabalho que continua na sua ausência</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tarefas</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Workflows</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>A copy of your settings, sessions and jobs</source>
        <translation>Uma cópia das suas configurações, sessões e tarefas</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Fazendo backup…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Fazer backup…</translation>
    </message>
    <message>
        <source>A backup also holds the tool log, canvases, skills, plugins and the agents&apos; own workspaces. It leaves out project folders elsewhere, the undo history and downloaded models.</source>
        <translation>O backup também contém o log de ferramentas, os canvas, as skills, os plugins e os espaços de trabalho dos próprios agentes. Não inclui pastas de projeto em outros lugares, o histórico de desfazer nem os modelos baixados.</translation>
    </message>
    <message>
        <source>Include keys and sign-ins</source>
        <translation>Incluir chaves e logins</translation>
    </message>
    <message>
        <source>They are saved unencrypted. Those in the system keyring are never included.</source>
        <translation>São salvos sem criptografia. Os do chaveiro do sistema nunca são incluídos.</translation>
    </message>
    <message>
        <source>Saved the backup %1.</source>
        <translation>Backup %1 salvo.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restauração</translation>
    </message>
    <message>
        <source>Quit Wheelhouse, then run this with the backup&apos;s folder:</source>
        <translation>Saia do Wheelhouse e execute isto com a pasta do backup:</translation>
    </message>
    <message>
        <source>Where should the backup go?</source>
        <translation>Onde salvar o backup?</translation>
    </message>
    <message>
        <source>It gets a folder of its own there, which only you can read.</source>
        <translation>Ele terá ali uma pasta própria, que só você pode ler.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Fazer backup</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>What your agents have drawn and written</source>
        <translation>O que seus agentes desenharam e escreveram</translation>
    </message>
    <message>
        <source>Search by title</source>
        <translation>Buscar por título</translation>
    </message>
    <message>
        <source>Canvas items</source>
        <translation>Itens do canvas</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No item has that title</source>
        <translation>Nenhum item tem esse título</translation>
    </message>
    <message>
        <source>Nothing on the canvas yet</source>
        <translation>Nada no canvas ainda</translation>
    </message>
    <message>
        <source>Ask an agent for a chart, a table, a diagram or a page. It appears here and changes as the agent works on it.</source>
        <translation>Peça a um agente um gráfico, uma tabela, um diagrama ou uma página. O item aparece aqui e muda conforme o agente trabalha nele.</translation>
    </message>
</context>
<context>
    <name>BudgetCard</name>
    <message>
        <source>Budget of %1</source>
        <translation>Orçamento de %1</translation>
    </message>
    <message>
        <source>Asks to go on</source>
        <translation>Pede para continuar</translation>
    </message>
    <message>
        <source>Budgets in dollars leave out requests of unknown cost. One in tokens counts any model.</source>
        <translation>Orçamentos em dólares ignoram solicitações de custo desconhecido. Um em tokens conta qualquer modelo.</translation>
    </message>
</context>
<context>
    <name>BudgetDialog</name>
    <message>
        <source>Budget of %1</source>
        <translation>Orçamento de %1</translation>
    </message>
    <message>
        <source>Once it has used this much, the agent waits and asks you before it goes on.</source>
        <translation>Ao atingir este valor, o agente aguarda e pergunta a você antes de continuar.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>A day</source>
        <translation>Por dia</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Por mês</translation>
    </message>
    <message>
        <source>US dollars</source>
        <translation>Dólares (US$)</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>Dólares por dia</translation>
    </message>
    <message>
        <source>US dollars a month</source>
        <translation>Dólares por mês</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>Tokens por dia</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Tokens por mês</translation>
    </message>
</context>
<context>
    <name>BulkReview</name>
    <message>
        <source>Allow %1 once</source>
        <translation>Permitir %1 uma vez</translation>
    </message>
    <message>
        <source>Deny %1</source>
        <translation>Negar %1</translation>
    </message>
    <message>
        <source>Read on to answer</source>
        <translation>Leia o resto para responder</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Clear selection</source>
        <translation>Limpar seleção</translation>
    </message>
</context>
<context>
    <name>CallBrowser</name>
    <message>
        <source>Tool calls</source>
        <translation>Chamadas de ferramenta</translation>
    </message>
</context>
<context>
    <name>CallDetail</name>
    <message>
        <source>Review request</source>
        <translation>Revisar solicitação</translation>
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
        <translation>Onde</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Código de saída</translation>
    </message>
    <message>
        <source>Edited to</source>
        <translation>Editado para</translation>
    </message>
    <message>
        <source>Arguments before the edit</source>
        <translation>Argumentos antes da edição</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Whole output</source>
        <translation>Saída completa</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, em %2</translation>
    </message>
    <message>
        <source>Open the whole output</source>
        <translation>Abrir a saída completa</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy the whole output</source>
        <translation>Copiar a saída completa</translation>
    </message>
</context>
<context>
    <name>CallRow</name>
    <message>
        <source>Allowed by policy</source>
        <translation>Permitido pela política</translation>
    </message>
    <message>
        <source>Denied by policy</source>
        <translation>Negado pela política</translation>
    </message>
</context>
<context>
    <name>CallStateBadge</name>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Executando</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Negado</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrompido</translation>
    </message>
</context>
<context>
    <name>CallsPage</name>
    <message>
        <source>Search arguments and output</source>
        <translation>Buscar em argumentos e saída</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Todas as ferramentas</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Todos os agentes</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Qualquer estado</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Executando</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Negado</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrompido</translation>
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
        <translation>Mostrar novas chamadas conforme acontecem</translation>
    </message>
    <message>
        <source>Hold the list still while you read</source>
        <translation>Manter a lista parada enquanto você lê</translation>
    </message>
    <message>
        <source>No call matches</source>
        <translation>Nenhuma chamada corresponde</translation>
    </message>
    <message>
        <source>No tool calls yet</source>
        <translation>Nenhuma chamada de ferramenta ainda</translation>
    </message>
    <message>
        <source>Try other words, or fewer filters.</source>
        <translation>Tente outras palavras ou menos filtros.</translation>
    </message>
    <message>
        <source>Each command that an agent runs and each file that it reads or writes appears here as it happens.</source>
        <translation>Cada comando que um agente executa e cada arquivo que ele lê ou grava aparece aqui na hora.</translation>
    </message>
</context>
<context>
    <name>CanvasView</name>
    <message>
        <source>This item cannot be shown</source>
        <translation>Não é possível mostrar este item</translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>Redo this file</source>
        <translation>Refazer este arquivo</translation>
    </message>
    <message>
        <source>Undo this file</source>
        <translation>Desfazer este arquivo</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>E mais %1</translation>
    </message>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>Mostrar mais (resta %n)</numerusform>
            <numerusform>Mostrar mais (restam %n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeRow</name>
    <message>
        <source>Hide the diff</source>
        <translation>Ocultar o diff</translation>
    </message>
    <message>
        <source>Show the diff</source>
        <translation>Mostrar o diff</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Adicionado</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Alterado</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Excluído</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renomeado</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>desfeito</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>No files changed</source>
        <translation>Nenhum arquivo alterado</translation>
    </message>
    <message>
        <source>was a file</source>
        <translation>era um arquivo</translation>
    </message>
    <message>
        <source>was a folder</source>
        <translation>era uma pasta</translation>
    </message>
    <message>
        <source>was a link</source>
        <translation>era um link</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binário</translation>
    </message>
    <message>
        <source>too large to show</source>
        <translation>grande demais para mostrar</translation>
    </message>
    <message>
        <source>may hold secrets</source>
        <translation>pode conter segredos</translation>
    </message>
    <message>
        <source>link</source>
        <translation>link</translation>
    </message>
    <message>
        <source>mode %1 → %2</source>
        <translation>modo %1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n excluído</numerusform>
            <numerusform>%n excluídos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n adicionado</numerusform>
            <numerusform>%n adicionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n alterado</numerusform>
            <numerusform>%n alterados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>%n renomeado</numerusform>
            <numerusform>%n renomeados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangesCard</name>
    <message>
        <source>Hide the files</source>
        <translation>Ocultar os arquivos</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Mostrar os arquivos</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Não registrado</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Desfeito</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Make these changes again</source>
        <translation>Fazer estas alterações de novo</translation>
    </message>
    <message>
        <source>Put these files back as they were</source>
        <translation>Voltar estes arquivos ao que eram</translation>
    </message>
    <message>
        <source>This turn&apos;s commands cannot be undone, since %1.</source>
        <translation>Os comandos deste turno não podem ser desfeitos, pois %1.</translation>
    </message>
    <message>
        <source>This may overwrite other edits. Nothing has been changed yet.</source>
        <translation>Isto pode sobrescrever outras edições. Nada foi alterado ainda.</translation>
    </message>
    <message>
        <source>Keep these, redo the rest</source>
        <translation>Manter estes, refazer o resto</translation>
    </message>
    <message>
        <source>Keep these, undo the rest</source>
        <translation>Manter estes, desfazer o resto</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescrever</translation>
    </message>
    <message>
        <source>Undo brings them back</source>
        <translation>Desfazer os traz de volta</translation>
    </message>
    <message>
        <source>Redo brings them back</source>
        <translation>Refazer os traz de volta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Not everything could be put back</source>
        <translation>Nem tudo pôde ser restaurado</translation>
    </message>
</context>
<context>
    <name>ChannelDetail</name>
    <message>
        <source>Connection</source>
        <translation>Conexão</translation>
    </message>
    <message>
        <source>People (%1)</source>
        <translation>Pessoas (%1)</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Roteamento</translation>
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
        <translation>Escaneie o código</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Tentando de novo</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativado</translation>
    </message>
</context>
<context>
    <name>ChannelsPanel</name>
    <message>
        <source>Fill in this plugin&apos;s settings in the Plugins panel, and turn its channel on here.</source>
        <translation>Preencha as configurações deste plugin no painel Plugins e ative o canal dele aqui.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canais</translation>
    </message>
    <message>
        <source>Reach your agents from chat apps</source>
        <translation>Fale com seus agentes por apps de chat</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Não configurado</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Não conectado</translation>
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
        <translation>As setas para a esquerda e a direita leem os valores. Mais e Menos ajustam o zoom.</translation>
    </message>
</context>
<context>
    <name>ChartLegend</name>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
</context>
<context>
    <name>ChatView</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>Scripted tour</source>
        <translation>Tour guiado</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Arquivada</translation>
    </message>
    <message>
        <source>Session actions</source>
        <translation>Ações da sessão</translation>
    </message>
    <message>
        <source>These replies are scripted: no model writes them. The tools and approvals are real, in a scratch folder.</source>
        <translation>Estas respostas seguem um roteiro: nenhum modelo as escreve. As ferramentas e aprovações são reais, em uma pasta temporária.</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Configurar um modelo</translation>
    </message>
    <message>
        <source>More messages could not be loaded</source>
        <translation>Não foi possível carregar mais mensagens</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarregar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Drop to attach</source>
        <translation>Solte para anexar</translation>
    </message>
    <message>
        <source>Pictures go to the model. Other files are saved in the workspace, for the agent to open.</source>
        <translation>Imagens vão para o modelo. Outros arquivos são salvos no espaço de trabalho, para o agente abrir.</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Check</source>
        <translation>Verificação</translation>
    </message>
    <message>
        <source>The config, the providers in use and optional programs</source>
        <translation>A configuração, os provedores em uso e os programas opcionais</translation>
    </message>
    <message>
        <source>Nothing keeps your agents from working</source>
        <translation>Nada impede seus agentes de trabalhar</translation>
    </message>
    <message>
        <source>Something needs fixing</source>
        <translation>Algo precisa ser corrigido</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>The check could not run</source>
        <translation>Não foi possível verificar</translation>
    </message>
    <message>
        <source>Show setting</source>
        <translation>Mostrar configuração</translation>
    </message>
</context>
<context>
    <name>CloseGuard</name>
    <message>
        <source>Leave the agents running unseen?</source>
        <translation>Deixar os agentes trabalhando sem supervisão?</translation>
    </message>
    <message>
        <source>Quit and stop the agents?</source>
        <translation>Sair e parar os agentes?</translation>
    </message>
    <message>
        <source>Switch and stop the agents here?</source>
        <translation>Trocar e parar os agentes daqui?</translation>
    </message>
    <message>
        <source>They run inside this window, so their work ends with it. Requests that wait for you are kept.</source>
        <translation>Eles são executados dentro desta janela, então o trabalho termina com ela. As solicitações que aguardam você são mantidas.</translation>
    </message>
    <message>
        <source>They run in another Wheelhouse process, and go on working after this window has closed.</source>
        <translation>Eles são executados em outro processo do Wheelhouse e continuam trabalhando depois que esta janela fechar.</translation>
    </message>
    <message>
        <source>Leave them running</source>
        <translation>Deixar em execução</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Parar e sair</translation>
    </message>
    <message>
        <source>Stop and switch</source>
        <translation>Parar e trocar</translation>
    </message>
    <message>
        <source>Keep the window open</source>
        <translation>Manter a janela aberta</translation>
    </message>
    <message>
        <source>Turns under way: %1</source>
        <translation>Turnos em andamento: %1</translation>
    </message>
    <message>
        <source>Background processes: %1</source>
        <translation>Processos em segundo plano: %1</translation>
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
        <translation>Esc sai do editor.</translation>
    </message>
</context>
<context>
    <name>CollectionRow</name>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Não definido</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (herdado)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (padrão)</translation>
    </message>
</context>
<context>
    <name>CommandEdit</name>
    <message>
        <source>The command to run</source>
        <translation>O comando a executar</translation>
    </message>
    <message>
        <source>With its invisible characters spelled out</source>
        <translation>Com os caracteres invisíveis à mostra</translation>
    </message>
    <message>
        <source>Run this instead</source>
        <translation>Executar este</translation>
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
        <translation>O agente é informado do que foi executado.</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Run commands</source>
        <translation>Executar comandos</translation>
    </message>
    <message>
        <source>Look for programs</source>
        <translation>Procurar programas</translation>
    </message>
    <message>
        <source>Show notifications</source>
        <translation>Mostrar notificações</translation>
    </message>
    <message>
        <source>Show canvas items</source>
        <translation>Mostrar itens do canvas</translation>
    </message>
    <message>
        <source>Use its browser</source>
        <translation>Usar o navegador</translation>
    </message>
    <message>
        <source>See its screen</source>
        <translation>Ver a tela</translation>
    </message>
    <message>
        <source>Take photos</source>
        <translation>Tirar fotos</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>Gravar áudio</translation>
    </message>
    <message>
        <source>Not used by agents</source>
        <translation>Não usado pelos agentes</translation>
    </message>
</context>
<context>
    <name>CommandPreview</name>
    <message>
        <source>Trying it on a throw-away copy of the workspace…</source>
        <translation>Testando em uma cópia descartável do espaço de trabalho…</translation>
    </message>
    <message>
        <source>Partial preview: %1</source>
        <translation>Prévia parcial: %1</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Prévia: %1</translation>
    </message>
    <message>
        <source>No preview is available</source>
        <translation>Nenhuma prévia disponível</translation>
    </message>
    <message>
        <source>Nothing has changed yet. What it would do outside the workspace is not shown.</source>
        <translation>Nada mudou ainda. O que ele faria fora do espaço de trabalho não é mostrado.</translation>
    </message>
</context>
<context>
    <name>CommandTester</name>
    <message>
        <source>Try a command</source>
        <translation>Teste um comando</translation>
    </message>
    <message>
        <source>Nothing here is run</source>
        <translation>Nada aqui é executado</translation>
    </message>
    <message>
        <source>See the verdict and its reasons as you type, with unsaved changes applied.</source>
        <translation>Veja o veredito e os motivos enquanto digita, já com as alterações não salvas.</translation>
    </message>
    <message>
        <source>Would run</source>
        <translation>Executaria</translation>
    </message>
    <message>
        <source>Would ask</source>
        <translation>Perguntaria</translation>
    </message>
    <message>
        <source>Would be denied</source>
        <translation>Seria negado</translation>
    </message>
</context>
<context>
    <name>CompactionFold</name>
    <message>
        <source>Older messages were summarized for the model</source>
        <translation>As mensagens antigas foram resumidas para o modelo</translation>
    </message>
</context>
<context>
    <name>ConnectionButton</name>
    <message>
        <source>Connections</source>
        <translation>Conexões</translation>
    </message>
    <message>
        <source>Showing the agents on %1. Click to connect elsewhere</source>
        <translation>Mostrando os agentes em %1. Clique para conectar a outro lugar</translation>
    </message>
</context>
<context>
    <name>ConnectionDialog</name>
    <message>
        <source>Connections</source>
        <translation>Conexões</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este computador</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>Runtimes</translation>
    </message>
    <message>
        <source>OpenClaw: Sessions, Approvals and Logs</source>
        <translation>OpenClaw: Sessões, Aprovações e Logs</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Inacessível</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Esquecer %1</translation>
    </message>
</context>
<context>
    <name>ConnectionPage</name>
    <message>
        <source>Stopped until you put this right</source>
        <translation>Parado até você corrigir isto</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Tentando de novo</translation>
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
        <translation>Escreva para ele pelo %1. Quem pedir para parear aparece em Pessoas.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Scan this with %1</source>
        <translation>Escaneie com o %1</translation>
    </message>
    <message>
        <source>It links that phone&apos;s account to this computer.</source>
        <translation>Isso vincula a conta desse celular a este computador.</translation>
    </message>
    <message>
        <source>Know the risk</source>
        <translation>Conheça o risco</translation>
    </message>
    <message>
        <source>How to set it up</source>
        <translation>Como configurar</translation>
    </message>
</context>
<context>
    <name>ConnectionStep</name>
    <message>
        <source>Connect to %1</source>
        <translation>Conectar a %1</translation>
    </message>
    <message>
        <source>Address, such as http://localhost:8000/v1</source>
        <translation>Endereço, como http://localhost:8000/v1</translation>
    </message>
    <message>
        <source>Using the key in %1</source>
        <translation>Usando a chave em %1</translation>
    </message>
    <message>
        <source>Using a saved profile</source>
        <translation>Usando um perfil salvo</translation>
    </message>
    <message>
        <source>Using the saved key</source>
        <translation>Usando a chave salva</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Chave de API</translation>
    </message>
    <message>
        <source>API key, if the server wants one</source>
        <translation>Chave de API, se o servidor exigir</translation>
    </message>
    <message>
        <source>Get a key</source>
        <translation>Obter chave</translation>
    </message>
    <message>
        <source>No browser opened. Go to %1 by hand.</source>
        <translation>Nenhum navegador abriu. Acesse %1 manualmente.</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testando…</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Testar conexão</translation>
    </message>
    <message>
        <source>Connect to your server</source>
        <translation>Conecte-se ao seu servidor</translation>
    </message>
</context>
<context>
    <name>ContextMeter</name>
    <message>
        <source>Summarizing…</source>
        <translation>Resumindo…</translation>
    </message>
    <message>
        <source>%1% of context</source>
        <translation>%1% do contexto</translation>
    </message>
    <message>
        <source>About %1 of %2 tokens</source>
        <translation>Cerca de %1 de %2 tokens</translation>
    </message>
    <message>
        <source>To make room, the model summarizes the older messages. You can still read and search them all.</source>
        <translation>Para abrir espaço, o modelo resume as mensagens antigas. Você ainda pode ler e buscar todas.</translation>
    </message>
    <message>
        <source>This model&apos;s window is a guess. You can enter it in the provider&apos;s settings.</source>
        <translation>A janela de contexto deste modelo é uma estimativa. Você pode informá-la nas configurações do provedor.</translation>
    </message>
    <message>
        <source>There is too little to summarize.</source>
        <translation>Há muito pouco para resumir.</translation>
    </message>
    <message>
        <source>Summarize now</source>
        <translation>Resumir agora</translation>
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
        <translation>Salvo. Digite aqui para substituir</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Cole aqui</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save and turn on</source>
        <translation>Salvar e ativar</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Ativar</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>It works. The account is %1.</source>
        <translation>Funciona. A conta é %1.</translation>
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
        <translation>Tokens por dia</translation>
    </message>
    <message>
        <source>US dollars by day</source>
        <translation>Dólares (US$) por dia</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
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
        <translation>Excluir %1?</translation>
    </message>
    <message>
        <source>What it is doing stops, and its settings and saved grants go. Its sessions stay, and so does its workspace, %1.</source>
        <translation>O que ele está fazendo é interrompido, e suas configurações e concessões salvas são apagadas. As sessões ficam, assim como o espaço de trabalho, %1.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>DeviceBadge</name>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
</context>
<context>
    <name>DeviceDetail</name>
    <message>
        <source>Unnamed</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Node: takes commands, and can see and change nothing here</source>
        <translation>Nó: recebe comandos e não pode ver nem alterar nada aqui</translation>
    </message>
    <message>
        <source>Client with every right, the config included</source>
        <translation>Cliente com todos os direitos, inclusive sobre a configuração</translation>
    </message>
    <message>
        <source>read sessions and logs</source>
        <translation>ler sessões e logs</translation>
    </message>
    <message>
        <source>chat and call tools</source>
        <translation>conversar e chamar ferramentas</translation>
    </message>
    <message>
        <source>answer requests</source>
        <translation>responder a solicitações</translation>
    </message>
    <message>
        <source>pair devices</source>
        <translation>parear dispositivos</translation>
    </message>
    <message>
        <source>Client with no rights</source>
        <translation>Cliente sem direitos</translation>
    </message>
    <message>
        <source>Client that can: %1</source>
        <translation>Cliente que pode: %1</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Remover “%1”?</translation>
    </message>
    <message>
        <source>Revoke this role of “%1”?</source>
        <translation>Revogar esta função de “%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Disconnect this device and forget it</source>
        <translation>Desconectar e esquecer este dispositivo</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Pareado</translation>
    </message>
    <message>
        <source>This device asks for more rights</source>
        <translation>Este dispositivo pede mais direitos</translation>
    </message>
    <message>
        <source>This device asks to pair</source>
        <translation>Este dispositivo pede para parear</translation>
    </message>
    <message>
        <source>It chose its own name. Pair it only if you started it just now.</source>
        <translation>Ele escolheu o próprio nome. Só pareie se você acabou de iniciá-lo.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Parear</translation>
    </message>
    <message>
        <source>This node offers commands</source>
        <translation>Este nó oferece comandos</translation>
    </message>
    <message>
        <source>Once you approve them, agents can ask to use them. The node’s own rules still apply.</source>
        <translation>Depois que você os aprovar, os agentes podem pedir para usá-los. As regras do próprio nó continuam valendo.</translation>
    </message>
    <message>
        <source>Approve commands</source>
        <translation>Aprovar comandos</translation>
    </message>
    <message>
        <source>Approved commands</source>
        <translation>Comandos aprovados</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Funções</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revogar</translation>
    </message>
    <message>
        <source>It is disconnected now, which stops the commands that run on it. To come back, it needs the gateway’s token.</source>
        <translation>Ele é desconectado agora, o que interrompe os comandos em execução nele. Para voltar, precisará do token do gateway.</translation>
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
        <translation>Não foi possível desenhar este diagrama</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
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
            <numerusform>Mostrar mais (resta %n)</numerusform>
            <numerusform>Mostrar mais (restam %n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Disclosure</name>
    <message>
        <source>What it runs</source>
        <translation>O que executa</translation>
    </message>
    <message>
        <source>It starts no program.</source>
        <translation>Não inicia nenhum programa.</translation>
    </message>
    <message>
        <source>What it asks for</source>
        <translation>O que pede</translation>
    </message>
    <message>
        <source>It declares no permissions.</source>
        <translation>Não declara permissões.</translation>
    </message>
    <message>
        <source>That is its author’s word, and does not limit what its programs can do.</source>
        <translation>Isso é o que o autor diz, e não limita o que os programas dele podem fazer.</translation>
    </message>
    <message>
        <source>Its tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>None that are known before it runs.</source>
        <translation>Nenhuma conhecida antes da execução.</translation>
    </message>
    <message>
        <source>Each call passes your permissions, and appears in the log.</source>
        <translation>Cada chamada passa pelas suas permissões e aparece no log.</translation>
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
        <translation>Pasta</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Servidor MCP</translation>
    </message>
    <message>
        <source>Skills that people have shared</source>
        <translation>Skills que as pessoas compartilharam</translation>
    </message>
    <message>
        <source>OpenClaw tool plugins</source>
        <translation>Plugins de ferramentas do OpenClaw</translation>
    </message>
    <message>
        <source>A plugin on %1</source>
        <translation>Um plugin em %1</translation>
    </message>
    <message>
        <source>A command or an address</source>
        <translation>Um comando ou um endereço</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>No recent call would have gone differently.</source>
        <translation>Nenhuma chamada recente teria outro resultado.</translation>
    </message>
    <message>
        <source>Unsaved: %1</source>
        <translation>Não salvo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n alteração não salva</numerusform>
            <numerusform>%n alterações não salvas</numerusform>
        </translation>
    </message>
    <message>
        <source>The config was changed elsewhere. The pages show your changes on top of it.</source>
        <translation>A configuração foi alterada em outro lugar. As páginas mostram suas alterações sobre ela.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>Manter minhas alterações</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>DraftDialog</name>
    <message>
        <source>Before you save</source>
        <translation>Antes de salvar</translation>
    </message>
    <message>
        <source>Recent calls were put to the saved rules and to the changed ones. Nothing was run.</source>
        <translation>As chamadas recentes foram avaliadas pelas regras salvas e pelas alteradas. Nada foi executado.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
</context>
<context>
    <name>DraftPage</name>
    <message>
        <source>Permissions cannot be shown</source>
        <translation>Não é possível mostrar as permissões</translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes in the permission settings make everything ask. The first:</source>
        <translation>
            <numerusform>%n erro nas configurações de permissão faz tudo exigir aprovação:</numerusform>
            <numerusform>%n erros nas configurações de permissão fazem tudo exigir aprovação. O primeiro:</numerusform>
        </translation>
    </message>
    <message>
        <source>A mistake in the permission settings makes everything ask</source>
        <translation>Um erro nas configurações de permissão faz tudo exigir aprovação</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>Abrir Configurações</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
<context>
    <name>EmptyTimeline</name>
    <message>
        <source>This session could not be loaded</source>
        <translation>Não foi possível carregar esta sessão</translation>
    </message>
    <message>
        <source>Choose a model to begin</source>
        <translation>Escolha um modelo para começar</translation>
    </message>
    <message>
        <source>What should %1 work on?</source>
        <translation>Em que %1 deve trabalhar?</translation>
    </message>
    <message>
        <source>Wheelhouse works with a hosted model, or one that runs on this computer.</source>
        <translation>O Wheelhouse funciona com um modelo hospedado ou com um executado neste computador.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Configurar um modelo</translation>
    </message>
    <message>
        <source>Work in a project folder…</source>
        <translation>Trabalhar em uma pasta de projeto…</translation>
    </message>
    <message>
        <source>You see each step here as it happens. What its permissions do not cover waits for your approval, or is refused.</source>
        <translation>Você vê cada etapa aqui, na hora. O que as permissões do agente não cobrem aguarda sua aprovação ou é recusado.</translation>
    </message>
</context>
<context>
    <name>EnableDialog</name>
    <message>
        <source>Enable %1?</source>
        <translation>Ativar %1?</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Ativar</translation>
    </message>
    <message>
        <source>It could not be read</source>
        <translation>Não foi possível ler</translation>
    </message>
</context>
<context>
    <name>ExportButtons</name>
    <message>
        <source>Picture (PNG)</source>
        <translation>Imagem (PNG)</translation>
    </message>
    <message>
        <source>Drawing (SVG)</source>
        <translation>Desenho (SVG)</translation>
    </message>
    <message>
        <source>Data (CSV)</source>
        <translation>Dados (CSV)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>There is no picture yet.</source>
        <translation>Ainda não há imagem.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salvo como %1</translation>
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
        <translation>O provedor recusou a chave</translation>
    </message>
    <message>
        <source>The config has a mistake</source>
        <translation>Há um erro na configuração</translation>
    </message>
    <message>
        <source>The turn went on after a failure</source>
        <translation>O turno continuou após uma falha</translation>
    </message>
    <message>
        <source>This turn was interrupted</source>
        <translation>Este turno foi interrompido</translation>
    </message>
    <message>
        <source>The model was repeating itself</source>
        <translation>O modelo estava se repetindo</translation>
    </message>
    <message>
        <source>The connection to the model failed</source>
        <translation>A conexão com o modelo falhou</translation>
    </message>
    <message>
        <source>No model is set up</source>
        <translation>Nenhum modelo configurado</translation>
    </message>
    <message>
        <source>The provider reported an error</source>
        <translation>O provedor relatou um erro</translation>
    </message>
    <message>
        <source>The provider is limiting requests</source>
        <translation>O provedor está limitando as solicitações</translation>
    </message>
    <message>
        <source>Wheelhouse cannot save</source>
        <translation>O Wheelhouse não consegue salvar</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Não funcionou</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Configurar um modelo</translation>
    </message>
    <message>
        <source>Model set-up</source>
        <translation>Configurar modelo</translation>
    </message>
    <message>
        <source>Open config</source>
        <translation>Abrir configuração</translation>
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
        <translation>Mostrar mais (restam %1)</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1&#xa0;M</source>
        <comment>million</comment>
        <translation>%1 mi</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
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
        <translation>Arquivo de configuração</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Inválido</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Válido</translation>
    </message>
    <message>
        <source>// No settings yet. Start with { }</source>
        <translation>// Nenhuma configuração ainda. Comece com { }</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>Ignored, since only OpenClaw reads them: %1</source>
        <translation>Ignoradas, pois só o OpenClaw as lê: %1</translation>
    </message>
    <message>
        <source>The file changed while you edited it. Keeping yours undoes that change.</source>
        <translation>O arquivo mudou enquanto você o editava. Manter sua versão desfaz essa mudança.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Alterações não salvas</translation>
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
        <translation>Configuração</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sessão</translation>
    </message>
    <message>
        <source>Find a panel, an action, an agent, a session or a setting</source>
        <translation>Busque um painel, uma ação, um agente, uma sessão ou uma configuração</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>Nada tem esse nome.</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Buscar em tudo</translation>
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
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corrigir</translation>
    </message>
</context>
<context>
    <name>FolderSource</name>
    <message>
        <source>Install from a folder</source>
        <translation>Instalar de uma pasta</translation>
    </message>
    <message>
        <source>A Workova or OpenClaw plugin’s folder, an OpenCode tool’s file, or a packed .tgz. The name of an npm package works too. You see what it would run before anything does.</source>
        <translation>A pasta de um plugin do Workova ou do OpenClaw, o arquivo de uma ferramenta do OpenCode ou um pacote .tgz. O nome de um pacote npm também serve. Você vê o que seria executado antes de qualquer execução.</translation>
    </message>
    <message>
        <source>Path, such as ~/projects/my-plugin</source>
        <translation>Caminho, como ~/projetos/meu-plugin</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Choose the plugin’s folder</source>
        <translation>Escolha a pasta do plugin</translation>
    </message>
</context>
<context>
    <name>FormPage</name>
    <message>
        <source>Search</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>Settings that mention “%1”</source>
        <translation>Configurações que mencionam “%1”</translation>
    </message>
    <message>
        <source>The services that run models, and their keys</source>
        <translation>Os serviços que executam modelos e suas chaves</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>Nenhuma configuração corresponde</translation>
    </message>
    <message>
        <source>Try fewer words, or a key such as tools.exec.</source>
        <translation>Tente menos palavras ou uma chave como tools.exec.</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
</context>
<context>
    <name>GateCard</name>
    <message>
        <source>A step needs your approval</source>
        <translation>Uma etapa precisa da sua aprovação</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Negar</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprovar</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>Your answer, as JSON</source>
        <translation>Sua resposta, em JSON</translation>
    </message>
    <message>
        <source>It must fit %1</source>
        <translation>Deve seguir %1</translation>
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
        <translation>Recolhido</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Earlier versions of the config. A restore can be undone here too</source>
        <translation>Versões anteriores da configuração. Uma restauração também pode ser desfeita aqui</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>No earlier versions</source>
        <translation>Nenhuma versão anterior</translation>
    </message>
    <message>
        <source>Each time the config changes, here or in an editor, the version before it is kept.</source>
        <translation>Sempre que a configuração muda, aqui ou em um editor, a versão anterior é guardada.</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Até %1</translation>
    </message>
    <message>
        <source>Before the last change</source>
        <translation>Antes da última alteração</translation>
    </message>
    <message numerus="yes">
        <source>%n changes ago</source>
        <translation>
            <numerusform>Há %n alteração</numerusform>
            <numerusform>Há %n alterações</numerusform>
        </translation>
    </message>
    <message>
        <source>This version reads the same as the config does now. Only a secret could differ.</source>
        <translation>Esta versão é igual à configuração atual. Só um segredo poderia ser diferente.</translation>
    </message>
    <message>
        <source>Restoring would change %1</source>
        <translation>Restaurar alteraria %1</translation>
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
        <translation>Para qual agente</translation>
    </message>
    <message>
        <source>Install anyway…</source>
        <translation>Instalar mesmo assim…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>%1 was not installed</source>
        <translation>Não foi possível instalar %1</translation>
    </message>
    <message>
        <source>ClawHub has blocked this skill as malware</source>
        <translation>O ClawHub bloqueou esta skill como malware</translation>
    </message>
    <message>
        <source>ClawHub marks this skill as suspicious</source>
        <translation>O ClawHub marca esta skill como suspeita</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>What installing does</source>
        <translation>O que a instalação faz</translation>
    </message>
    <message>
        <source>It puts the skill’s files into the agent’s workspace, and runs nothing. The model may then read its instructions. What they tell it to do passes your permissions.</source>
        <translation>Coloca os arquivos da skill no espaço de trabalho do agente e não executa nada. O modelo pode então ler as instruções dela. O que elas mandam fazer passa pelas suas permissões.</translation>
    </message>
    <message>
        <source>New in this version</source>
        <translation>Novidades desta versão</translation>
    </message>
    <message>
        <source>Install a suspicious skill?</source>
        <translation>Instalar uma skill suspeita?</translation>
    </message>
    <message>
        <source>Its instructions may try to turn your agent against you.</source>
        <translation>As instruções dela podem tentar voltar seu agente contra você.</translation>
    </message>
    <message>
        <source>Install anyway</source>
        <translation>Instalar mesmo assim</translation>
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
        <translation>Instalar sem ativar</translation>
    </message>
    <message>
        <source>Install and enable</source>
        <translation>Instalar e ativar</translation>
    </message>
    <message>
        <source>That did not go through</source>
        <translation>Não deu certo</translation>
    </message>
    <message>
        <source>It cannot be installed</source>
        <translation>Não é possível instalar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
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
        <translation>Nada dele foi executado, nem será até você ativá-lo.</translation>
    </message>
    <message>
        <source>It replaces the installed plugin %1.</source>
        <translation>Substitui o plugin instalado %1.</translation>
    </message>
    <message>
        <source>No plugin could be read from there</source>
        <translation>Não foi possível ler nenhum plugin desse local</translation>
    </message>
</context>
<context>
    <name>InstalledPage</name>
    <message>
        <source>Search what is installed</source>
        <translation>Buscar nos instalados</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>%L1 no total</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Plugins only</source>
        <translation>Só plugins</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>Servidores MCP</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Requer atenção</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Skills of %1</source>
        <translation>Skills de %1</translation>
    </message>
    <message>
        <source>Whose skills</source>
        <translation>Skills de quem</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nada corresponde</translation>
    </message>
    <message>
        <source>Try other words, or show everything.</source>
        <translation>Tente outras palavras ou mostre tudo.</translation>
    </message>
    <message>
        <source>Nothing is installed yet</source>
        <translation>Nada instalado ainda</translation>
    </message>
    <message>
        <source>Plugins and MCP servers give your agents more tools, and skills teach them a task.</source>
        <translation>Plugins e servidores MCP dão mais ferramentas aos seus agentes, e skills lhes ensinam uma tarefa.</translation>
    </message>
    <message>
        <source>Find some</source>
        <translation>Descobrir</translation>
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
        <translation>Como o agente faz seu trabalho.</translation>
    </message>
    <message>
        <source>Its manner and tone.</source>
        <translation>Seu jeito e seu tom.</translation>
    </message>
    <message>
        <source>Notes on its tools. They grant nothing.</source>
        <translation>Notas sobre as ferramentas. Não concedem nada.</translation>
    </message>
    <message>
        <source>Who the agent is.</source>
        <translation>Quem é o agente.</translation>
    </message>
    <message>
        <source>What it should know about you.</source>
        <translation>O que ele deve saber sobre você.</translation>
    </message>
    <message>
        <source>Lasting facts. The agent adds to them itself.</source>
        <translation>Fatos duradouros. O próprio agente acrescenta outros.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln characters</source>
        <translation>
            <numerusform>%Ln caractere</numerusform>
            <numerusform>%Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty file is not given to the model.</source>
        <translation>Um arquivo vazio não é enviado ao modelo.</translation>
    </message>
    <message>
        <source>This file cannot be edited here</source>
        <translation>Este arquivo não pode ser editado aqui</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>Não foi possível abrir o espaço de trabalho</translation>
    </message>
    <message>
        <source>%1 has changed on disk as well</source>
        <translation>%1 também mudou no disco</translation>
    </message>
    <message>
        <source>Unsaved changes to %1</source>
        <translation>Alterações não salvas em %1</translation>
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
            <numerusform>Mostrar %Ln linha</numerusform>
            <numerusform>Mostrar todas as %Ln linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Ler mais</translation>
    </message>
</context>
<context>
    <name>ItemDetail</name>
    <message>
        <source>Back to the board</source>
        <translation>Voltar ao quadro</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Exibição</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Open its session</source>
        <translation>Abrir a sessão</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir pasta</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Excluir “%1”?</translation>
    </message>
    <message>
        <source>All of its versions go, also from the conversation. This cannot be undone.</source>
        <translation>Todas as versões são apagadas, inclusive da conversa. Não é possível desfazer.</translation>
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
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Fluxograma</translation>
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
        <translation>Parar</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>Executar agora</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Remover “%1”?</translation>
    </message>
    <message>
        <source>It was paused because it kept failing. Put the cause right, and resume it.</source>
        <translation>Foi pausada porque falhava repetidamente. Corrija a causa e retome-a.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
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
        <translation>%1, que a criou</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>A notification</source>
        <translation>Uma notificação</translation>
    </message>
    <message>
        <source>To the session %1</source>
        <translation>Para a sessão %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>Only in the history</source>
        <translation>Só no histórico</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>It has not run yet. Run it once now: if it has to ask for something, you can allow that for good.</source>
        <translation>Ainda não foi executada. Execute-a uma vez agora: se ela precisar pedir algo, você pode permitir de vez.</translation>
    </message>
    <message>
        <source>Its history goes with it, and a run that is under way stops.</source>
        <translation>O histórico é apagado junto, e uma execução em andamento é interrompida.</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>Ask an agent</source>
        <translation>Pedir a um agente</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>Executar comando</translation>
    </message>
    <message>
        <source>Run a workflow</source>
        <translation>Executar workflow</translation>
    </message>
    <message>
        <source>What is the agent to do?</source>
        <translation>O que o agente deve fazer?</translation>
    </message>
    <message>
        <source>A bash line, run in the agent’s workspace</source>
        <translation>Uma linha de bash, executada no espaço de trabalho do agente</translation>
    </message>
    <message>
        <source>The name of a saved workflow, a file or a pipeline</source>
        <translation>O nome de um workflow salvo, um arquivo ou um pipeline</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>In a session of its own</source>
        <translation>Em uma sessão própria</translation>
    </message>
    <message>
        <source>In the agent’s main session</source>
        <translation>Na sessão principal do agente</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Onde é executada</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Compensar</translation>
    </message>
    <message>
        <source>Run once if its time went by during sleep or downtime</source>
        <translation>Executar uma vez se o horário passou durante uma suspensão ou inatividade</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Notify me</source>
        <translation>Notificar-me</translation>
    </message>
    <message>
        <source>Post in a session</source>
        <translation>Publicar em uma sessão</translation>
    </message>
    <message>
        <source>Send to a channel</source>
        <translation>Enviar a um canal</translation>
    </message>
    <message>
        <source>Only keep it</source>
        <translation>Só guardar</translation>
    </message>
    <message>
        <source>Where the result goes</source>
        <translation>Para onde vai o resultado</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Salvar tarefa</translation>
    </message>
</context>
<context>
    <name>JobTemplates</name>
    <message>
        <source>Daily digest</source>
        <translation>Resumo diário</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>Começar com um exemplo</translation>
    </message>
    <message>
        <source>Search the web for yesterday’s most useful articles on open-source AI agents. Give me the best five, each with its link and two sentences on why it matters. Leave out those listed in digest-seen.md, and add today’s links to that file.</source>
        <translation>Busque na web os artigos mais úteis de ontem sobre agentes de IA de código aberto. Traga os cinco melhores, cada um com o link e duas frases sobre por que é importante. Ignore os listados em digest-seen.md e adicione os links de hoje a esse arquivo.</translation>
    </message>
    <message>
        <source>Backup check</source>
        <translation>Verificação de backup</translation>
    </message>
</context>
<context>
    <name>JobsPage</name>
    <message>
        <source>New job</source>
        <translation>Nova tarefa</translation>
    </message>
    <message>
        <source>Start Wheelhouse at login</source>
        <translation>Iniciar o Wheelhouse no login</translation>
    </message>
    <message>
        <source>No job runs by itself, because Scheduled jobs are turned off in Settings.</source>
        <translation>Nenhuma tarefa é executada sozinha, porque as Tarefas agendadas estão desativadas nas Configurações.</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Nenhuma tarefa ainda</translation>
    </message>
    <message>
        <source>A job gives an agent a task, or runs a command or a workflow, at the times that you choose. Start from a template above, or ask an agent to schedule something.</source>
        <translation>Uma tarefa passa um trabalho a um agente, ou executa um comando ou workflow, nos horários que você escolher. Comece com um exemplo acima ou peça a um agente que agende algo.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tarefas</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Add a node</source>
        <translation>Adicionar nó</translation>
    </message>
    <message>
        <source>Run this on the other computer, with this computer’s address for HOST. Then pair it here.</source>
        <translation>Execute isto no outro computador, com o endereço deste no lugar de HOST. Depois, pareie-o aqui.</translation>
    </message>
    <message>
        <source>Only this computer can reach the gateway now. To let others in, set “Listen on” to lan under Settings, Gateway. On this computer, or through an SSH tunnel, run:</source>
        <translation>Agora só este computador alcança o gateway. Para aceitar outros, defina “Escutar em” como lan em Configurações, Gateway. Neste computador, ou por um túnel SSH, execute:</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar o comando</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>TOKEN is gateway.auth.token of the config or, if it has none, what the file gateway.token in %1 holds.</source>
        <translation>TOKEN é o gateway.auth.token da configuração ou, se não houver, o conteúdo do arquivo gateway.token em %1.</translation>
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
        <translation>Traduzido por um modelo de linguagem. Pode conter erros.</translation>
    </message>
</context>
<context>
    <name>LimitField</name>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
</context>
<context>
    <name>ListPlaceholder</name>
    <message>
        <source>This list could not be loaded</source>
        <translation>Não foi possível carregar esta lista</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>LivePageButton</name>
    <message>
        <source>Open live page</source>
        <translation>Abrir página ao vivo</translation>
    </message>
    <message>
        <source>No browser opened. The page is at %1</source>
        <translation>Nenhum navegador abriu. A página está em %1</translation>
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
        <translation>%1 · para um computador com %2 GB de memória</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>Verificando o arquivo…</translation>
    </message>
    <message>
        <source>The file is gone from %1</source>
        <translation>O arquivo não está mais em %1</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Descarregar</translation>
    </message>
    <message>
        <source>Free its memory until the next message</source>
        <translation>Liberar a memória até a próxima mensagem</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Escolhido</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
</context>
<context>
    <name>LocalModelStep</name>
    <message>
        <source>Pick a model to run on this computer</source>
        <translation>Escolha um modelo para executar neste computador</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Or a file of your own, such as ~/models/small.gguf</source>
        <translation>Ou um arquivo seu, como ~/models/small.gguf</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Escolher arquivo</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Escolha um modelo</translation>
    </message>
    <message>
        <source>Add file</source>
        <translation>Adicionar arquivo</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>Wheelhouse forgets the model. Your file stays where it is.</source>
        <translation>O Wheelhouse esquece o modelo. Seu arquivo fica onde está.</translation>
    </message>
    <message>
        <source>What was downloaded is deleted.</source>
        <translation>O que foi baixado é excluído.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>LogsPanel</name>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Everything that agents do, as it happens</source>
        <translation>Tudo o que os agentes fazem, em tempo real</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Chamadas de ferramenta</translation>
    </message>
    <message>
        <source>Processes (%1)</source>
        <translation>Processos (%1)</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Processos</translation>
    </message>
</context>
<context>
    <name>LongText</name>
    <message>
        <source>Show more</source>
        <translation>Mostrar mais</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Wheelhouse on %1</source>
        <translation>Wheelhouse em %1</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Nova sessão</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>Retomar todos os agentes</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Pausar todos os agentes</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Connect to another computer</source>
        <translation>Conectar a outro computador</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema escuro</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Tema do sistema</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sessões</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprovações</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permissões</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Automations</source>
        <translation>Automações</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canais</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nós</translation>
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
        <translation>Configurações</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n waiting)</source>
        <translation>
            <numerusform>%1 (%n aguardando)</numerusform>
            <numerusform>%1 (%n aguardando)</numerusform>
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
        <translation>Enfileire uma mensagem para depois deste turno</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Mensagem para %1</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>Anexar arquivos…</translation>
    </message>
    <message>
        <source>Attach files or pictures. You can also drop or paste them.</source>
        <translation>Anexe arquivos ou imagens. Você também pode arrastá-los ou colá-los.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop this turn and its commands (Esc)</source>
        <translation>Parar este turno e seus comandos (Esc)</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Enfileirar</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Enter sends. Shift+Enter starts a new line.</source>
        <translation>Enter envia. Shift+Enter inicia uma nova linha.</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>Find a fallback</source>
        <translation>Buscar modelo reserva</translation>
    </message>
    <message>
        <source>Find a model</source>
        <translation>Buscar modelo</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provedor</translation>
    </message>
    <message>
        <source>Search, or type a model’s name</source>
        <translation>Busque ou digite o nome de um modelo</translation>
    </message>
    <message>
        <source>Its models could not be listed</source>
        <translation>Não foi possível listar os modelos</translation>
    </message>
    <message>
        <source>No listed model matches</source>
        <translation>Nenhum modelo da lista corresponde</translation>
    </message>
    <message>
        <source>Choose a provider</source>
        <translation>Escolha um provedor</translation>
    </message>
    <message>
        <source>The name is taken as you type it.</source>
        <translation>O nome é usado como você o digitar.</translation>
    </message>
    <message>
        <source>Others appear here once Settings has their key.</source>
        <translation>Outros aparecem aqui quando a chave deles estiver nas Configurações.</translation>
    </message>
</context>
<context>
    <name>ModelStep</name>
    <message>
        <source>Pick a model</source>
        <translation>Escolha um modelo</translation>
    </message>
    <message>
        <source>Connected. Search the list, or type a model’s name</source>
        <translation>Conectado. Busque na lista ou digite o nome de um modelo</translation>
    </message>
    <message>
        <source>Connected, but the server lists no models. Type a model’s name</source>
        <translation>Conectado, mas o servidor não lista modelos. Digite o nome de um modelo</translation>
    </message>
    <message>
        <source>Test the connection to list its models, or type a name</source>
        <translation>Teste a conexão para listar os modelos ou digite um nome</translation>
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
            <numerusform>Mostrar mais %n</numerusform>
            <numerusform>Mostrar mais %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>Há mais %n fora da lista.</numerusform>
            <numerusform>Há mais %n fora da lista.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveInPage</name>
    <message>
        <source>Choose OpenClaw&apos;s folder</source>
        <translation>Escolha a pasta do OpenClaw</translation>
    </message>
    <message>
        <source>Import from OpenClaw</source>
        <translation>Importar do OpenClaw</translation>
    </message>
    <message>
        <source>Nothing in %1 is changed.</source>
        <translation>Nada é alterado em %1.</translation>
    </message>
    <message>
        <source>Choose folder</source>
        <translation>Escolher pasta</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation>Nada a importar</translation>
    </message>
    <message>
        <source>Importing. You can go on working meanwhile.</source>
        <translation>Importando. Você pode continuar trabalhando.</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>Não há nada novo para importar.</translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>%n item foi importado.</numerusform>
            <numerusform>%n itens foram importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you have in Wheelhouse is kept. Secrets go to its secret store.</source>
        <translation>O que você tem no Wheelhouse é mantido. Os segredos vão para o cofre de segredos dele.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Open sessions</source>
        <translation>Abrir sessões</translation>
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
        <translation>Leia</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>Já importado</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>Fica de fora</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
</context>
<context>
    <name>MoveInTotals</name>
    <message>
        <source>Came over</source>
        <translation>Importados</translation>
    </message>
    <message>
        <source>Will come over</source>
        <translation>A importar</translation>
    </message>
    <message>
        <source>Paused on arrival</source>
        <translation>Pausados ao importar</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>Já importado</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>Fica de fora</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
</context>
<context>
    <name>NodesPanel</name>
    <message>
        <source>Nodes</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>The computers and devices that use this gateway</source>
        <translation>Os computadores e dispositivos que usam este gateway</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Adicionar nó</translation>
    </message>
    <message>
        <source>No nodes or devices</source>
        <translation>Nenhum nó ou dispositivo</translation>
    </message>
    <message>
        <source>A node is another computer on which agents can run commands, under its own rules. It appears here when it asks to pair, as do phones and other clients.</source>
        <translation>Um nó é outro computador em que os agentes podem executar comandos, sob as regras dele. Ele aparece aqui quando pede para parear, assim como celulares e outros clientes.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nó</translation>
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
        <translation>%1 está inacessível</translation>
    </message>
    <message>
        <source>The runtime is out of reach</source>
        <translation>O runtime está inacessível</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>Conexões…</translation>
    </message>
    <message>
        <source>All agents are paused</source>
        <translation>Todos os agentes estão pausados</translation>
    </message>
    <message>
        <source>No model is asked and no tool starts, even if you allow it. What was under way finishes.</source>
        <translation>Nenhum modelo é consultado e nenhuma ferramenta inicia, mesmo que você permita. O que estava em andamento é concluído.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>The config file has a mistake</source>
        <translation>Há um erro no arquivo de configuração</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Abrir o arquivo</translation>
    </message>
    <message>
        <source>Other programs cannot reach the gateway</source>
        <translation>Outros programas não alcançam o gateway</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
<context>
    <name>NpmPackage</name>
    <message>
        <source>Download and review</source>
        <translation>Baixar e revisar</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>O que acontece depois</translation>
    </message>
    <message>
        <source>The package is downloaded and unpacked, without its install scripts. You see its README, what it would run and what it asks for, and then decide.</source>
        <translation>O pacote é baixado e extraído, sem seus scripts de instalação. Você vê o README, o que ele executaria e o que pede, e então decide.</translation>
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
        <translation>Mostrar saída anterior</translation>
    </message>
    <message>
        <source>Only the end is shown. Copy takes the earlier part too.</source>
        <translation>Só o final é mostrado. Copiar inclui também a parte anterior.</translation>
    </message>
</context>
<context>
    <name>PairingCard</name>
    <message>
        <source>Reject</source>
        <translation>Rejeitar</translation>
    </message>
</context>
<context>
    <name>PairingForm</name>
    <message>
        <source>Add a Wheelhouse or OpenClaw gateway</source>
        <translation>Adicionar um gateway do Wheelhouse ou do OpenClaw</translation>
    </message>
    <message>
        <source>Address, such as studio:18789</source>
        <translation>Endereço, como studio:18789</translation>
    </message>
    <message>
        <source>Its token</source>
        <translation>Token do gateway</translation>
    </message>
    <message>
        <source>Is this the gateway&apos;s certificate?</source>
        <translation>Este é o certificado do gateway?</translation>
    </message>
    <message>
        <source>This is not the certificate that you trusted before</source>
        <translation>Este não é o certificado em que você confiou antes</translation>
    </message>
    <message>
        <source>Waiting for the gateway to let this computer in</source>
        <translation>Aguardando o gateway aceitar este computador</translation>
    </message>
    <message>
        <source>Go on only if “wheelhouse status” on that computer shows the same fingerprint. The token has not been sent.</source>
        <translation>Só continue se “wheelhouse status” naquele computador mostrar a mesma impressão digital. O token não foi enviado.</translation>
    </message>
    <message>
        <source>Run this on that computer. For OpenClaw, start it with “openclaw”.</source>
        <translation>Execute isto naquele computador. Para o OpenClaw, comece com “openclaw”.</translation>
    </message>
    <message>
        <source>The token is used once, to pair, and is not kept.</source>
        <translation>O token é usado uma vez, para parear, e não é guardado.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Confiar e conectar</translation>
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
            <numerusform>Escolher %n arquivo</numerusform>
            <numerusform>Escolher %n arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Path of a file</source>
        <translation>Caminho de um arquivo</translation>
    </message>
    <message>
        <source>Path, such as ~/projects/site</source>
        <translation>Caminho, como ~/projetos/site</translation>
    </message>
    <message>
        <source>Go to the folder above</source>
        <translation>Ir para a pasta acima</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>Pastas e arquivos</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Pastas</translation>
    </message>
    <message>
        <source>No file to choose here</source>
        <translation>Nenhum arquivo para escolher aqui</translation>
    </message>
    <message>
        <source>No folders inside</source>
        <translation>Nenhuma subpasta</translation>
    </message>
    <message>
        <source>No folder matches</source>
        <translation>Nenhuma pasta corresponde</translation>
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
        <translation>E mais %1</translation>
    </message>
</context>
<context>
    <name>PeoplePage</name>
    <message>
        <source>Asking to pair</source>
        <translation>Pedindo para parear</translation>
    </message>
    <message>
        <source>ID %1. Pair only if they tell you the code %2.</source>
        <translation>ID %1. Só pareie se a pessoa informar o código %2.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Parear</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Pareados</translation>
    </message>
    <message>
        <source>They can talk to the agent. An owner can also answer its requests for approval.</source>
        <translation>Podem falar com o agente. Um proprietário também pode responder às solicitações de aprovação dele.</translation>
    </message>
    <message>
        <source>Nobody is paired. Write to the bot yourself: it answers with a code, and you appear here.</source>
        <translation>Ninguém está pareado. Escreva para o bot: ele responde com um código, e você aparece aqui.</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Proprietário</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revogar</translation>
    </message>
    <message>
        <source>Make owner</source>
        <translation>Tornar proprietário</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>Desparear</translation>
    </message>
    <message>
        <source>Private chats</source>
        <translation>Conversas privadas</translation>
    </message>
    <message>
        <source>Who gets an answer from the agent.</source>
        <translation>Quem recebe resposta do agente.</translation>
    </message>
    <message>
        <source>People who pair</source>
        <translation>Pessoas que parearem</translation>
    </message>
    <message>
        <source>Only listed people</source>
        <translation>Só pessoas da lista</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Qualquer pessoa</translation>
    </message>
    <message>
        <source>Anyone, once the list is removed</source>
        <translation>Qualquer pessoa, após remover a lista</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>There it answers when it is mentioned.</source>
        <translation>Neles, responde quando é mencionado.</translation>
    </message>
    <message>
        <source>Known people in listed groups</source>
        <translation>Pessoas conhecidas nos grupos da lista</translation>
    </message>
    <message>
        <source>Anyone in any group</source>
        <translation>Qualquer pessoa em qualquer grupo</translation>
    </message>
    <message>
        <source>Strangers can use the agent, read its workspace and spend on its model.</source>
        <translation>Desconhecidos podem usar o agente, ler o espaço de trabalho e gerar gastos com o modelo.</translation>
    </message>
    <message>
        <source>Edit the lists in Settings</source>
        <translation>Editar as listas nas Configurações</translation>
    </message>
</context>
<context>
    <name>PeriodFilter</name>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Qualquer data</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ontem</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Semana passada</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mês</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Mês passado</translation>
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
        <translation>Permissões</translation>
    </message>
    <message>
        <source>What agents may do. Deny beats ask, and ask beats allow.</source>
        <translation>O que os agentes podem fazer. Negar prevalece sobre perguntar, e perguntar sobre permitir.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Perfis</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoria</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>This picture cannot be shown.</source>
        <translation>Não é possível mostrar esta imagem.</translation>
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
        <translation>a imagem</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>This could not be drawn</source>
        <translation>Não foi possível desenhar isto</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>PluginDetail</name>
    <message>
        <source>Overview</source>
        <translation>Visão geral</translation>
    </message>
    <message>
        <source>README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Settings •</source>
        <translation>Configurações •</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Condição</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Fill in its settings</source>
        <translation>Preencher as configurações</translation>
    </message>
</context>
<context>
    <name>PluginHeader</name>
    <message>
        <source>Turn off</source>
        <translation>Desativar</translation>
    </message>
    <message>
        <source>Enable…</source>
        <translation>Ativar…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Set its permissions</source>
        <translation>Definir permissões</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <translation>Copiar o caminho</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>It stops, and its tools and settings go. What you installed it from stays where it is.</source>
        <translation>Ele é interrompido, e suas ferramentas e configurações são removidas. A origem da instalação fica onde está.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>PluginLog</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>The log is empty</source>
        <translation>O log está vazio</translation>
    </message>
    <message>
        <source>What it reports while it runs appears here. Its calls are in the Logs panel.</source>
        <translation>O que ele relata durante a execução aparece aqui. As chamadas ficam no painel Logs.</translation>
    </message>
</context>
<context>
    <name>PluginSettingsPage</name>
    <message>
        <source>Nothing to set</source>
        <translation>Nada a configurar</translation>
    </message>
    <message>
        <source>It declares no settings.</source>
        <translation>Não declara configurações.</translation>
    </message>
</context>
<context>
    <name>PluginTools</name>
    <message>
        <source>No tools are known</source>
        <translation>Nenhuma ferramenta conhecida</translation>
    </message>
    <message>
        <source>It has not named any.</source>
        <translation>Ele não informou nenhuma.</translation>
    </message>
    <message>
        <source>Some plugins name their tools only once they are enabled.</source>
        <translation>Alguns plugins só informam suas ferramentas depois de ativados.</translation>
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
        <translation>Ferramentas, servidores MCP e skills para seus agentes</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalados</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Descobrir</translation>
    </message>
</context>
<context>
    <name>Presence</name>
    <message>
        <source>Nothing is waiting</source>
        <translation>Nada aguardando</translation>
    </message>
    <message>
        <source>Open Wheelhouse</source>
        <translation>Abrir o Wheelhouse</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Pausar todos os agentes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>All agents are paused. %1</source>
        <translation>Todos os agentes estão pausados. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n aguardando você</numerusform>
            <numerusform>%n aguardando você</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreviewPage</name>
    <message numerus="yes">
        <source>Each request to %1 starts with these %Ln characters.</source>
        <translation>
            <numerusform>Cada solicitação a %1 começa com este %Ln caractere.</numerusform>
            <numerusform>Cada solicitação a %1 começa com estes %Ln caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>This agent has no model yet. Once it has one, each request starts with this.</source>
        <translation>Este agente ainda não tem modelo. Quando tiver, cada solicitação começará assim.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Omitidos: %1</translation>
    </message>
    <message>
        <source>The files before them use up the cap on all bootstrap files. Shorten those, or raise the cap.</source>
        <translation>Os arquivos anteriores esgotam o limite total dos arquivos de inicialização. Encurte-os ou aumente o limite.</translation>
    </message>
    <message numerus="yes">
        <source>System prompt · %Ln characters</source>
        <translation>
            <numerusform>Prompt de sistema · %Ln caractere</numerusform>
            <numerusform>Prompt de sistema · %Ln caracteres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tools · %Ln characters</source>
        <translation>
            <numerusform>Ferramentas · %Ln caractere</numerusform>
            <numerusform>Ferramentas · %Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>No tool is offered.</source>
        <translation>Nenhuma ferramenta é oferecida.</translation>
    </message>
    <message>
        <source>This agent cannot start a turn</source>
        <translation>Este agente não pode iniciar um turno</translation>
    </message>
</context>
<context>
    <name>PreviewRow</name>
    <message>
        <source>Cut</source>
        <translation>Cortado</translation>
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
        <translation>Executando</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Encerrado</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Tempo esgotado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
</context>
<context>
    <name>ProcessesPage</name>
    <message>
        <source>No background processes</source>
        <translation>Nenhum processo em segundo plano</translation>
    </message>
    <message>
        <source>A command that an agent leaves running, such as a server or a long build, appears here.</source>
        <translation>Um comando que um agente deixa em execução, como um servidor ou uma compilação longa, aparece aqui.</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Processo %1</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>End this process and all that it started</source>
        <translation>Encerrar este processo e tudo o que ele iniciou</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Código de saída</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Processos</translation>
    </message>
</context>
<context>
    <name>ProfileCard</name>
    <message>
        <source>The key in the config or the environment</source>
        <translation>A chave da configuração ou do ambiente</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Chave de API</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>No credit</source>
        <translation>Sem crédito</translation>
    </message>
    <message>
        <source>Rate limited</source>
        <translation>Limite atingido</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Recusado</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Sem uso</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Rests until %1. %2</source>
        <translation>Em pausa até %1. %2</translation>
    </message>
    <message>
        <source>End the cool-down</source>
        <translation>Encerrar a pausa</translation>
    </message>
</context>
<context>
    <name>ProfileCards</name>
    <message>
        <source>There is no key or sign-in yet.</source>
        <translation>Ainda não há chave nem login.</translation>
    </message>
    <message>
        <source>When a profile is refused or limited, it rests and the provider’s next one takes over.</source>
        <translation>Quando um perfil é recusado ou limitado, ele entra em pausa e o próximo do provedor assume.</translation>
    </message>
    <message>
        <source>Removed from this computer. It stays valid until you revoke it with the provider.</source>
        <translation>Removido deste computador. Continua válido até você revogá-lo no provedor.</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>Adicionar perfil</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provedor</translation>
    </message>
    <message>
        <source>Name, such as work</source>
        <translation>Nome, como trabalho</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Chave de API</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Adicionar chave</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>To use it again, you will have to sign in or enter the key.</source>
        <translation>Para usá-lo de novo, você terá de fazer login ou informar a chave.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>ProfilesPage</name>
    <message>
        <source>A profile is a set of tools that agents can share. Copy a built-in one to change it.</source>
        <translation>Um perfil é um conjunto de ferramentas que os agentes podem compartilhar. Copie um perfil integrado para alterá-lo.</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Novo perfil</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>integrado</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>seu</translation>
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
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renomear %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>ProviderCard</name>
    <message>
        <source>No key</source>
        <translation>Sem chave</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>Chave salva</translation>
    </message>
    <message>
        <source>Key in environment</source>
        <translation>Chave no ambiente</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testando…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Save to test</source>
        <translation>Salve para testar</translation>
    </message>
    <message>
        <source>Remove this provider</source>
        <translation>Remover este provedor</translation>
    </message>
    <message>
        <source>Connected. Models on offer: %1</source>
        <translation>Conectado. Modelos disponíveis: %1</translation>
    </message>
</context>
<context>
    <name>ProviderCards</name>
    <message>
        <source>The config names no provider yet. A vendor whose key is in the environment works without one.</source>
        <translation>A configuração ainda não indica nenhum provedor. Um fornecedor cuja chave está no ambiente funciona sem isso.</translation>
    </message>
    <message>
        <source>A vendor, or a name of your own</source>
        <translation>Um fornecedor ou um nome à sua escolha</translation>
    </message>
    <message>
        <source>Add provider</source>
        <translation>Adicionar provedor</translation>
    </message>
</context>
<context>
    <name>ProviderForm</name>
    <message>
        <source>Welcome to Wheelhouse</source>
        <translation>Boas-vindas ao Wheelhouse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Give your agent a model, and choose what it may do unasked</source>
        <translation>Dê um modelo ao seu agente e escolha o que ele pode fazer sem perguntar</translation>
    </message>
    <message>
        <source>Your agent uses %1</source>
        <translation>Seu agente usa %1</translation>
    </message>
    <message>
        <source>How careful should the agent be?</source>
        <translation>Quanta cautela o agente deve ter?</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Cauteloso</translation>
    </message>
    <message>
        <source>Asks before every command, even a harmless one.</source>
        <translation>Pergunta antes de todo comando, mesmo os inofensivos.</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Equilibrado</translation>
    </message>
    <message>
        <source>Runs harmless commands. Asks about the rest.</source>
        <translation>Executa comandos inofensivos. Pergunta sobre os demais.</translation>
    </message>
    <message>
        <source>Trusting</source>
        <translation>Confiante</translation>
    </message>
    <message>
        <source>Runs any command unasked, with all your rights.</source>
        <translation>Executa qualquer comando sem perguntar, com todos os seus direitos.</translation>
    </message>
    <message>
        <source>The model runs on %1, and needs no account.</source>
        <translation>O modelo é executado em %1 e não precisa de conta.</translation>
    </message>
    <message>
        <source>A key that you type stays on %1, and goes only to this provider.</source>
        <translation>A chave que você digitar fica em %1 e só é enviada a este provedor.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Coming from OpenClaw?</source>
        <translation>Vindo do OpenClaw?</translation>
    </message>
    <message>
        <source>Bring your agents, keys, jobs and conversations along.</source>
        <translation>Traga seus agentes, chaves, tarefas e conversas.</translation>
    </message>
    <message>
        <source>Preview the import</source>
        <translation>Prévia da importação</translation>
    </message>
</context>
<context>
    <name>ProviderList</name>
    <message>
        <source>Providers</source>
        <translation>Provedores</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Executando</translation>
    </message>
    <message>
        <source>Key found</source>
        <translation>Chave encontrada</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>Chave salva</translation>
    </message>
</context>
<context>
    <name>QueryPlaceholder</name>
    <message>
        <source>This could not be loaded</source>
        <translation>Não foi possível carregar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>QueuedMessages</name>
    <message>
        <source>Queued messages</source>
        <translation>Mensagens na fila</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Na fila</translation>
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
        <translation>Pausar todos os agentes</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>Retomar todos os agentes</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Buscar em tudo</translation>
    </message>
    <message>
        <source>Find anything (Ctrl+K)</source>
        <translation>Buscar em tudo (Ctrl+K)</translation>
    </message>
    <message>
        <source>Change the theme</source>
        <translation>Mudar o tema</translation>
    </message>
    <message>
        <source>Theme: light</source>
        <translation>Tema: claro</translation>
    </message>
    <message>
        <source>Theme: dark</source>
        <translation>Tema: escuro</translation>
    </message>
    <message>
        <source>Theme: as the system</source>
        <translation>Tema: do sistema</translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n aguardando</numerusform>
            <numerusform>%n aguardando</numerusform>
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
        <translation>Sem README</translation>
    </message>
    <message>
        <source>Its author has not included one.</source>
        <translation>O autor não incluiu um.</translation>
    </message>
</context>
<context>
    <name>ReasoningFold</name>
    <message>
        <source>Reasoning</source>
        <translation>Raciocínio</translation>
    </message>
</context>
<context>
    <name>ReasoningPicker</name>
    <message>
        <source>Agent&apos;s default</source>
        <translation>Padrão do agente</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Muito alto</translation>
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
        <translation>Raciocínio: %1</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Raciocínio</translation>
    </message>
    <message>
        <source>How hard the model thinks in this session</source>
        <translation>Quanto o modelo pensa nesta sessão</translation>
    </message>
</context>
<context>
    <name>RecipientPicker</name>
    <message>
        <source>No chat app is set up yet.</source>
        <translation>Nenhum app de chat foi configurado ainda.</translation>
    </message>
    <message>
        <source>Open Channels</source>
        <translation>Abrir Canais</translation>
    </message>
    <message>
        <source>Another chat…</source>
        <translation>Outra conversa…</translation>
    </message>
    <message>
        <source>Choose who gets it</source>
        <translation>Escolha quem recebe</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatário</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>ID of the person or group</source>
        <translation>ID da pessoa ou do grupo</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Tell the agent why, or what to do instead (optional)</source>
        <translation>Diga ao agente o motivo ou o que fazer em vez disso (opcional)</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Negar</translation>
    </message>
    <message>
        <source>Deny and stop the turn</source>
        <translation>Negar e parar o turno</translation>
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
        <translation>Buscar no %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find something on %1</source>
        <translation>Encontre algo no %1</translation>
    </message>
    <message>
        <source>Nothing is sent until you search. Anyone can publish there, so look over what you install.</source>
        <translation>Nada é enviado até você buscar. Qualquer pessoa pode publicar lá, então examine o que for instalar.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nada encontrado</translation>
    </message>
    <message>
        <source>%1 has nothing for “%2”.</source>
        <translation>O %1 não tem nada para “%2”.</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados da busca</translation>
    </message>
</context>
<context>
    <name>ReplyEnding</name>
    <message>
        <source>Stopped</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Cut off at the model&apos;s length limit</source>
        <translation>Cortado no limite de tamanho do modelo</translation>
    </message>
    <message>
        <source>The model gave no answer</source>
        <translation>O modelo não respondeu</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Copiar mensagem</translation>
    </message>
    <message>
        <source>Retry from your message</source>
        <translation>Repetir a partir da sua mensagem</translation>
    </message>
    <message>
        <source>Fork from here</source>
        <translation>Ramificar daqui</translation>
    </message>
</context>
<context>
    <name>RequestCard</name>
    <message>
        <source>on %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>em %1, %2</translation>
    </message>
    <message>
        <source>It would type</source>
        <translation>Ele digitaria</translation>
    </message>
    <message>
        <source>This holds invisible or direction-changing characters. Each is shown by its code, such as &lt;U+200B&gt;.</source>
        <translation>Há aqui caracteres invisíveis ou que mudam a direção do texto. Cada um aparece com seu código, como &lt;U+200B&gt;.</translation>
    </message>
    <message>
        <source>outside the sandbox, on %1</source>
        <translation>fora do sandbox, em %1</translation>
    </message>
</context>
<context>
    <name>RoutingPage</name>
    <message>
        <source>Everything in %1</source>
        <translation>Tudo em %1</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Pessoa %1</translation>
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
        <translation>Responde onde nenhuma exceção se aplica.</translation>
    </message>
    <message>
        <source>The default agent</source>
        <translation>O agente padrão</translation>
    </message>
    <message>
        <source>Sessions for private chats</source>
        <translation>Sessões das conversas privadas</translation>
    </message>
    <message>
        <source>For all channels. A group always has its own.</source>
        <translation>Vale para todos os canais. Um grupo sempre tem a sua.</translation>
    </message>
    <message>
        <source>One per person and channel</source>
        <translation>Uma por pessoa e canal</translation>
    </message>
    <message>
        <source>One per person</source>
        <translation>Uma por pessoa</translation>
    </message>
    <message>
        <source>One for everybody</source>
        <translation>Uma para todos</translation>
    </message>
    <message>
        <source>Everybody who may talk shares one conversation, and can learn what the others wrote.</source>
        <translation>Todos que podem falar compartilham uma só conversa e podem saber o que os outros escreveram.</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Exceções</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Vai para %1</translation>
    </message>
    <message>
        <source>Remove this exception</source>
        <translation>Remover esta exceção</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Kind of chat</source>
        <translation>Tipo de conversa</translation>
    </message>
    <message>
        <source>Its ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Agent for this chat</source>
        <translation>Agente desta conversa</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
</context>
<context>
    <name>RuleChoice</name>
    <message>
        <source>This session</source>
        <translation>Esta sessão</translation>
    </message>
    <message>
        <source>Allow for this session</source>
        <translation>Permitir nesta sessão</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 min</translation>
    </message>
    <message>
        <source>Allow for 15 minutes</source>
        <translation>Permitir por 15 minutos</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 hora</translation>
    </message>
    <message>
        <source>Allow for 1 hour</source>
        <translation>Permitir por 1 hora</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 horas</translation>
    </message>
    <message>
        <source>Allow for 8 hours</source>
        <translation>Permitir por 8 horas</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir sempre</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>How wide</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>%1 will do this without asking, in %2:</source>
        <translation>%1 fará isto sem perguntar, em %2:</translation>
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
        <translation>Regras de comando</translation>
    </message>
    <message>
        <source>A new rule, such as git log *</source>
        <translation>Uma nova regra, como git log *</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Adicionar regra</translation>
    </message>
</context>
<context>
    <name>RuleHint</name>
    <message numerus="yes">
        <source>You have allowed this %n times.</source>
        <translation>
            <numerusform>Você permitiu isto %n vez.</numerusform>
            <numerusform>Você permitiu isto %n vezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have allowed commands like this %n times.</source>
        <translation>
            <numerusform>Você permitiu comandos como este %n vez.</numerusform>
            <numerusform>Você permitiu comandos como este %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make it a rule…</source>
        <translation>Criar uma regra…</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>No command rules</source>
        <translation>Nenhuma regra de comando</translation>
    </message>
    <message>
        <source>Read-only commands in the workspace need none. A last * in a rule takes any further arguments.</source>
        <translation>Comandos de somente leitura no espaço de trabalho não precisam de regra. Um * no fim da regra aceita quaisquer outros argumentos.</translation>
    </message>
    <message>
        <source>any code</source>
        <translation>qualquer código</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Remover regra</translation>
    </message>
    <message numerus="yes">
        <source>%1 · matched %2 of %n recent calls</source>
        <translation>
            <numerusform>%1 · correspondeu a %2 de %n chamada recente</numerusform>
            <numerusform>%1 · correspondeu a %2 de %n chamadas recentes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>No saved rules</source>
        <translation>Nenhuma regra salva</translation>
    </message>
    <message>
        <source>Allowed without asking</source>
        <translation>Permitido sem perguntar</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Remover regra</translation>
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
        <translation>Só em</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Validade</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>Regras salvas</translation>
    </message>
    <message>
        <source>Allowing a request for a session, for a time or always saves a rule. You can take it back here. The Permissions panel suggests rules for commands that you keep allowing.</source>
        <translation>Permitir uma solicitação por uma sessão, por um tempo ou sempre salva uma regra. Você pode retirá-la aqui. O painel Permissões sugere regras para os comandos que você sempre permite.</translation>
    </message>
</context>
<context>
    <name>RunBadge</name>
    <message>
        <source>Running</source>
        <translation>Executando</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorado</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Not delivered: %1</source>
        <translation>Não entregue: %1</translation>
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
        <translation>a execução anterior não havia terminado</translation>
    </message>
    <message>
        <source>Wheelhouse could not run it in time</source>
        <translation>O Wheelhouse não conseguiu executá-la a tempo</translation>
    </message>
    <message>
        <source>late for %1</source>
        <translation>atrasada, prevista para %1</translation>
    </message>
    <message>
        <source>started by hand</source>
        <translation>iniciada manualmente</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sessão</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
</context>
<context>
    <name>RunStates</name>
    <message>
        <source>Not started</source>
        <translation>Não iniciado</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Executando</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Requer aprovação</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>Requer resposta</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorado</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Cancel run</source>
        <translation>Cancelar execução</translation>
    </message>
</context>
<context>
    <name>SandboxNotice</name>
    <message>
        <source>Until you save</source>
        <translation>Até você salvar</translation>
    </message>
    <message>
        <source>In effect now</source>
        <translation>Em vigor agora</translation>
    </message>
</context>
<context>
    <name>SaveBar</name>
    <message>
        <source>Changed in the file as well: %1</source>
        <translation>Também alterado no arquivo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n alteração não salva</numerusform>
            <numerusform>%n alterações não salvas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScheduleBuilder</name>
    <message>
        <source>Write the time as 08:30 or 17:00.</source>
        <translation>Escreva a hora como 08:30 ou 17:00.</translation>
    </message>
    <message>
        <source>Choose at least one day.</source>
        <translation>Escolha pelo menos um dia.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Mensal</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Uma vez</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>On</source>
        <comment>Before the days of the week</comment>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Dia %1</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>O último dia</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>Dia do mês</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>A cada</translation>
    </message>
    <message>
        <source>Length of the interval</source>
        <translation>Duração do intervalo</translation>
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
        <translation>dias</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expressão</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Às</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Horário</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Data e hora</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Expressão cron</translation>
    </message>
    <message>
        <source>in</source>
        <comment>a time zone follows</comment>
        <translation>em</translation>
    </message>
    <message>
        <source>This computer’s time zone</source>
        <translation>Fuso horário deste computador</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuso horário</translation>
    </message>
</context>
<context>
    <name>SchedulePreview</name>
    <message>
        <source>That time has passed.</source>
        <translation>Esse horário já passou.</translation>
    </message>
    <message>
        <source>Next runs in %1</source>
        <translation>Próximas execuções em %1</translation>
    </message>
</context>
<context>
    <name>ScrollPane</name>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
</context>
<context>
    <name>SearchNotice</name>
    <message>
        <source>This agent cannot search the web yet. That takes a Brave key or a SearXNG server.</source>
        <translation>Este agente ainda não pode pesquisar na web. É preciso uma chave do Brave ou um servidor SearXNG.</translation>
    </message>
    <message>
        <source>Set up search</source>
        <translation>Configurar pesquisa</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Still indexing: only the oldest %1% of the messages were searched.</source>
        <translation>Ainda indexando: a busca cobriu só %1% das mensagens, as mais antigas.</translation>
    </message>
    <message>
        <source>Matching messages</source>
        <translation>Mensagens encontradas</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>A busca falhou</translation>
    </message>
    <message>
        <source>No message matches</source>
        <translation>Nenhuma mensagem corresponde</translation>
    </message>
    <message>
        <source>Search again in a moment.</source>
        <translation>Busque de novo em instantes.</translation>
    </message>
    <message>
        <source>All sessions were searched, the archive too.</source>
        <translation>A busca cobriu todas as sessões, inclusive as arquivadas.</translation>
    </message>
</context>
<context>
    <name>ServerSource</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Its tools’ names start with this.</source>
        <translation>Os nomes das ferramentas dele começam assim.</translation>
    </message>
    <message>
        <source>Command or URL</source>
        <translation>Comando ou URL</translation>
    </message>
    <message>
        <source>Such as “npx -y some-server”, or an https:// address.</source>
        <translation>Como “npx -y some-server” ou um endereço https://.</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Variáveis de ambiente</translation>
    </message>
    <message>
        <source>For keys that the server needs.</source>
        <translation>Para as chaves de que o servidor precisa.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Cabeçalhos</translation>
    </message>
    <message>
        <source>Such as Authorization.</source>
        <translation>Como Authorization.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Cabeçalho</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>Adicionar servidor MCP</translation>
    </message>
    <message>
        <source>What it connects to</source>
        <translation>A que se conecta</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>O que será executado</translation>
    </message>
    <message>
        <source>The server gets these headers and the arguments of each call.</source>
        <translation>O servidor recebe estes cabeçalhos e os argumentos de cada chamada.</translation>
    </message>
    <message>
        <source>The program runs as you, and can do what you can. Calls to its tools pass your permissions.</source>
        <translation>O programa é executado com o seu usuário e pode fazer o mesmo que você. As chamadas às ferramentas dele passam pelas suas permissões.</translation>
    </message>
    <message>
        <source>That did not go through</source>
        <translation>Não deu certo</translation>
    </message>
    <message>
        <source>Add and enable</source>
        <translation>Adicionar e ativar</translation>
    </message>
</context>
<context>
    <name>SessionDialogs</name>
    <message>
        <source>Rename session</source>
        <translation>Renomear sessão</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Leave empty to name it after its first message</source>
        <translation>Deixe vazio para usar a primeira mensagem como nome</translation>
    </message>
    <message>
        <source>Delete this session?</source>
        <translation>Excluir esta sessão?</translation>
    </message>
    <message>
        <source>“%1” and its tool log will be gone for good, and anything that it is running will stop. Files in its workspace stay.</source>
        <translation>“%1” e seu log de ferramentas serão apagados de vez, e o que estiver em execução nela será interrompido. Os arquivos do espaço de trabalho ficam.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Edit and resend</source>
        <translation>Editar e reenviar</translation>
    </message>
    <message>
        <source>The agent answers anew from this message. If you wrote more after it, the conversation as it was goes to the archive. Changes to files stay.</source>
        <translation>O agente responde de novo a partir desta mensagem. Se você escreveu mais depois dela, a conversa é arquivada como estava. As alterações nos arquivos ficam.</translation>
    </message>
    <message>
        <source>Resend</source>
        <translation>Reenviar</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Sua mensagem</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>Abrir pasta de projeto</translation>
    </message>
    <message>
        <source>The new session uses this folder as its workspace. The agent can read and change the files in it.</source>
        <translation>A nova sessão usa esta pasta como espaço de trabalho. O agente pode ler e alterar os arquivos dela.</translation>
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
        <translation>Anexar arquivos</translation>
    </message>
    <message>
        <source>Import a transcript</source>
        <translation>Importar transcrição</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salvo como %1</translation>
    </message>
    <message numerus="yes">
        <source>%n older pictures did not fit</source>
        <translation>
            <numerusform>%n imagem antiga não coube</numerusform>
            <numerusform>%n imagens antigas não couberam</numerusform>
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
        <translation>Tour guiado</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixada</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabalhando</translation>
    </message>
</context>
<context>
    <name>SessionLink</name>
    <message>
        <source>Open session</source>
        <translation>Abrir sessão</translation>
    </message>
</context>
<context>
    <name>SessionMenu</name>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Ramificar</translation>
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
        <translation>Desarquivar</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Arquivar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Copy session key</source>
        <translation>Copiar chave da sessão</translation>
    </message>
</context>
<context>
    <name>SessionSidebar</name>
    <message>
        <source>Archive</source>
        <translation>Arquivadas</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sessões</translation>
    </message>
    <message>
        <source>New session in a project folder…</source>
        <translation>Nova sessão em uma pasta de projeto…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>New session (Ctrl+N)</source>
        <translation>Nova sessão (Ctrl+N)</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Com %1</translation>
    </message>
    <message>
        <source>Search messages</source>
        <translation>Buscar mensagens</translation>
    </message>
    <message>
        <source>End the search (Esc)</source>
        <translation>Encerrar a busca (Esc)</translation>
    </message>
    <message>
        <source>Back to the sessions</source>
        <translation>Voltar às sessões</translation>
    </message>
    <message>
        <source>Show the archive</source>
        <translation>Mostrar as arquivadas</translation>
    </message>
    <message>
        <source>Import a transcript…</source>
        <translation>Importar transcrição…</translation>
    </message>
    <message>
        <source>Sessions could not be loaded</source>
        <translation>Não foi possível carregar as sessões</translation>
    </message>
    <message>
        <source>The archive is empty</source>
        <translation>Nenhuma sessão arquivada</translation>
    </message>
    <message>
        <source>No sessions yet</source>
        <translation>Nenhuma sessão ainda</translation>
    </message>
    <message>
        <source>Archived sessions wait here, and a search still finds them.</source>
        <translation>As sessões arquivadas ficam aqui, e a busca ainda as encontra.</translation>
    </message>
    <message>
        <source>Your first message starts one.</source>
        <translation>Sua primeira mensagem inicia uma.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>SettingsSidebar</name>
    <message>
        <source>Config file</source>
        <translation>Arquivo de configuração</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verificação</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Buscar configurações</translation>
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
        <translation>Backup</translation>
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
        <translation>Aguardando você no navegador</translation>
    </message>
    <message>
        <source>It will end on a page that does not load. Paste that page&apos;s address below.</source>
        <translation>Ele vai parar em uma página que não carrega. Cole o endereço dessa página abaixo.</translation>
    </message>
    <message>
        <source>If none opened, copy the address and open it on this computer.</source>
        <translation>Se nenhum abriu, copie o endereço e abra-o neste computador.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar o endereço</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Paste the address, and press Enter</source>
        <translation>Cole o endereço e pressione Enter</translation>
    </message>
    <message>
        <source>Address of the page that did not load</source>
        <translation>Endereço da página que não carregou</translation>
    </message>
</context>
<context>
    <name>SkillChoices</name>
    <message>
        <source>No skill has this name.</source>
        <translation>Nenhuma skill tem este nome.</translation>
    </message>
    <message>
        <source>The skills that are set for all agents</source>
        <translation>As skills definidas para todos os agentes</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>Todas as skills</translation>
    </message>
    <message>
        <source>Also those that are added later.</source>
        <translation>Inclusive as adicionadas depois.</translation>
    </message>
    <message>
        <source>There are none yet. Put them in the workspace’s skills folder.</source>
        <translation>Ainda não há nenhuma. Coloque-as na pasta skills do espaço de trabalho.</translation>
    </message>
</context>
<context>
    <name>SkillDetail</name>
    <message>
        <source>Skill</source>
        <translation>Skill</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Atualizar</translation>
    </message>
    <message>
        <source>Ask ClawHub for a newer version</source>
        <translation>Procurar uma versão mais nova no ClawHub</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <translation>Copiar o caminho</translation>
    </message>
    <message>
        <source>It was not updated</source>
        <translation>Não foi atualizada</translation>
    </message>
    <message>
        <source>Updated to %1</source>
        <translation>Atualizada para %1</translation>
    </message>
    <message>
        <source>This is the newest version</source>
        <translation>Esta é a versão mais recente</translation>
    </message>
    <message>
        <source>Update anyway</source>
        <translation>Atualizar mesmo assim</translation>
    </message>
    <message>
        <source>It was not removed</source>
        <translation>Não foi removida</translation>
    </message>
    <message>
        <source>Remove anyway</source>
        <translation>Remover mesmo assim</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruções</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>Its folder is deleted. If it has been edited or pinned, you are asked once more.</source>
        <translation>A pasta dela é excluída. Se ela foi editada ou fixada, você terá de confirmar mais uma vez.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>SkillSuggestions</name>
    <message>
        <source>Commands and skills</source>
        <translation>Comandos e skills</translation>
    </message>
    <message>
        <source>Up and Down choose  ·  Tab or Enter completes  ·  Esc closes</source>
        <translation>↑ e ↓ escolhem  ·  Tab ou Enter completa  ·  Esc fecha</translation>
    </message>
</context>
<context>
    <name>SourcePage</name>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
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
        <translation>Próxima parte</translation>
    </message>
    <message>
        <source>No files to show</source>
        <translation>Nenhum arquivo para mostrar</translation>
    </message>
    <message>
        <source>Its code is kept elsewhere. The overview says what it runs.</source>
        <translation>O código fica em outro lugar. A visão geral diz o que ele executa.</translation>
    </message>
</context>
<context>
    <name>SourceView</name>
    <message>
        <source>… The rest is left out here. Export the source to have all of it.</source>
        <translation>… O resto foi omitido aqui. Exporte o código para ter tudo.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>The source could not be loaded</source>
        <translation>Não foi possível carregar o código</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Unusable</source>
        <translation>Inutilizável</translation>
    </message>
    <message>
        <source>This skill cannot be used</source>
        <translation>Esta skill não pode ser usada</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>This agent does not get it</source>
        <translation>Este agente não a recebe</translation>
    </message>
    <message>
        <source>It is not among the skills that are chosen for the agent in the Agents panel.</source>
        <translation>Ela não está entre as skills escolhidas para o agente no painel Agentes.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Alterado</translation>
    </message>
    <message>
        <source>Off, because it has changed</source>
        <translation>Desativado, porque mudou</translation>
    </message>
    <message>
        <source>It is no longer what you enabled. Look it over, and enable it again if you trust the change.</source>
        <translation>Não é mais o que você ativou. Examine-o e ative-o de novo se confiar na alteração.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>It was stopped, and starts again on its next use</source>
        <translation>Foi parado e reinicia no próximo uso</translation>
    </message>
    <message>
        <source>Its log may say why.</source>
        <translation>O log pode dizer o motivo.</translation>
    </message>
    <message>
        <source>It cannot be used as it is</source>
        <translation>Não pode ser usado como está</translation>
    </message>
    <message>
        <source>Off until you enable it</source>
        <translation>Desativado até você ativá-lo</translation>
    </message>
    <message>
        <source>It was found in a workspace, where an agent or a cloned project can put files. Nothing of it runs while it is off.</source>
        <translation>Foi encontrado em um espaço de trabalho, onde um agente ou um projeto clonado pode colocar arquivos. Nada dele é executado enquanto estiver desativado.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Executando</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ativado</translation>
    </message>
    <message>
        <source>Workova plugin</source>
        <translation>Plugin do Workova</translation>
    </message>
    <message>
        <source>OpenClaw plugin</source>
        <translation>Plugin do OpenClaw</translation>
    </message>
    <message>
        <source>OpenCode tool</source>
        <translation>Ferramenta do OpenCode</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Servidor MCP</translation>
    </message>
    <message>
        <source>Idle. It starts when it is needed</source>
        <translation>Ocioso. Inicia quando necessário</translation>
    </message>
    <message>
        <source>Installed by you</source>
        <translation>Instalado por você</translation>
    </message>
    <message>
        <source>Found in your home folder</source>
        <translation>Encontrado na sua pasta pessoal</translation>
    </message>
    <message>
        <source>Found in a workspace</source>
        <translation>Encontrado em um espaço de trabalho</translation>
    </message>
    <message>
        <source>Named in the config file</source>
        <translation>Indicado no arquivo de configuração</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Não configurado</translation>
    </message>
</context>
<context>
    <name>SubAgentsBanner</name>
    <message>
        <source>Sub-agents are at work. Their replies will come here.</source>
        <translation>Há subagentes trabalhando. As respostas deles chegarão aqui.</translation>
    </message>
    <message>
        <source>Stop them</source>
        <translation>Pará-los</translation>
    </message>
</context>
<context>
    <name>SuggestedRules</name>
    <message>
        <source>Suggested rules</source>
        <translation>Regras sugeridas</translation>
    </message>
    <message>
        <source>A command that you have allowed three times and never denied appears here.</source>
        <translation>Um comando que você permitiu três vezes e nunca negou aparece aqui.</translation>
    </message>
    <message numerus="yes">
        <source>Allowed %n times for %1</source>
        <translation>
            <numerusform>Permitido %n vez para %1</numerusform>
            <numerusform>Permitido %n vezes para %1</numerusform>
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
        <translation>Perguntar</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Negar</translation>
    </message>
    <message>
        <source>default</source>
        <translation>padrão</translation>
    </message>
    <message>
        <source>set here</source>
        <translation>definido aqui</translation>
    </message>
    <message>
        <source>for all agents</source>
        <translation>para todos os agentes</translation>
    </message>
    <message>
        <source>by profile</source>
        <translation>pelo perfil</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>na lista</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>fora da lista</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Todos os agentes</translation>
    </message>
</context>
<context>
    <name>TimelineList</name>
    <message>
        <source>Messages</source>
        <translation>Mensagens</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>Working…</source>
        <translation>Trabalhando…</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Copiar mensagem</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Aguardando sua resposta</translation>
    </message>
    <message>
        <source>Jump to latest</source>
        <translation>Ir para o fim</translation>
    </message>
</context>
<context>
    <name>ToolCard</name>
    <message>
        <source>Denied by policy</source>
        <translation>Negado pela política</translation>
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
        <translation>Ocultar detalhes</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>Mostrar detalhes</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>código %1</translation>
    </message>
    <message>
        <source>Brought in by your message</source>
        <translation>Trazido pela sua mensagem</translation>
    </message>
    <message>
        <source>Sent to background</source>
        <translation>Em segundo plano</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>A seguir</translation>
    </message>
</context>
<context>
    <name>ToolTrial</name>
    <message>
        <source>Agents get it only once a permission setting names %1.</source>
        <translation>Os agentes só a recebem quando uma configuração de permissão citar %1.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Enable the plugin first.</source>
        <translation>Ative o plugin primeiro.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>(no output)</source>
        <translation>(sem saída)</translation>
    </message>
    <message>
        <source>The model knows it as %1</source>
        <translation>O modelo a conhece como %1</translation>
    </message>
</context>
<context>
    <name>ToolsPage</name>
    <message>
        <source>An allowed tool still has its commands and paths judged. A denied tool is not offered to the model.</source>
        <translation>Uma ferramenta permitida ainda tem seus comandos e caminhos avaliados. Uma ferramenta negada não é oferecida ao modelo.</translation>
    </message>
    <message>
        <source>profile: %1</source>
        <translation>perfil: %1</translation>
    </message>
    <message>
        <source>no profile</source>
        <translation>sem perfil</translation>
    </message>
    <message>
        <source>As for all agents</source>
        <translation>Como para todos os agentes</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Sem perfil</translation>
    </message>
</context>
<context>
    <name>TourOffer</name>
    <message>
        <source>No model yet?</source>
        <translation>Ainda sem modelo?</translation>
    </message>
    <message>
        <source>A script plays the model, with real tools and approvals in a scratch folder.</source>
        <translation>Um roteiro faz o papel do modelo, com ferramentas e aprovações reais em uma pasta temporária.</translation>
    </message>
    <message>
        <source>Take the scripted tour</source>
        <translation>Fazer o tour guiado</translation>
    </message>
</context>
<context>
    <name>TurnFailure</name>
    <message>
        <source>Retry</source>
        <translation>Repetir</translation>
    </message>
</context>
<context>
    <name>UnavailablePanel</name>
    <message>
        <source>Not available on OpenClaw</source>
        <translation>Indisponível no OpenClaw</translation>
    </message>
    <message>
        <source>%1 runs OpenClaw, where Sessions, Approvals and Logs work. For the rest, use OpenClaw&apos;s own tools.</source>
        <translation>%1 executa o OpenClaw, onde Sessões, Aprovações e Logs funcionam. Para o resto, use as ferramentas do próprio OpenClaw.</translation>
    </message>
    <message>
        <source>Connect elsewhere…</source>
        <translation>Conectar a outro…</translation>
    </message>
</context>
<context>
    <name>Undelivered</name>
    <message>
        <source>Not delivered (%1)</source>
        <translation>Não entregues (%1)</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Um arquivo</translation>
    </message>
    <message>
        <source>It may have reached %1. %2</source>
        <translation>Pode ter chegado a %1. %2</translation>
    </message>
    <message>
        <source>It did not reach %1. %2</source>
        <translation>Não chegou a %1. %2</translation>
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
        <translation>Desfazer não cobrirá %1.</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>Unsaved changes</source>
        <translation>Alterações não salvas</translation>
    </message>
    <message>
        <source>Use the file’s</source>
        <translation>Usar as do arquivo</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Manter as minhas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>UnsavedGuard</name>
    <message>
        <source>Discard your changes?</source>
        <translation>Descartar suas alterações?</translation>
    </message>
    <message>
        <source>What you changed here has not been saved.</source>
        <translation>O que você alterou aqui não foi salvo.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar alterações</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Continuar editando</translation>
    </message>
</context>
<context>
    <name>UsagePanel</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Budget…</source>
        <translation>Orçamento…</translation>
    </message>
    <message>
        <source>The usage could not be loaded</source>
        <translation>Não foi possível carregar o uso</translation>
    </message>
    <message>
        <source>Nothing used in these days</source>
        <translation>Nenhum uso nestes dias</translation>
    </message>
    <message>
        <source>Tokens, cost and tool calls add up here as agents work, and stay when a session is deleted.</source>
        <translation>Tokens, custo e chamadas de ferramenta são somados aqui conforme os agentes trabalham e permanecem quando uma sessão é excluída.</translation>
    </message>
</context>
<context>
    <name>UsageReport</name>
    <message>
        <source>Requests</source>
        <translation>Solicitações</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Tempo médio</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
    </message>
    <message>
        <source>In US dollars</source>
        <translation>Em dólares (US$)</translation>
    </message>
    <message>
        <source>%1 out, %2 cached</source>
        <translation>%1 de saída, %2 em cache</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Chamadas de ferramenta</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A cost is unknown, or marked + if partly so, where a model has no price or its provider counted no tokens. Set a price in Settings, under the provider&apos;s models.</source>
        <translation>O custo é desconhecido, ou marcado com + se só em parte, quando um modelo não tem preço ou o provedor não contou os tokens. Defina um preço nas Configurações, nos modelos do provedor.</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Chamadas</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Negado</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Mais longa</translation>
    </message>
    <message numerus="yes">
        <source>Not known for %1 of %Ln requests</source>
        <translation>
            <numerusform>Desconhecido em %1 de %Ln solicitação</numerusform>
            <numerusform>Desconhecido em %1 de %Ln solicitações</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Requests to a model</comment>
        <translation>
            <numerusform>%Ln com falha</numerusform>
            <numerusform>%Ln com falha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln com falha</numerusform>
            <numerusform>%Ln com falha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln negada</numerusform>
            <numerusform>%Ln negadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsageSidebar</name>
    <message>
        <source>All agents</source>
        <translation>Todos os agentes</translation>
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
        <translation>Nenhuma solicitação</translation>
    </message>
</context>
<context>
    <name>UserMessage</name>
    <message>
        <source>Edit and resend</source>
        <translation>Editar e reenviar</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Copiar mensagem</translation>
    </message>
</context>
<context>
    <name>ValueField</name>
    <message>
        <source>Choose a folder</source>
        <translation>Escolha uma pasta</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugestões</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (herdado)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (padrão)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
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
        <translation>Versão anterior</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>Versão %1 de %2</translation>
    </message>
    <message>
        <source>Later version</source>
        <translation>Versão seguinte</translation>
    </message>
</context>
<context>
    <name>WaitingPage</name>
    <message>
        <source>Nothing is waiting for you</source>
        <translation>Nada aguarda você</translation>
    </message>
    <message>
        <source>When an agent wants to do something that no rule allows, it stops and asks here and in its session.</source>
        <translation>Quando um agente quer fazer algo que nenhuma regra permite, ele para e pergunta aqui e na sessão dele.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Alt+A allows · Alt+D denies · Alt+P previews · Alt+S, Alt+E and Alt+R open the rest · Space selects</source>
        <translation>Alt+A permite · Alt+D nega · Alt+P mostra a prévia · Alt+S, Alt+E e Alt+R abrem o resto · Espaço seleciona</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitações</translation>
    </message>
    <message>
        <source>Alt+A allows · Alt+D denies · Space selects</source>
        <translation>Alt+A permite · Alt+D nega · Espaço seleciona</translation>
    </message>
</context>
<context>
    <name>WaitingTime</name>
    <message>
        <source>Waiting %1 · %2 left</source>
        <translation>Aguardando há %1 · restam %2</translation>
    </message>
</context>
<context>
    <name>Wheelhouse</name>
    <message>
        <source>The message was not sent: an earlier turn of this session waits for an approval. Answer it in the window, or see: wheelhouse approvals list</source>
        <translation>A mensagem não foi enviada: um turno anterior desta sessão aguarda aprovação. Responda na janela ou veja: wheelhouse approvals list</translation>
    </message>
    <message>
        <source>Queued behind the turn that is running in this session.</source>
        <translation>Na fila, depois do turno em execução nesta sessão.</translation>
    </message>
    <message>
        <source>All agents are paused. This waits for: wheelhouse resume</source>
        <translation>Todos os agentes estão pausados. Aguardando: wheelhouse resume</translation>
    </message>
    <message>
        <source>The turn was stopped.</source>
        <translation>O turno foi parado.</translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s length limit. Ask it to go on, or raise the model&apos;s maxTokens.</source>
        <translation>A resposta foi cortada no limite de tamanho do modelo. Peça que ele continue ou aumente o maxTokens do modelo.</translation>
    </message>
    <message>
        <source>The model ended the turn without a word.</source>
        <translation>O modelo encerrou o turno sem dizer nada.</translation>
    </message>
    <message>
        <source>Send a message and print the reply</source>
        <translation>Envia uma mensagem e exibe a resposta</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>A mensagem</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOME</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>MODELO</translation>
    </message>
    <message>
        <source>WORKSPACE</source>
        <translation>ESPAÇO DE TRABALHO</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (padrão)</translation>
    </message>
    <message>
        <source>Added %1, which works in %2.
Talk to it with: wheelhouse agent --session agent:%1:main -m TEXT</source>
        <translation>Agente %1 adicionado; ele trabalha em %2.
Fale com ele com: wheelhouse agent --session agent:%1:main -m TEXTO</translation>
    </message>
    <message>
        <source>That folder had bootstrap files already. They stay as they are.</source>
        <translation>Essa pasta já tinha arquivos de inicialização. Eles ficam como estão.</translation>
    </message>
    <message>
        <source>A copy has the settings of its original. Leave out --template and --model.</source>
        <translation>Uma cópia tem as configurações do original. Omita --template e --model.</translation>
    </message>
    <message>
        <source>Deleted %1. Its sessions stay, and so does its workspace, %2.
The default agent is %3.</source>
        <translation>Agente %1 excluído. As sessões ficam, assim como o espaço de trabalho, %2.
O agente padrão é %3.</translation>
    </message>
    <message>
        <source>The agent&apos;s id, from agents list</source>
        <translation>O ID do agente, de agents list</translation>
    </message>
    <message>
        <source>List, add and delete agents</source>
        <translation>Lista, adiciona e exclui agentes</translation>
    </message>
    <message>
        <source>Show the agents</source>
        <translation>Mostra os agentes</translation>
    </message>
    <message>
        <source>Add an agent, with a workspace of its own</source>
        <translation>Adiciona um agente, com espaço de trabalho próprio</translation>
    </message>
    <message>
        <source>The name to show</source>
        <translation>O nome a exibir</translation>
    </message>
    <message>
        <source>Start from this agent, not from a template</source>
        <translation>Parte deste agente, e não de um modelo predefinido</translation>
    </message>
    <message>
        <source>Without this, an id is made from the name</source>
        <translation>Sem isto, o ID é criado a partir do nome</translation>
    </message>
    <message>
        <source>As provider/model</source>
        <translation>No formato provedor/modelo</translation>
    </message>
    <message>
        <source>The folder in which it works</source>
        <translation>A pasta em que ele trabalha</translation>
    </message>
    <message>
        <source>Delete an agent. Its workspace and sessions stay</source>
        <translation>Exclui um agente. O espaço de trabalho e as sessões ficam</translation>
    </message>
    <message>
        <source>Choose the agent that answers when none is named</source>
        <translation>Escolhe o agente que responde quando nenhum é indicado</translation>
    </message>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 quer executar um comando</translation>
    </message>
    <message>
        <source>%1 wants to type into a running command</source>
        <translation>%1 quer digitar em um comando em execução</translation>
    </message>
    <message>
        <source>%1 wants to %2</source>
        <translation>%1 quer %2</translation>
    </message>
    <message>
        <source>%1 wants to use %2</source>
        <translation>%1 quer usar %2</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>em %1, %2</translation>
    </message>
    <message>
        <source>Undo will not cover %1.</source>
        <translation>Desfazer não cobrirá %1.</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Prévia: %1</translation>
    </message>
    <message>
        <source>Partial preview: %1</source>
        <translation>Prévia parcial: %1</translation>
    </message>
    <message>
        <source>No files changed</source>
        <translation>Nenhum arquivo alterado</translation>
    </message>
    <message>
        <source>Nothing has changed yet. What it would do outside the workspace is not shown.</source>
        <translation>Nada mudou ainda. O que ele faria fora do espaço de trabalho não é mostrado.</translation>
    </message>
    <message>
        <source>  rule, %1: %2</source>
        <translation>  regra, %1: %2</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>pronto</translation>
    </message>
    <message>
        <source>rate limited, rests until %1</source>
        <translation>limite atingido, em pausa até %1</translation>
    </message>
    <message>
        <source>no credit, rests until %1</source>
        <translation>sem crédito, em pausa até %1</translation>
    </message>
    <message>
        <source>refused, rests until %1</source>
        <translation>recusado, em pausa até %1</translation>
    </message>
    <message>
        <source>PROFILE</source>
        <translation>PERFIL</translation>
    </message>
    <message>
        <source>ACCOUNT</source>
        <translation>CONTA</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ESTADO</translation>
    </message>
    <message>
        <source>There is no profile. Add one with “wheelhouse auth add” or “auth login”.</source>
        <translation>Não há nenhum perfil. Adicione um com “wheelhouse auth add” ou “auth login”.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>API key:</source>
        <translation>Chave de API:</translation>
    </message>
    <message>
        <source>If the browser ends on a page that does not load, paste its address:</source>
        <translation>Se o navegador parar em uma página que não carrega, cole o endereço dela:</translation>
    </message>
    <message>
        <source>That is not the address of this sign-in.</source>
        <translation>Esse não é o endereço deste login.</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>Login encerrado.</translation>
    </message>
    <message>
        <source>Removed from this computer. It stays valid until you revoke it with the provider.</source>
        <translation>Removido deste computador. Continua válido até você revogá-lo no provedor.</translation>
    </message>
    <message>
        <source>It is ready to be tried again.</source>
        <translation>Está pronto para uma nova tentativa.</translation>
    </message>
    <message>
        <source>Only print the address to sign in at</source>
        <translation>Só exibe o endereço de login</translation>
    </message>
    <message>
        <source>Sign in at:
%1</source>
        <translation>Faça login em:
%1</translation>
    </message>
    <message>
        <source>Such as openai</source>
        <translation>Como openai</translation>
    </message>
    <message>
        <source>What to call the profile, such as work</source>
        <translation>O nome do perfil, como trabalho</translation>
    </message>
    <message>
        <source>Such as openai:work</source>
        <translation>Como openai:trabalho</translation>
    </message>
    <message>
        <source>Sign in to model providers, and keep spare keys</source>
        <translation>Faz login em provedores de modelos e guarda chaves reserva</translation>
    </message>
    <message>
        <source>Show each profile and its state</source>
        <translation>Mostra cada perfil e seu estado</translation>
    </message>
    <message>
        <source>Sign in through the browser</source>
        <translation>Faz login pelo navegador</translation>
    </message>
    <message>
        <source>Add an API key, typed or from standard input</source>
        <translation>Adiciona uma chave de API, digitada ou da entrada padrão</translation>
    </message>
    <message>
        <source>Sign out, or forget a key</source>
        <translation>Encerra o login ou esquece uma chave</translation>
    </message>
    <message>
        <source>End a profile’s cool-down</source>
        <translation>Encerra a pausa de um perfil</translation>
    </message>
    <message>
        <source>Secrets: included, unencrypted. Those in the system keyring are not.</source>
        <translation>Segredos: incluídos, sem criptografia. Os do chaveiro do sistema não são incluídos.</translation>
    </message>
    <message>
        <source>Secrets: saved keys, sign-ins and tokens are not included. Any that are written in the config, a conversation or a workspace are.</source>
        <translation>Segredos: chaves, logins e tokens salvos não são incluídos. Os que estiverem escritos na configuração, em uma conversa ou em um espaço de trabalho são.</translation>
    </message>
    <message>
        <source>Holds: %1
Sessions: %2
%3
Left out: undo history, downloaded models, workspaces outside the state folder, and files that the config includes.</source>
        <translation>Contém: %1
Sessões: %2
%3
Não inclui: histórico de desfazer, modelos baixados, espaços de trabalho fora da pasta de estado e arquivos incluídos pela configuração.</translation>
    </message>
    <message>
        <source>Wheelhouse is running. Quit its window and stop its gateway, then try again.</source>
        <translation>O Wheelhouse está em execução. Feche a janela, pare o gateway e tente de novo.</translation>
    </message>
    <message>
        <source>Saved the backup %1.
%2</source>
        <translation>Backup %1 salvo.
%2</translation>
    </message>
    <message>
        <source>Restored the backup of %1.
%2
What it replaced is in %3.</source>
        <translation>Backup de %1 restaurado.
%2
O que ele substituiu está em %3.</translation>
    </message>
    <message>
        <source>%1
Agents are paused, because the backup holds turns or jobs that may have run since. Stop those that you do not want again, then run `wheelhouse resume`.</source>
        <translation>%1
Os agentes estão pausados, porque o backup contém turnos ou tarefas que podem já ter sido executados. Pare os que você não quer repetir e execute `wheelhouse resume`.</translation>
    </message>
    <message>
        <source>The database is now in %1. Wheelhouse starts with an empty one, and keeps your settings, keys and workspaces.</source>
        <translation>O banco de dados agora está em %1. O Wheelhouse começa com um vazio e mantém suas configurações, chaves e espaços de trabalho.</translation>
    </message>
    <message>
        <source>Save and restore sessions, settings and workspaces</source>
        <translation>Salva e restaura sessões, configurações e espaços de trabalho</translation>
    </message>
    <message>
        <source>Copy them into a new folder, also while Wheelhouse runs</source>
        <translation>Copia tudo para uma nova pasta, mesmo com o Wheelhouse em execução</translation>
    </message>
    <message>
        <source>Its path (default: a dated name in your home folder)</source>
        <translation>O caminho (padrão: um nome com data na sua pasta pessoal)</translation>
    </message>
    <message>
        <source>Include saved keys, sign-ins and tokens</source>
        <translation>Inclui chaves, logins e tokens salvos</translation>
    </message>
    <message>
        <source>Go back to a backup, and set aside what it replaces</source>
        <translation>Volta a um backup e guarda à parte o que ele substitui</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>O backup</translation>
    </message>
    <message>
        <source>Move a damaged database out of the way, to start with an empty one</source>
        <translation>Põe de lado um banco de dados danificado, para começar com um vazio</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sessão</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The canvas is empty.</source>
        <translation>O canvas está vazio.</translation>
    </message>
    <message>
        <source>--at takes the number of a version.</source>
        <translation>--at recebe o número de uma versão.</translation>
    </message>
    <message>
        <source>%1 exists. Name a file with --output.</source>
        <translation>%1 já existe. Indique um arquivo com --output.</translation>
    </message>
    <message>
        <source>The item&apos;s name in the session, or its id</source>
        <translation>O nome do item na sessão ou o ID dele</translation>
    </message>
    <message>
        <source>The number of an earlier version</source>
        <translation>O número de uma versão anterior</translation>
    </message>
    <message>
        <source>List and export charts, tables, diagrams and pages</source>
        <translation>Lista e exporta gráficos, tabelas, diagramas e páginas</translation>
    </message>
    <message>
        <source>List the items, last changed first</source>
        <translation>Lista os itens, os alterados por último primeiro</translation>
    </message>
    <message>
        <source>Only those of this session</source>
        <translation>Só os desta sessão</translation>
    </message>
    <message>
        <source>Save an item as a file</source>
        <translation>Salva um item como arquivo</translation>
    </message>
    <message>
        <source>The file. By default it is named after the item</source>
        <translation>O arquivo. Por padrão, leva o nome do item</translation>
    </message>
    <message>
        <source>png, svg, csv or source. By default, as the file&apos;s name ends</source>
        <translation>png, svg, csv ou source. Por padrão, conforme a extensão do arquivo</translation>
    </message>
    <message>
        <source>light or dark</source>
        <translation>light ou dark</translation>
    </message>
    <message>
        <source>Print the address of an HTML item&apos;s live page</source>
        <translation>Exibe o endereço da página ao vivo de um item HTML</translation>
    </message>
    <message>
        <source>Delete an item with all its versions</source>
        <translation>Exclui um item com todas as versões</translation>
    </message>
    <message>
        <source>  (undone)</source>
        <translation>  (desfeito)</translation>
    </message>
    <message>
        <source>  and %1 more</source>
        <translation>  e mais %1</translation>
    </message>
    <message>
        <source>CHANNEL</source>
        <translation>CANAL</translation>
    </message>
    <message>
        <source>WAITING</source>
        <translation>AGUARDANDO</translation>
    </message>
    <message>
        <source>UNDELIVERED</source>
        <translation>NÃO ENTREGUES</translation>
    </message>
    <message>
        <source>LAST ERROR</source>
        <translation>ÚLTIMO ERRO</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>CONVERSA</translation>
    </message>
    <message>
        <source>ERROR</source>
        <translation>ERRO</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>All messages were delivered.</source>
        <translation>Todas as mensagens foram entregues.</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>PROPRIETÁRIO</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CÓDIGO</translation>
    </message>
    <message>
        <source>Nobody is paired.</source>
        <translation>Ninguém está pareado.</translation>
    </message>
    <message>
        <source>Waiting for: wheelhouse pairing approve CHANNEL CODE</source>
        <translation>Aguardando: wheelhouse pairing approve CANAL CÓDIGO</translation>
    </message>
    <message>
        <source>Paired.</source>
        <translation>Pareado.</translation>
    </message>
    <message>
        <source>Rejected.</source>
        <translation>Rejeitado.</translation>
    </message>
    <message>
        <source>%1 The message may have arrived, and is not sent again.</source>
        <translation>%1 A mensagem pode ter chegado e não será reenviada.</translation>
    </message>
    <message>
        <source>Sent to %1:%2.</source>
        <translation>Enviada para %1:%2.</translation>
    </message>
    <message>
        <source>Not sent yet. It waits in the outbox for the window or the gateway. %1</source>
        <translation>Ainda não enviada. Ela aguarda a janela ou o gateway na caixa de saída. %1</translation>
    </message>
    <message>
        <source>Such as telegram</source>
        <translation>Como telegram</translation>
    </message>
    <message>
        <source>The code that the person got</source>
        <translation>O código que a pessoa recebeu</translation>
    </message>
    <message>
        <source>From: wheelhouse channels outbox</source>
        <translation>De: wheelhouse channels outbox</translation>
    </message>
    <message>
        <source>Look after the chat apps that reach your agents</source>
        <translation>Gerencia os apps de chat que chegam aos seus agentes</translation>
    </message>
    <message>
        <source>Show each channel&apos;s state</source>
        <translation>Mostra o estado de cada canal</translation>
    </message>
    <message>
        <source>Show the messages that were not delivered</source>
        <translation>Mostra as mensagens não entregues</translation>
    </message>
    <message>
        <source>Send one of them again</source>
        <translation>Reenvia uma delas</translation>
    </message>
    <message>
        <source>Queued.</source>
        <translation>Na fila.</translation>
    </message>
    <message>
        <source>Give one of them up</source>
        <translation>Descarta uma delas</translation>
    </message>
    <message>
        <source>Discarded.</source>
        <translation>Descartada.</translation>
    </message>
    <message>
        <source>Choose who may talk to your agents from a chat app</source>
        <translation>Escolhe quem pode falar com seus agentes por um app de chat</translation>
    </message>
    <message>
        <source>Show paired people, and those who wait</source>
        <translation>Mostra as pessoas pareadas e as que aguardam</translation>
    </message>
    <message>
        <source>Let a waiting person talk</source>
        <translation>Autoriza uma pessoa que aguarda</translation>
    </message>
    <message>
        <source>This is you: get approval requests there, and answer them</source>
        <translation>É você: receba lá as solicitações de aprovação e responda a elas</translation>
    </message>
    <message>
        <source>Turn a waiting person away</source>
        <translation>Recusa uma pessoa que aguarda</translation>
    </message>
    <message>
        <source>End a person&apos;s pairing</source>
        <translation>Desfaz o pareamento de uma pessoa</translation>
    </message>
    <message>
        <source>Their user id</source>
        <translation>O ID de usuário dela</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Removido.</translation>
    </message>
    <message>
        <source>Write to a chat app</source>
        <translation>Escreve para um app de chat</translation>
    </message>
    <message>
        <source>Send a message or a file</source>
        <translation>Envia uma mensagem ou um arquivo</translation>
    </message>
    <message>
        <source>me, an id, or channel:id</source>
        <translation>me, um ID ou canal:id</translation>
    </message>
    <message>
        <source>The text, in Markdown</source>
        <translation>O texto, em Markdown</translation>
    </message>
    <message>
        <source>The channel, if the target does not tell</source>
        <translation>O canal, se o destino não o indicar</translation>
    </message>
    <message>
        <source>A file to send</source>
        <translation>Um arquivo a enviar</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Exibe o resultado em JSON</translation>
    </message>
    <message>
        <source>The session&apos;s name or key (default: main)</source>
        <translation>O nome ou a chave da sessão (padrão: main)</translation>
    </message>
    <message>
        <source>The agent&apos;s id (default: the default agent)</source>
        <translation>O ID do agente (padrão: o agente padrão)</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Parado.</translation>
    </message>
    <message>
        <source>Waiting for work that would end with this command. Ctrl+C ends it now.</source>
        <translation>Aguardando um trabalho que terminaria junto com este comando. Ctrl+C o encerra agora.</translation>
    </message>
    <message>
        <source>Ended, as no window or gateway runs that could keep it: %1</source>
        <translation>Encerrado, pois não há janela nem gateway em execução para mantê-lo: %1</translation>
    </message>
    <message>
        <source>A control center for AI agents. With no command, opens the window.</source>
        <translation>Uma central de controle para agentes de IA. Sem comando, abre a janela.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Ignored, since only OpenClaw reads them: %1</source>
        <translation>Ignoradas, pois só o OpenClaw as lê: %1</translation>
    </message>
    <message>
        <source>The config is valid.</source>
        <translation>A configuração é válida.</translation>
    </message>
    <message>
        <source>There is no config file, so the defaults apply.</source>
        <translation>Não há arquivo de configuração, então valem os padrões.</translation>
    </message>
    <message>
        <source>Such as tools.exec.ask</source>
        <translation>Como tools.exec.ask</translation>
    </message>
    <message>
        <source>JSON5, or plain text</source>
        <translation>JSON5 ou texto simples</translation>
    </message>
    <message>
        <source>Read and change single settings</source>
        <translation>Lê e altera configurações individuais</translation>
    </message>
    <message>
        <source>Print a setting, or its default</source>
        <translation>Exibe uma configuração ou seu padrão</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>Altera uma configuração</translation>
    </message>
    <message>
        <source>Return a setting to its default</source>
        <translation>Volta uma configuração ao padrão</translation>
    </message>
    <message>
        <source>Check the config for mistakes</source>
        <translation>Procura erros na configuração</translation>
    </message>
    <message>
        <source>Print where the config file is</source>
        <translation>Exibe onde fica o arquivo de configuração</translation>
    </message>
    <message>
        <source>
Name of a new entry in %1 (Enter for none):</source>
        <translation>
Nome de uma nova entrada em %1 (Enter para nenhuma):</translation>
    </message>
    <message>
        <source>
Change %1? [y/N]</source>
        <translation>
Alterar %1? [y/N]</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>não definido</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>salvo</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Não existe a seção &quot;%1&quot;. Escolha uma destas: %2.</translation>
    </message>
    <message>
        <source>Which section?</source>
        <translation>Qual seção?</translation>
    </message>
    <message>
        <source>There is no terminal to ask at. Give each change as --set KEY=VALUE.</source>
        <translation>Não há terminal para perguntar. Informe cada alteração como --set CHAVE=VALOR.</translation>
    </message>
    <message>
        <source>Enter keeps a value, and - returns it to its default.</source>
        <translation>Enter mantém um valor, e - volta ao padrão.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>Parado. Nada foi salvo.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, such as ui.theme=dark.</source>
        <translation>--set recebe CHAVE=VALOR, como ui.theme=dark.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nada foi alterado.</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Salvo em %1.</translation>
    </message>
    <message>
        <source>Go through a section of the settings, or change several at once</source>
        <translation>Percorre uma seção das configurações ou altera várias de uma vez</translation>
    </message>
    <message>
        <source>The section to ask about, such as models or tools</source>
        <translation>A seção sobre a qual perguntar, como models ou tools</translation>
    </message>
    <message>
        <source>KEY=VALUE, with KEY starting from the section; asks nothing</source>
        <translation>CHAVE=VALOR, com CHAVE a partir da seção; não pergunta nada</translation>
    </message>
    <message>
        <source>The value for %1 is not JSON5: %2</source>
        <translation>O valor de %1 não é JSON5: %2</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Agendamento</translation>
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
        <translation>em pausa</translation>
    </message>
    <message>
        <source>There are no jobs.</source>
        <translation>Não há tarefas.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>It has not run yet.</source>
        <translation>Ainda não foi executada.</translation>
    </message>
    <message>
        <source>--count takes 1 to %1.</source>
        <translation>--count aceita de 1 a %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs are called &quot;%1&quot;. Take an id from: wheelhouse cron list</source>
        <translation>
            <numerusform>%n tarefa se chama &quot;%1&quot;. Pegue um ID em: wheelhouse cron list</numerusform>
            <numerusform>%n tarefas se chamam &quot;%1&quot;. Pegue um ID em: wheelhouse cron list</numerusform>
        </translation>
    </message>
    <message>
        <source>--tz goes with --schedule.</source>
        <translation>--tz é usado com --schedule.</translation>
    </message>
    <message>
        <source>Give one of --message, --command and --workflow.</source>
        <translation>Informe uma destas opções: --message, --command ou --workflow.</translation>
    </message>
    <message>
        <source>No job runs at the moment. Jobs need the window or a gateway (wheelhouse gateway install), with cron.enabled on and agents not paused.</source>
        <translation>Nenhuma tarefa é executada no momento. As tarefas precisam da janela ou de um gateway (wheelhouse gateway install), com cron.enabled ativado e os agentes não pausados.</translation>
    </message>
    <message>
        <source>What it is called</source>
        <translation>O nome dela</translation>
    </message>
    <message>
        <source>A cron expression, &quot;every 2h&quot;, &quot;in 20m&quot; or a time in ISO 8601</source>
        <translation>Uma expressão cron, &quot;every 2h&quot;, &quot;in 20m&quot; ou um horário em ISO 8601</translation>
    </message>
    <message>
        <source>The time zone. By default, this computer&apos;s</source>
        <translation>O fuso horário. Por padrão, o deste computador</translation>
    </message>
    <message>
        <source>What the agent is to do</source>
        <translation>O que o agente deve fazer</translation>
    </message>
    <message>
        <source>A bash line to run instead</source>
        <translation>Uma linha de bash a executar em vez disso</translation>
    </message>
    <message>
        <source>A workflow to run instead</source>
        <translation>Um workflow a executar em vez disso</translation>
    </message>
    <message>
        <source>Whose rights it has</source>
        <translation>De quem são os direitos que ela usa</translation>
    </message>
    <message>
        <source>Where it runs: isolated (the default), main or a key</source>
        <translation>Onde é executada: isolated (o padrão), main ou uma chave</translation>
    </message>
    <message>
        <source>Where its result goes: none, notify, session or announce</source>
        <translation>Para onde vai o resultado: none, notify, session ou announce</translation>
    </message>
    <message>
        <source>The recipient in a channel, or the session</source>
        <translation>O destinatário em um canal, ou a sessão</translation>
    </message>
    <message>
        <source>The channel</source>
        <translation>O canal</translation>
    </message>
    <message>
        <source>Record a time that went by as missed, and do not run late</source>
        <translation>Registra como perdido um horário que passou, sem executar com atraso</translation>
    </message>
    <message>
        <source>Its id or name</source>
        <translation>O ID ou o nome</translation>
    </message>
    <message>
        <source>Schedule jobs</source>
        <translation>Agenda tarefas</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>Adiciona uma tarefa</translation>
    </message>
    <message>
        <source>Change a job</source>
        <translation>Altera uma tarefa</translation>
    </message>
    <message>
        <source>List the jobs</source>
        <translation>Lista as tarefas</translation>
    </message>
    <message>
        <source>Show a job&apos;s history</source>
        <translation>Mostra o histórico de uma tarefa</translation>
    </message>
    <message>
        <source>Run a job now, and print its result</source>
        <translation>Executa uma tarefa agora e exibe o resultado</translation>
    </message>
    <message>
        <source>Keep a job from running</source>
        <translation>Impede a execução de uma tarefa</translation>
    </message>
    <message>
        <source>Let a paused job run again</source>
        <translation>Retoma uma tarefa pausada</translation>
    </message>
    <message>
        <source>Remove a job and its history</source>
        <translation>Remove uma tarefa e seu histórico</translation>
    </message>
    <message>
        <source>Show when a schedule is due</source>
        <translation>Mostra os próximos horários de um agendamento</translation>
    </message>
    <message>
        <source>A cron expression</source>
        <translation>Uma expressão cron</translation>
    </message>
    <message>
        <source>Only times after this one. By default, now</source>
        <translation>Só horários depois deste. Por padrão, agora</translation>
    </message>
    <message>
        <source>How many. By default, 5</source>
        <translation>Quantos. Por padrão, 5</translation>
    </message>
    <message>
        <source>DEVICE</source>
        <translation>DISPOSITIVO</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>RIGHTS</source>
        <translation>DIREITOS</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>SOLICITAÇÃO</translation>
    </message>
    <message>
        <source>CONNECTED</source>
        <translation>CONECTADO</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>No device is paired.</source>
        <translation>Nenhum dispositivo está pareado.</translation>
    </message>
    <message>
        <source>Waiting for: wheelhouse devices approve REQUEST</source>
        <translation>Aguardando: wheelhouse devices approve SOLICITAÇÃO</translation>
    </message>
    <message>
        <source>Several ids start with %1. Give more of it.</source>
        <translation>Vários IDs começam com %1. Informe mais caracteres.</translation>
    </message>
    <message>
        <source>The request&apos;s id, or its start</source>
        <translation>O ID da solicitação ou o começo dele</translation>
    </message>
    <message>
        <source>The device&apos;s id, or its start</source>
        <translation>O ID do dispositivo ou o começo dele</translation>
    </message>
    <message>
        <source>operator (the default) or node</source>
        <translation>operator (o padrão) ou node</translation>
    </message>
    <message>
        <source>Pair the phones, computers and programs that use the gateway</source>
        <translation>Pareia os celulares, computadores e programas que usam o gateway</translation>
    </message>
    <message>
        <source>Show paired devices, and those that wait</source>
        <translation>Mostra os dispositivos pareados e os que aguardam</translation>
    </message>
    <message>
        <source>Let a waiting device in</source>
        <translation>Aceita um dispositivo que aguarda</translation>
    </message>
    <message>
        <source>Paired. The device can connect now.</source>
        <translation>Pareado. O dispositivo já pode se conectar.</translation>
    </message>
    <message>
        <source>Turn a waiting device away</source>
        <translation>Recusa um dispositivo que aguarda</translation>
    </message>
    <message>
        <source>Disconnect a device and forget it</source>
        <translation>Desconecta e esquece um dispositivo</translation>
    </message>
    <message>
        <source>Take one role from a device</source>
        <translation>Retira uma função de um dispositivo</translation>
    </message>
    <message>
        <source>Revoked. The device must pair again for that role.</source>
        <translation>Revogada. O dispositivo terá de parear de novo para essa função.</translation>
    </message>
    <message>
        <source>Replace a device&apos;s token</source>
        <translation>Substitui o token de um dispositivo</translation>
    </message>
    <message>
        <source>Replaced. The device gets the new one by showing the gateway&apos;s token.</source>
        <translation>Substituído. O dispositivo recebe o novo ao apresentar o token do gateway.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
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
        <translation>Corrija os problemas acima e execute doctor de novo.</translation>
    </message>
    <message>
        <source>Check the config, the providers in use and optional programs</source>
        <translation>Verifica a configuração, os provedores em uso e os programas opcionais</translation>
    </message>
    <message>
        <source>--params must be a JSON object, such as &apos;{&quot;limit&quot;: 5}&apos;.</source>
        <translation>--params deve ser um objeto JSON, como &apos;{&quot;limit&quot;: 5}&apos;.</translation>
    </message>
    <message>
        <source>--token, --fingerprint and --scope need --url.</source>
        <translation>--token, --fingerprint e --scope exigem --url.</translation>
    </message>
    <message>
        <source>Call a method of this runtime or of a gateway elsewhere, and print its result as JSON</source>
        <translation>Chama um método deste runtime ou de outro gateway e exibe o resultado em JSON</translation>
    </message>
    <message>
        <source>Such as health or sessions.list</source>
        <translation>Como health ou sessions.list</translation>
    </message>
    <message>
        <source>A JSON object</source>
        <translation>Um objeto JSON</translation>
    </message>
    <message>
        <source>Another gateway, such as wss://HOST:18789</source>
        <translation>Outro gateway, como wss://HOST:18789</translation>
    </message>
    <message>
        <source>Its token (default: $WHEELHOUSE_GATEWAY_TOKEN). Not needed once paired</source>
        <translation>O token dele (padrão: $WHEELHOUSE_GATEWAY_TOKEN). Dispensável depois de parear</translation>
    </message>
    <message>
        <source>The SHA-256 of its certificate</source>
        <translation>O SHA-256 do certificado dele</translation>
    </message>
    <message>
        <source>A scope to ask for (default: operator.admin)</source>
        <translation>Um escopo a pedir (padrão: operator.admin)</translation>
    </message>
    <message>
        <source>A Wheelhouse window or gateway is already running on this state folder, and serves the gateway. Stop it first, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>Uma janela ou um gateway do Wheelhouse já está em execução nesta pasta de estado e serve o gateway. Pare-o primeiro ou defina WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>Waiting for another wheelhouse command to finish its work.</source>
        <translation>Aguardando outro comando wheelhouse terminar.</translation>
    </message>
    <message>
        <source>The gateway listens on %1</source>
        <translation>O gateway escuta em %1</translation>
    </message>
    <message>
        <source>Its certificate has the fingerprint %1</source>
        <translation>O certificado tem a impressão digital %1</translation>
    </message>
    <message>
        <source>Run the runtime and its WebSocket gateway, with no window</source>
        <translation>Executa o runtime e seu gateway WebSocket, sem janela</translation>
    </message>
    <message>
        <source>There are more. Add words, or raise --limit.</source>
        <translation>Há mais. Acrescente palavras ou aumente --limit.</translation>
    </message>
    <message>
        <source>No message matches.</source>
        <translation>Nenhuma mensagem corresponde.</translation>
    </message>
    <message>
        <source>Only the oldest %1% of the messages were searched. Each search indexes more, and a running window or gateway indexes the rest.</source>
        <translation>A busca cobriu só %1% das mensagens, as mais antigas. Cada busca indexa mais, e uma janela ou um gateway em execução indexa o resto.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 to 100.</source>
        <translation>--limit recebe um número inteiro de 1 a 100.</translation>
    </message>
    <message>
        <source>There is too little to summarize.</source>
        <translation>Há muito pouco para resumir.</translation>
    </message>
    <message>
        <source>Summarized: from about %L1 tokens to %L2.</source>
        <translation>Resumido: de cerca de %L1 tokens para %L2.</translation>
    </message>
    <message>
        <source>Find messages by their words, newest first</source>
        <translation>Busca mensagens por palavras, as mais recentes primeiro</translation>
    </message>
    <message>
        <source>Words that must all occur, or a &quot;phrase&quot;</source>
        <translation>Palavras que devem todas aparecer, ou uma &quot;frase&quot;</translation>
    </message>
    <message>
        <source>Only in this session</source>
        <translation>Só nesta sessão</translation>
    </message>
    <message>
        <source>Only in this agent&apos;s sessions</source>
        <translation>Só nas sessões deste agente</translation>
    </message>
    <message>
        <source>How many to show (20, at most 100)</source>
        <translation>Quantas mostrar (20, no máximo 100)</translation>
    </message>
    <message>
        <source>Summarize a session&apos;s older messages, to free the context window</source>
        <translation>Resume as mensagens antigas de uma sessão, para liberar a janela de contexto</translation>
    </message>
    <message>
        <source>The session (main)</source>
        <translation>A sessão (main)</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>TAMANHO</translation>
    </message>
    <message>
        <source>Ready. To use it: wheelhouse config set agents.defaults.model %1</source>
        <translation>Pronto. Para usá-lo: wheelhouse config set agents.defaults.model %1</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>Verificando o arquivo…</translation>
    </message>
    <message>
        <source>Downloaded %1%</source>
        <translation>%1% baixado</translation>
    </message>
    <message>
        <source>A .gguf file</source>
        <translation>Um arquivo .gguf</translation>
    </message>
    <message>
        <source>A suggested model, or owner/repository/file.gguf on the hub</source>
        <translation>Um modelo sugerido, ou dono/repositório/arquivo.gguf no hub</translation>
    </message>
    <message>
        <source>As “local list” shows it</source>
        <translation>Como aparece em “local list”</translation>
    </message>
    <message>
        <source>Run a model on this computer, with no account</source>
        <translation>Executa um modelo neste computador, sem conta</translation>
    </message>
    <message>
        <source>Show your models and the suggested ones</source>
        <translation>Mostra seus modelos e os sugeridos</translation>
    </message>
    <message>
        <source>Download a model, or go on with that</source>
        <translation>Baixa um modelo ou retoma o download</translation>
    </message>
    <message>
        <source>Use a model file where it is</source>
        <translation>Usa um arquivo de modelo onde ele está</translation>
    </message>
    <message>
        <source>Delete a download, or forget a file of your own</source>
        <translation>Exclui um download ou esquece um arquivo seu</translation>
    </message>
    <message>
        <source>Free the memory that a model holds</source>
        <translation>Libera a memória ocupada por um modelo</translation>
    </message>
    <message>
        <source>There is no display to open the window on. These work in a terminal:
  wheelhouse onboard            choose a provider and a model
  wheelhouse agent -m &quot;Hello&quot;   talk to the agent
  wheelhouse gateway            run with no window
  wheelhouse --help             list every command
In a checkout, ./run stands for wheelhouse.</source>
        <translation>Não há tela em que abrir a janela. Estes comandos funcionam em um terminal:
  wheelhouse onboard            escolhe um provedor e um modelo
  wheelhouse agent -m &quot;Olá&quot;     fala com o agente
  wheelhouse gateway            executa sem janela
  wheelhouse --help             lista todos os comandos
Em um checkout, use ./run no lugar de wheelhouse.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>Não foi possível iniciar %1: %2.</translation>
    </message>
    <message>
        <source>No node is paired. On the other computer, see: wheelhouse node run --help</source>
        <translation>Nenhum nó está pareado. No outro computador, veja: wheelhouse node run --help</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>NÓ</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>COMANDOS</translation>
    </message>
    <message>
        <source>%1 offers %2.
To approve that: wheelhouse nodes approve %3</source>
        <translation>%1 oferece %2.
Para aprovar: wheelhouse nodes approve %3</translation>
    </message>
    <message>
        <source>This node has no commands that wait for approval.</source>
        <translation>Este nó não tem comandos aguardando aprovação.</translation>
    </message>
    <message>
        <source>--params must be a JSON object, such as &apos;{&quot;bins&quot;: [&quot;git&quot;]}&apos;.</source>
        <translation>--params deve ser um objeto JSON, como &apos;{&quot;bins&quot;: [&quot;git&quot;]}&apos;.</translation>
    </message>
    <message>
        <source>The node&apos;s name, or the start of its id</source>
        <translation>O nome do nó ou o começo do ID dele</translation>
    </message>
    <message>
        <source>Approve and use the computers that joined this gateway</source>
        <translation>Aprova e usa os computadores que se juntaram a este gateway</translation>
    </message>
    <message>
        <source>Show the nodes, and the commands that wait for approval</source>
        <translation>Mostra os nós e os comandos que aguardam aprovação</translation>
    </message>
    <message>
        <source>Approve the commands that a node offers</source>
        <translation>Aprova os comandos que um nó oferece</translation>
    </message>
    <message>
        <source>Approved: %1.</source>
        <translation>Aprovados: %1.</translation>
    </message>
    <message>
        <source>Turn down the commands that a node offers</source>
        <translation>Recusa os comandos que um nó oferece</translation>
    </message>
    <message>
        <source>Rejected its offer of: %1.</source>
        <translation>Oferta rejeitada: %1.</translation>
    </message>
    <message>
        <source>Disconnect a node and forget it</source>
        <translation>Desconecta e esquece um nó</translation>
    </message>
    <message>
        <source>Run a command line on a node, with the agent&apos;s rights</source>
        <translation>Executa uma linha de comando em um nó, com os direitos do agente</translation>
    </message>
    <message>
        <source>A line for bash, in quotes</source>
        <translation>Uma linha de bash, entre aspas</translation>
    </message>
    <message>
        <source>The folder on the node (default: its workspace)</source>
        <translation>A pasta no nó (padrão: o espaço de trabalho dele)</translation>
    </message>
    <message>
        <source>Send a node one of its commands, and print its answer as JSON</source>
        <translation>Envia a um nó um dos comandos dele e exibe a resposta em JSON</translation>
    </message>
    <message>
        <source>Such as system.which</source>
        <translation>Como system.which</translation>
    </message>
    <message>
        <source>This computer cannot offer &quot;%1&quot;. It can offer: %2.</source>
        <translation>Este computador não pode oferecer &quot;%1&quot;. Pode oferecer: %2.</translation>
    </message>
    <message>
        <source>Lend this computer to a gateway&apos;s agents</source>
        <translation>Empresta este computador aos agentes de um gateway</translation>
    </message>
    <message>
        <source>Join a gateway as a node. This computer&apos;s own rules and approvals apply to all that it asks</source>
        <translation>Junta-se a um gateway como nó. As regras e aprovações deste computador valem para tudo o que ele pedir</translation>
    </message>
    <message>
        <source>The gateway, such as wss://HOST:18789</source>
        <translation>O gateway, como wss://HOST:18789</translation>
    </message>
    <message>
        <source>This node&apos;s name there (default: the host name)</source>
        <translation>O nome deste nó lá (padrão: o nome do host)</translation>
    </message>
    <message>
        <source>Offer only these, such as system.run,system.which (default: all that work here)</source>
        <translation>Oferece só estes, como system.run,system.which (padrão: todos os que funcionam aqui)</translation>
    </message>
    <message>
        <source>There is no terminal to ask at. Give --%1.</source>
        <translation>Não há terminal para perguntar. Informe --%1.</translation>
    </message>
    <message>
        <source>Stopped. No setting was changed.</source>
        <translation>Parado. Nenhuma configuração foi alterada.</translation>
    </message>
    <message>
        <source>Number or name [1]:</source>
        <translation>Número ou nome [1]:</translation>
    </message>
    <message>
        <source>%1, running on this computer</source>
        <translation>%1, em execução neste computador</translation>
    </message>
    <message>
        <source>%1, key found</source>
        <translation>%1, chave encontrada</translation>
    </message>
    <message>
        <source>A local model, with no account</source>
        <translation>Um modelo local, sem conta</translation>
    </message>
    <message>
        <source>Where does your model run?</source>
        <translation>Onde seu modelo é executado?</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Use one of: %2.</source>
        <translation>Não existe o provedor &quot;%1&quot;. Use um destes: %2.</translation>
    </message>
    <message>
        <source>Type an API key</source>
        <translation>Digitar uma chave de API</translation>
    </message>
    <message>
        <source>How do you connect?</source>
        <translation>Como você se conecta?</translation>
    </message>
    <message>
        <source>The server&apos;s address, up to and with /v1:</source>
        <translation>O endereço do servidor, até /v1 inclusive:</translation>
    </message>
    <message>
        <source>API key (not shown):</source>
        <translation>Chave de API (não é exibida):</translation>
    </message>
    <message>
        <source>How careful should the agent be?</source>
        <translation>Quanta cautela o agente deve ter?</translation>
    </message>
    <message>
        <source>Harmless commands run; anything else asks</source>
        <translation>Comandos inofensivos são executados; os demais pedem aprovação</translation>
    </message>
    <message>
        <source>Every command asks</source>
        <translation>Todo comando pede aprovação</translation>
    </message>
    <message>
        <source>Commands run without asking</source>
        <translation>Os comandos são executados sem perguntar</translation>
    </message>
    <message>
        <source>Connected. Which model?</source>
        <translation>Conectado. Qual modelo?</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>%1 para baixar</translation>
    </message>
    <message>
        <source>Which model? The path of a .gguf file will do too.</source>
        <translation>Qual modelo? O caminho de um arquivo .gguf também serve.</translation>
    </message>
    <message>
        <source>The agent now uses %1. Try: wheelhouse agent -m &quot;Hello&quot;</source>
        <translation>O agente agora usa %1. Experimente: wheelhouse agent -m &quot;Olá&quot;</translation>
    </message>
    <message>
        <source>Choose a provider and a model; asks for what the options leave out</source>
        <translation>Escolhe um provedor e um modelo; pergunta o que faltar nas opções</translation>
    </message>
    <message>
        <source>Such as anthropic, openai, ollama, gguf or custom</source>
        <translation>Como anthropic, openai, ollama, gguf ou custom</translation>
    </message>
    <message>
        <source>The server&apos;s address, if not the usual one</source>
        <translation>O endereço do servidor, se não for o habitual</translation>
    </message>
    <message>
        <source>Read the API key from standard input</source>
        <translation>Lê a chave de API da entrada padrão</translation>
    </message>
    <message>
        <source>The model&apos;s id at the provider</source>
        <translation>O ID do modelo no provedor</translation>
    </message>
    <message>
        <source>careful, balanced (the default) or trusting</source>
        <translation>careful, balanced (o padrão) ou trusting</translation>
    </message>
    <message>
        <source>Nothing waits for an answer.</source>
        <translation>Nada aguarda resposta.</translation>
    </message>
    <message>
        <source>--for takes once, session, always, or a time such as 30m or 2h.</source>
        <translation>--for aceita once, session, always ou um tempo como 30m ou 2h.</translation>
    </message>
    <message>
        <source>The request&apos;s id, from approvals list</source>
        <translation>O ID da solicitação, de approvals list</translation>
    </message>
    <message>
        <source>See and answer the requests that wait</source>
        <translation>Mostra e responde às solicitações pendentes</translation>
    </message>
    <message>
        <source>Show the requests that wait</source>
        <translation>Mostra as solicitações pendentes</translation>
    </message>
    <message>
        <source>Try a waiting command on a throw-away copy of the workspace</source>
        <translation>Testa um comando pendente em uma cópia descartável do espaço de trabalho</translation>
    </message>
    <message>
        <source>Allow a request</source>
        <translation>Permite uma solicitação</translation>
    </message>
    <message>
        <source>once (the default), session, always, or a time such as 30m or 2h</source>
        <translation>once (o padrão), session, always ou um tempo como 30m ou 2h</translation>
    </message>
    <message>
        <source>Which rule to save: exact (the default), subcommand, program or folder</source>
        <translation>Qual regra salvar: exact (o padrão), subcommand, program ou folder</translation>
    </message>
    <message>
        <source>Run this command in its place</source>
        <translation>Executa este comando no lugar</translation>
    </message>
    <message>
        <source>Deny a request</source>
        <translation>Nega uma solicitação</translation>
    </message>
    <message>
        <source>Told to the model</source>
        <translation>Informado ao modelo</translation>
    </message>
    <message>
        <source>Also stop the turn</source>
        <translation>Também para o turno</translation>
    </message>
    <message>
        <source>Ask what the rules would decide</source>
        <translation>Consulta o que as regras decidiriam</translation>
    </message>
    <message>
        <source>Print the verdict on a command or a tool, and run nothing</source>
        <translation>Exibe o veredito sobre um comando ou uma ferramenta, sem executar nada</translation>
    </message>
    <message>
        <source>A line of bash</source>
        <translation>Uma linha de bash</translation>
    </message>
    <message>
        <source>A tool&apos;s name</source>
        <translation>O nome de uma ferramenta</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Pausar todos os agentes</translation>
    </message>
    <message>
        <source>Let paused agents go on</source>
        <translation>Retoma os agentes pausados</translation>
    </message>
    <message>
        <source>Cannot start node: %1. Install Node.js 18 or later.</source>
        <translation>Não foi possível iniciar o node: %1. Instale o Node.js 18 ou posterior.</translation>
    </message>
    <message>
        <source>The plugin&apos;s folder, if it is not the current one</source>
        <translation>A pasta do plugin, se não for a atual</translation>
    </message>
    <message>
        <source>The entry file, if it is not the one in package.json</source>
        <translation>O arquivo de entrada, se não for o do package.json</translation>
    </message>
    <message>
        <source>Start a new tool plugin in TypeScript</source>
        <translation>Cria um plugin de ferramentas em TypeScript</translation>
    </message>
    <message>
        <source>The plugin&apos;s id</source>
        <translation>O ID do plugin</translation>
    </message>
    <message>
        <source>The name that people see</source>
        <translation>O nome que as pessoas veem</translation>
    </message>
    <message>
        <source>The folder to make, if it is not named like the id</source>
        <translation>A pasta a criar, se o nome for diferente do ID</translation>
    </message>
    <message>
        <source>Write a tool plugin&apos;s manifest from its entry</source>
        <translation>Gera o manifesto de um plugin de ferramentas a partir do arquivo de entrada</translation>
    </message>
    <message>
        <source>Write nothing, and fail if it is out of date</source>
        <translation>Não grava nada e falha se estiver desatualizado</translation>
    </message>
    <message>
        <source>Check that a tool plugin&apos;s entry, manifest and package.json agree</source>
        <translation>Verifica se o arquivo de entrada, o manifesto e o package.json de um plugin de ferramentas conferem</translation>
    </message>
    <message>
        <source>Run a tool plugin&apos;s tests, with nothing installed</source>
        <translation>Executa os testes de um plugin de ferramentas, sem instalar nada</translation>
    </message>
    <message>
        <source>--input takes a JSON object, such as &apos;{&quot;%1&quot;: &quot;…&quot;}&apos;.</source>
        <translation>--input recebe um objeto JSON, como &apos;{&quot;%1&quot;: &quot;…&quot;}&apos;.</translation>
    </message>
    <message>
        <source>%1 is valid.</source>
        <translation>%1 é válido.</translation>
    </message>
    <message>
        <source>Replace the installed one, and enable it? [y/N] </source>
        <translation>Substituir o instalado e ativar? [y/N] </translation>
    </message>
    <message>
        <source>Install and enable it? [y/N] </source>
        <translation>Instalar e ativar? [y/N] </translation>
    </message>
    <message>
        <source>Nothing was installed. To install it unasked, add --yes.</source>
        <translation>Nada foi instalado. Para instalar sem perguntar, acrescente --yes.</translation>
    </message>
    <message>
        <source>Enable it? [y/N] </source>
        <translation>Ativar? [y/N] </translation>
    </message>
    <message>
        <source>Write each variable or header as NAME=VALUE.</source>
        <translation>Escreva cada variável ou cabeçalho como NOME=VALOR.</translation>
    </message>
    <message>
        <source>Do not ask first</source>
        <translation>Não pergunta antes</translation>
    </message>
    <message>
        <source>Install, enable and write plugins</source>
        <translation>Instala, ativa e cria plugins</translation>
    </message>
    <message>
        <source>List the plugins and MCP servers</source>
        <translation>Lista os plugins e servidores MCP</translation>
    </message>
    <message>
        <source>Show what a plugin runs, its tools and its log</source>
        <translation>Mostra o que um plugin executa, suas ferramentas e seu log</translation>
    </message>
    <message>
        <source>Show what a plugin will run, then install and enable it</source>
        <translation>Mostra o que um plugin vai executar, depois o instala e ativa</translation>
    </message>
    <message>
        <source>A folder, a script, an archive or an npm package</source>
        <translation>Uma pasta, um script, um arquivo compactado ou um pacote npm</translation>
    </message>
    <message>
        <source>Let a plugin run, with the files that it has now</source>
        <translation>Permite executar um plugin, com os arquivos que ele tem agora</translation>
    </message>
    <message>
        <source>Stop a plugin and keep it off</source>
        <translation>Para um plugin e o mantém desativado</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 está desativado.</translation>
    </message>
    <message>
        <source>Delete an installed plugin or an MCP server, and its settings</source>
        <translation>Exclui um plugin instalado ou um servidor MCP e suas configurações</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 foi removido.</translation>
    </message>
    <message>
        <source>Add an MCP server, by its command or its address</source>
        <translation>Adiciona um servidor MCP, pelo comando ou pelo endereço</translation>
    </message>
    <message>
        <source>A name for it</source>
        <translation>Um nome para ele</translation>
    </message>
    <message>
        <source>The program and its arguments. Double quotes group words</source>
        <translation>O programa e seus argumentos. Aspas duplas agrupam palavras</translation>
    </message>
    <message>
        <source>Its address, in place of a command</source>
        <translation>O endereço, em vez de um comando</translation>
    </message>
    <message>
        <source>A variable for the program, as NAME=VALUE</source>
        <translation>Uma variável para o programa, como NOME=VALOR</translation>
    </message>
    <message>
        <source>An HTTP header, as NAME=VALUE</source>
        <translation>Um cabeçalho HTTP, como NOME=VALOR</translation>
    </message>
    <message>
        <source>The same as plugins list</source>
        <translation>O mesmo que plugins list</translation>
    </message>
    <message>
        <source>The same as plugins info</source>
        <translation>O mesmo que plugins info</translation>
    </message>
    <message>
        <source>JSON with a pluginId</source>
        <translation>JSON com um pluginId</translation>
    </message>
    <message>
        <source>Check a plugin&apos;s manifest, without running it</source>
        <translation>Verifica o manifesto de um plugin, sem executá-lo</translation>
    </message>
    <message>
        <source>JSON with a path</source>
        <translation>JSON com um path</translation>
    </message>
    <message>
        <source>off, changed</source>
        <translation>desativado, alterado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desativado</translation>
    </message>
    <message>
        <source>on, failing</source>
        <translation>ativado, com falha</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ativado</translation>
    </message>
    <message>
        <source>There are no plugins. To add one, run: wheelhouse plugins install PATH_OR_PACKAGE</source>
        <translation>Não há plugins. Para adicionar um, execute: wheelhouse plugins install CAMINHO_OU_PACOTE</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Runs on this computer, with your rights</source>
        <translation>Executa neste computador, com os seus direitos</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Pede</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>%1 is enabled.</source>
        <translation>%1 está ativado.</translation>
    </message>
    <message>
        <source>%1 is enabled for sessions in %2.</source>
        <translation>%1 está ativado para sessões em %2.</translation>
    </message>
    <message>
        <source>The audit found nothing.</source>
        <translation>A auditoria não encontrou nada.</translation>
    </message>
    <message>
        <source>Find and fix risky settings</source>
        <translation>Encontra e corrige configurações arriscadas</translation>
    </message>
    <message>
        <source>List risky settings and exposed files, each with a fix</source>
        <translation>Lista configurações arriscadas e arquivos expostos, cada um com uma correção</translation>
    </message>
    <message>
        <source>Also search the workspaces for secrets and links that lead out</source>
        <translation>Também procura segredos e links que levam para fora nos espaços de trabalho</translation>
    </message>
    <message>
        <source>Carry out the fix of one finding</source>
        <translation>Aplica a correção de uma ocorrência</translation>
    </message>
    <message>
        <source>The finding&apos;s id, from security audit</source>
        <translation>O ID da ocorrência, de security audit</translation>
    </message>
    <message>
        <source>Wheelhouse did not write %1, and leaves it alone. Move it away first.</source>
        <translation>O Wheelhouse não criou %1 e não mexe nele. Mova-o para outro lugar primeiro.</translation>
    </message>
    <message>
        <source>systemctl --user %1 failed: %2
It needs a login session under systemd. With --unit-only, only the unit file changes.</source>
        <translation>systemctl --user %1 falhou: %2
É preciso uma sessão de login no systemd. Com --unit-only, só o arquivo de unidade muda.</translation>
    </message>
    <message>
        <source>Wrote %1. To start it: systemctl --user enable --now %2</source>
        <translation>%1 gravado. Para iniciar: systemctl --user enable --now %2</translation>
    </message>
    <message>
        <source>Wrote %1. The gateway starts now and at each login.
Its log: journalctl --user -u %2
To keep it running after you log out: loginctl enable-linger
It does not see API keys in your shell&apos;s variables. Save them with: wheelhouse onboard</source>
        <translation>%1 gravado. O gateway inicia agora e a cada login.
O log: journalctl --user -u %2
Para mantê-lo em execução depois de sair da sessão: loginctl enable-linger
Ele não vê as chaves de API nas variáveis do seu shell. Salve-as com: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Não foi possível remover %1: %2.</translation>
    </message>
    <message>
        <source>Removed %1. Your config and sessions stay.</source>
        <translation>%1 removido. Sua configuração e suas sessões ficam.</translation>
    </message>
    <message>
        <source>The service is not installed.</source>
        <translation>O serviço não está instalado.</translation>
    </message>
    <message>
        <source>Change the unit file, and do not call systemctl</source>
        <translation>Altera o arquivo de unidade sem chamar o systemctl</translation>
    </message>
    <message>
        <source>Run the gateway as a systemd user service, now and at each login</source>
        <translation>Executa o gateway como serviço de usuário do systemd, agora e a cada login</translation>
    </message>
    <message>
        <source>Stop that service and remove it</source>
        <translation>Para e remove esse serviço</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensagens</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>There are no sessions.</source>
        <translation>Não há sessões.</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 to 1,000.</source>
        <translation>--limit recebe um número de 1 a 1000.</translation>
    </message>
    <message>
        <source>Older pictures that did not fit: %1</source>
        <translation>Imagens antigas que não couberam: %1</translation>
    </message>
    <message>
        <source>Skipped line %1: %2</source>
        <translation>Linha %1 ignorada: %2</translation>
    </message>
    <message>
        <source>Further lines skipped: %1</source>
        <translation>Outras linhas ignoradas: %1</translation>
    </message>
    <message>
        <source>List, search, export and import conversations</source>
        <translation>Lista, busca, exporta e importa conversas</translation>
    </message>
    <message>
        <source>List sessions, the pinned and then the newest first</source>
        <translation>Lista as sessões: primeiro as fixadas, depois as mais recentes</translation>
    </message>
    <message>
        <source>List the archive instead</source>
        <translation>Lista as arquivadas</translation>
    </message>
    <message>
        <source>How many; 100 by default</source>
        <translation>Quantas; 100 por padrão</translation>
    </message>
    <message>
        <source>Print or save a session&apos;s transcript</source>
        <translation>Exibe ou salva a transcrição de uma sessão</translation>
    </message>
    <message>
        <source>The file. By default it is printed</source>
        <translation>O arquivo. Por padrão, é exibida na tela</translation>
    </message>
    <message>
        <source>jsonl or markdown. By default jsonl, unless the file ends in .md</source>
        <translation>jsonl ou markdown. Por padrão jsonl, a menos que o arquivo termine em .md</translation>
    </message>
    <message>
        <source>Make a session of a JSONL transcript, and print its key</source>
        <translation>Cria uma sessão a partir de uma transcrição JSONL e exibe a chave dela</translation>
    </message>
    <message>
        <source>A transcript from Wheelhouse or OpenClaw</source>
        <translation>Uma transcrição do Wheelhouse ou do OpenClaw</translation>
    </message>
    <message>
        <source>Earlier messages are left out. --limit shows more.</source>
        <translation>As mensagens anteriores foram omitidas. --limit mostra mais.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 up.</source>
        <translation>--limit recebe um número inteiro a partir de 1.</translation>
    </message>
    <message>
        <source>There is no session %1. Run: wheelhouse sessions list</source>
        <translation>Não existe a sessão %1. Execute: wheelhouse sessions list</translation>
    </message>
    <message>
        <source>The session&apos;s name or key</source>
        <translation>O nome ou a chave da sessão</translation>
    </message>
    <message>
        <source>Print a session&apos;s latest messages</source>
        <translation>Exibe as últimas mensagens de uma sessão</translation>
    </message>
    <message>
        <source>How many (default: 50)</source>
        <translation>Quantas (padrão: 50)</translation>
    </message>
    <message>
        <source>Give a session a title</source>
        <translation>Dá um título a uma sessão</translation>
    </message>
    <message>
        <source>The new title</source>
        <translation>O novo título</translation>
    </message>
    <message>
        <source>Renamed.</source>
        <translation>Renomeada.</translation>
    </message>
    <message>
        <source>Stop a session, and remove its messages and tool calls for good</source>
        <translation>Para uma sessão e remove de vez suas mensagens e chamadas de ferramenta</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Excluída.</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>indisponível</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>não escolhida</translation>
    </message>
    <message>
        <source>It is not in this agent&apos;s list of skills.</source>
        <translation>Não está na lista de skills deste agente.</translation>
    </message>
    <message>
        <source>There are no skills. To add one, save skills/&lt;name&gt;/SKILL.md in the agent&apos;s workspace.</source>
        <translation>Não há skills. Para adicionar uma, salve skills/&lt;nome&gt;/SKILL.md no espaço de trabalho do agente.</translation>
    </message>
    <message>
        <source>%1 To go ahead, add --force.</source>
        <translation>%1 Para prosseguir, acrescente --force.</translation>
    </message>
    <message>
        <source>Go ahead? [y/N] </source>
        <translation>Prosseguir? [y/N] </translation>
    </message>
    <message>
        <source>ClawHub has no skill that fits. Try other words.</source>
        <translation>O ClawHub não tem nenhuma skill correspondente. Tente outras palavras.</translation>
    </message>
    <message>
        <source>Installed %1 %2 in %3</source>
        <translation>%1 %2 instalada em %3</translation>
    </message>
    <message>
        <source>Updated %1 from %2 to %3</source>
        <translation>%1 atualizada de %2 para %3</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 ignorada: %2</translation>
    </message>
    <message>
        <source>  To go ahead: wheelhouse skills update %1 --force</source>
        <translation>  Para prosseguir: wheelhouse skills update %1 --force</translation>
    </message>
    <message>
        <source>There is nothing to update.</source>
        <translation>Não há nada para atualizar.</translation>
    </message>
    <message>
        <source>Some skills could not be updated.</source>
        <translation>Não foi possível atualizar algumas skills.</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1 removida</translation>
    </message>
    <message>
        <source>Sent %1 %2. It shows once ClawHub has checked it.</source>
        <translation>%1 %2 enviada. Ela aparece depois que o ClawHub a verificar.</translation>
    </message>
    <message>
        <source>Published %1 %2</source>
        <translation>%1 %2 publicada</translation>
    </message>
    <message>
        <source>Its name on ClawHub: name or @owner/name</source>
        <translation>O nome no ClawHub: nome ou @dono/nome</translation>
    </message>
    <message>
        <source>Say yes to whatever would be asked</source>
        <translation>Responde sim a tudo o que seria perguntado</translation>
    </message>
    <message>
        <source>List skills, and get or publish them on ClawHub</source>
        <translation>Lista skills e as obtém ou publica no ClawHub</translation>
    </message>
    <message>
        <source>List an agent&apos;s skills, with the cause for each that it cannot use</source>
        <translation>Lista as skills de um agente, com o motivo de cada uma que ele não pode usar</translation>
    </message>
    <message>
        <source>Search ClawHub</source>
        <translation>Busca no ClawHub</translation>
    </message>
    <message>
        <source>What the skill should do</source>
        <translation>O que a skill deve fazer</translation>
    </message>
    <message>
        <source>Install a skill from ClawHub in an agent&apos;s workspace</source>
        <translation>Instala uma skill do ClawHub no espaço de trabalho de um agente</translation>
    </message>
    <message>
        <source>The version (default: the latest)</source>
        <translation>A versão (padrão: a mais recente)</translation>
    </message>
    <message>
        <source>Update skills that came from ClawHub</source>
        <translation>Atualiza as skills que vieram do ClawHub</translation>
    </message>
    <message>
        <source>One skill (default: all)</source>
        <translation>Uma skill (padrão: todas)</translation>
    </message>
    <message>
        <source>Remove a skill that came from ClawHub</source>
        <translation>Remove uma skill que veio do ClawHub</translation>
    </message>
    <message>
        <source>Publish a skill on ClawHub, under the MIT-0 licence</source>
        <translation>Publica uma skill no ClawHub, sob a licença MIT-0</translation>
    </message>
    <message>
        <source>The folder with its SKILL.md</source>
        <translation>A pasta com o SKILL.md</translation>
    </message>
    <message>
        <source>Such as 1.2.0</source>
        <translation>Como 1.2.0</translation>
    </message>
    <message>
        <source>The name to install it by (default: from the folder&apos;s)</source>
        <translation>O nome para instalá-la (padrão: derivado do nome da pasta)</translation>
    </message>
    <message>
        <source>The name to show (default: the folder&apos;s)</source>
        <translation>O nome a exibir (padrão: o da pasta)</translation>
    </message>
    <message>
        <source>Who publishes it (default: you)</source>
        <translation>Quem publica (padrão: você)</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>O que há de novo</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>running since %1, as process %2</source>
        <translation>em execução desde %1, como processo %2</translation>
    </message>
    <message>
        <source>not running. Open the window, or run: wheelhouse gateway</source>
        <translation>não está em execução. Abra a janela ou execute: wheelhouse gateway</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Impressão digital</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>Agente %1</translation>
    </message>
    <message>
        <source>no model yet. Run: wheelhouse onboard</source>
        <translation>ainda sem modelo. Execute: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sessões</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitações</translation>
    </message>
    <message>
        <source>%1 waiting. Run: wheelhouse approvals list</source>
        <translation>%1 aguardando. Execute: wheelhouse approvals list</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>all agents. Run: wheelhouse resume</source>
        <translation>todos os agentes. Execute: wheelhouse resume</translation>
    </message>
    <message>
        <source>Show whether Wheelhouse runs, where its gateway listens, and what waits for you</source>
        <translation>Mostra se o Wheelhouse está em execução, onde o gateway escuta e o que aguarda você</translation>
    </message>
    <message>
        <source>Trying it on a throw-away copy of the workspace…</source>
        <translation>Testando em uma cópia descartável do espaço de trabalho…</translation>
    </message>
    <message>
        <source>No preview is available. %1</source>
        <translation>Nenhuma prévia disponível. %1</translation>
    </message>
    <message>
        <source>&quot;Always&quot; saves a rule for this folder: %1</source>
        <translation>&quot;Sempre&quot; salva uma regra para esta pasta: %1</translation>
    </message>
    <message>
        <source>[y] once</source>
        <translation>[y] uma vez</translation>
    </message>
    <message>
        <source>[n] no</source>
        <translation>[n] não</translation>
    </message>
    <message>
        <source>[a] always</source>
        <translation>[a] sempre</translation>
    </message>
    <message>
        <source>[y] for this session</source>
        <translation>[y] nesta sessão</translation>
    </message>
    <message>
        <source>[o] once</source>
        <translation>[o] uma vez</translation>
    </message>
    <message>
        <source>[p] preview</source>
        <translation>[p] prévia</translation>
    </message>
    <message>
        <source>Allow? %1:</source>
        <translation>Permitir? %1:</translation>
    </message>
    <message>
        <source>Waiting for an answer in the window, or from: wheelhouse approvals allow %1</source>
        <translation>Aguardando uma resposta na janela ou de: wheelhouse approvals allow %1</translation>
    </message>
    <message>
        <source>Denied, as there is no terminal, window or gateway to ask.</source>
        <translation>Negado, pois não há terminal, janela nem gateway para perguntar.</translation>
    </message>
    <message>
        <source>--input takes a JSON object, such as &apos;{&quot;path&quot;: &quot;.&quot;}&apos;. %1</source>
        <translation>--input recebe um objeto JSON, como &apos;{&quot;path&quot;: &quot;.&quot;}&apos;. %1</translation>
    </message>
    <message>
        <source>--filter takes: tools</source>
        <translation>--filter aceita: tools</translation>
    </message>
    <message>
        <source>--limit takes a number.</source>
        <translation>--limit recebe um número.</translation>
    </message>
    <message>
        <source>List the tools, or call one</source>
        <translation>Lista as ferramentas ou chama uma</translation>
    </message>
    <message>
        <source>List the tools</source>
        <translation>Lista as ferramentas</translation>
    </message>
    <message>
        <source>Call a tool with the agent&apos;s rights</source>
        <translation>Chama uma ferramenta com os direitos do agente</translation>
    </message>
    <message>
        <source>The tool, such as read_file</source>
        <translation>A ferramenta, como read_file</translation>
    </message>
    <message>
        <source>Its arguments, as a JSON object</source>
        <translation>Os argumentos, como objeto JSON</translation>
    </message>
    <message>
        <source>Print the latest tool calls</source>
        <translation>Exibe as últimas chamadas de ferramenta</translation>
    </message>
    <message>
        <source>Which log: tools</source>
        <translation>Qual log: tools</translation>
    </message>
    <message>
        <source>Go on printing calls as they happen</source>
        <translation>Continua exibindo as chamadas conforme acontecem</translation>
    </message>
    <message>
        <source>How many earlier calls (default: 50, at most 1000)</source>
        <translation>Quantas chamadas anteriores (padrão: 50, no máximo 1000)</translation>
    </message>
    <message>
        <source>Its commands are not covered, since %1.</source>
        <translation>Os comandos não estão cobertos, pois %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n arquivo</numerusform>
            <numerusform>%n arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>undone</source>
        <translation>desfeito</translation>
    </message>
    <message>
        <source>This may overwrite other edits:</source>
        <translation>Isto pode sobrescrever outras edições:</translation>
    </message>
    <message>
        <source>[k]eep those, [o]verwrite them, or [C]ancel? </source>
        <translation>[k] manter, [o] sobrescrever ou [C] cancelar? </translation>
    </message>
    <message>
        <source>Nothing was changed. Add --on-conflict keep or --on-conflict overwrite.</source>
        <translation>Nada foi alterado. Acrescente --on-conflict keep ou --on-conflict overwrite.</translation>
    </message>
    <message>
        <source>Redo this? [y/N] </source>
        <translation>Refazer isto? [y/N] </translation>
    </message>
    <message>
        <source>Undo this? [y/N] </source>
        <translation>Desfazer isto? [y/N] </translation>
    </message>
    <message>
        <source>Nothing was changed. --yes goes ahead unasked.</source>
        <translation>Nada foi alterado. --yes prossegue sem perguntar.</translation>
    </message>
    <message>
        <source>Could not be put back; mend the cause and run it again:</source>
        <translation>Não foi possível restaurar; corrija a causa e execute de novo:</translation>
    </message>
    <message>
        <source>Kept as they are:</source>
        <translation>Mantidos como estão:</translation>
    </message>
    <message>
        <source>These held other edits:</source>
        <translation>Estes tinham outras edições:</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Refeito.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Desfeito.</translation>
    </message>
    <message>
        <source>Not covered:</source>
        <translation>Não cobertos:</translation>
    </message>
    <message>
        <source>What that turn&apos;s commands changed could not be undone.</source>
        <translation>Não foi possível desfazer o que os comandos desse turno alteraram.</translation>
    </message>
    <message>
        <source>Take back what the session&apos;s last turn did to files</source>
        <translation>Desfaz o que o último turno da sessão fez nos arquivos</translation>
    </message>
    <message>
        <source>Bring back what was undone</source>
        <translation>Refaz o que foi desfeito</translation>
    </message>
    <message>
        <source>Another turn, by its id in --list</source>
        <translation>Outro turno, pelo ID em --list</translation>
    </message>
    <message>
        <source>Only this file or folder, by its path in the workspace</source>
        <translation>Só este arquivo ou pasta, pelo caminho no espaço de trabalho</translation>
    </message>
    <message>
        <source>For files with other edits: ask (default), keep or overwrite</source>
        <translation>Para arquivos com outras edições: ask (padrão), keep ou overwrite</translation>
    </message>
    <message>
        <source>Only list the turns that changed files</source>
        <translation>Só lista os turnos que alteraram arquivos</translation>
    </message>
    <message>
        <source>Only show the turn&apos;s changes</source>
        <translation>Só mostra as alterações do turno</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>%1 + unknown</source>
        <translation>%1 + desconhecido</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Mean ms</source>
        <translation>Média ms</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Chamadas</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Negado</translation>
    </message>
    <message>
        <source>Longest ms</source>
        <translation>Máx. ms</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Orçamento</translation>
    </message>
    <message>
        <source>asks before it goes on</source>
        <translation>pergunta antes de continuar</translation>
    </message>
    <message>
        <source>requests of unknown cost are not counted</source>
        <translation>solicitações de custo desconhecido não são contadas</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dia</translation>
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
        <translation>Não houve uso nestes dias.</translation>
    </message>
    <message>
        <source>Show tokens, cost, tool calls and budgets</source>
        <translation>Mostra tokens, custo, chamadas de ferramenta e orçamentos</translation>
    </message>
    <message>
        <source>How many days, up to today. By default, 30</source>
        <translation>Quantos dias, até hoje. Por padrão, 30</translation>
    </message>
    <message>
        <source>Only this agent</source>
        <translation>Só este agente</translation>
    </message>
    <message>
        <source>The run has not ended.</source>
        <translation>A execução não terminou.</translation>
    </message>
    <message>
        <source>--approve takes yes or no.</source>
        <translation>--approve aceita yes ou no.</translation>
    </message>
    <message>
        <source>There are no saved workflows and no runs.</source>
        <translation>Não há workflows salvos nem execuções.</translation>
    </message>
    <message>
        <source>Run Lobster workflows and pipelines</source>
        <translation>Executa workflows e pipelines do Lobster</translation>
    </message>
    <message>
        <source>Run to the end or to a gate, and print Lobster&apos;s envelope</source>
        <translation>Executa até o fim ou até um ponto de espera e exibe o envelope do Lobster</translation>
    </message>
    <message>
        <source>A saved workflow&apos;s name, a file or a pipeline</source>
        <translation>O nome de um workflow salvo, um arquivo ou um pipeline</translation>
    </message>
    <message>
        <source>The folder to run in. Default: the workspace</source>
        <translation>A pasta em que executar. Padrão: o espaço de trabalho</translation>
    </message>
    <message>
        <source>Answer a gate and go on</source>
        <translation>Responde a um ponto de espera e continua</translation>
    </message>
    <message>
        <source>The gate&apos;s resumeToken</source>
        <translation>O resumeToken do ponto de espera</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes ou no</translation>
    </message>
    <message>
        <source>The answer to an input gate</source>
        <translation>A resposta a um ponto de espera que pede dados</translation>
    </message>
    <message>
        <source>End a run</source>
        <translation>Encerra uma execução</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>O ID</translation>
    </message>
    <message>
        <source>List the saved workflows and the latest runs</source>
        <translation>Lista os workflows salvos e as últimas execuções</translation>
    </message>
    <message>
        <source>The page cannot be served: %1</source>
        <translation>Não é possível servir a página: %1</translation>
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
        <translation>Não é possível desenhar gráficos. Reinstale o Wheelhouse. %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The config file cannot be read. Your changes wait until it is fixed.</source>
        <translation>Não é possível ler o arquivo de configuração. Suas alterações aguardam até ele ser corrigido.</translation>
    </message>
    <message>
        <source>Saved. Type to replace it</source>
        <translation>Salvo. Digite para substituir</translation>
    </message>
    <message>
        <source>This was changed or removed elsewhere while you edited it.</source>
        <translation>Isto foi alterado ou removido em outro lugar enquanto você editava.</translation>
    </message>
    <message>
        <source>This was changed to “%1” elsewhere while you edited it.</source>
        <translation>Isto foi alterado para “%1” em outro lugar enquanto você editava.</translation>
    </message>
    <message>
        <source>This file is not a picture.</source>
        <translation>Este arquivo não é uma imagem.</translation>
    </message>
    <message>
        <source>The runtime is out of reach.</source>
        <translation>O runtime está inacessível.</translation>
    </message>
    <message>
        <source>Image: </source>
        <translation>Imagem: </translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>The conversation as it was is in the archive.</source>
        <translation>A conversa foi arquivada como estava.</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer.</source>
        <translation>%1 não é um arquivo deste computador.</translation>
    </message>
    <message>
        <source>%1 was not attached. A message takes %2 files, of %3 MiB together.</source>
        <translation>%1 não foi anexado. Uma mensagem aceita %2 arquivos, com %3 MiB no total.</translation>
    </message>
    <message>
        <source>Messages imported: %L1</source>
        <translation>Mensagens importadas: %L1</translation>
    </message>
    <message>
        <source>The file changed around its secrets, so the masks here may stand for other ones now. Copy what you typed, and use the file’s version.</source>
        <translation>O arquivo mudou perto dos segredos, então as máscaras aqui podem agora representar outros. Copie o que você digitou e use a versão do arquivo.</translation>
    </message>
    <message>
        <source>Not saved. Fix the mistakes above first.</source>
        <translation>Não foi salvo. Corrija primeiro os erros acima.</translation>
    </message>
    <message>
        <source>The sign-in %1 has ended. Sign in again.</source>
        <translation>O login %1 expirou. Faça login de novo.</translation>
    </message>
    <message>
        <source>The provider has asked %1 to wait. Try again in %2 s.</source>
        <translation>O provedor pediu que %1 aguarde. Tente de novo em %2 s.</translation>
    </message>
    <message>
        <source>The request was stopped.</source>
        <translation>A solicitação foi interrompida.</translation>
    </message>
    <message>
        <source>The provider refused the sign-in %1. Try again, and if that fails too, sign in again.</source>
        <translation>O provedor recusou o login %1. Tente de novo e, se falhar outra vez, refaça o login.</translation>
    </message>
    <message>
        <source>Sign in with OpenRouter</source>
        <translation>Entrar com o OpenRouter</translation>
    </message>
    <message>
        <source>Continue with ChatGPT</source>
        <translation>Continuar com o ChatGPT</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>%1 does not accept this sign-in. Sign in again.</source>
        <translation>%1 não aceita este login. Faça login de novo.</translation>
    </message>
    <message>
        <source>%1 gave no answer about the sign-in. Check your connection.</source>
        <translation>%1 não respondeu sobre o login. Verifique sua conexão.</translation>
    </message>
    <message>
        <source>%1 gave no token (%2). Try again later.</source>
        <translation>%1 não forneceu um token (%2). Tente mais tarde.</translation>
    </message>
    <message>
        <source>The sign-in service sent no token. Try again later.</source>
        <translation>O serviço de login não enviou um token. Tente mais tarde.</translation>
    </message>
    <message>
        <source>%1 is damaged. Repair it, or move it away and sign in again.</source>
        <translation>%1 está danificado. Repare-o, ou mova-o para outro lugar e faça login de novo.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Wheelhouse.</source>
        <translation>Você pode fechar esta página e voltar ao Wheelhouse.</translation>
    </message>
    <message>
        <source>Wheelhouse is not waiting for this sign-in.</source>
        <translation>O Wheelhouse não está aguardando este login.</translation>
    </message>
    <message>
        <source>The browser did not come back in time. Sign in again.</source>
        <translation>O navegador não retornou a tempo. Faça login de novo.</translation>
    </message>
    <message>
        <source>No port could be opened for the browser: %1</source>
        <translation>Não foi possível abrir uma porta para o navegador: %1</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>O login foi cancelado.</translation>
    </message>
    <message>
        <source>The sign-in was not allowed (%1). Try again, or use an API key.</source>
        <translation>O login não foi autorizado (%1). Tente de novo ou use uma chave de API.</translation>
    </message>
    <message>
        <source>OpenAI did not register Wheelhouse for this profile. Sign in again under another profile name.</source>
        <translation>A OpenAI não registrou o Wheelhouse para este perfil. Faça login de novo com outro nome de perfil.</translation>
    </message>
    <message>
        <source>The answer belongs to another sign-in. Sign in again.</source>
        <translation>A resposta pertence a outro login. Faça login de novo.</translation>
    </message>
    <message>
        <source>Wheelhouse was not allowed to use your ChatGPT plan. Sign in again and allow that, or use an API key.</source>
        <translation>O Wheelhouse não foi autorizado a usar seu plano do ChatGPT. Faça login de novo e autorize, ou use uma chave de API.</translation>
    </message>
    <message>
        <source>The profile %1 could not be used, so this turn goes on with %2. %3</source>
        <translation>Não foi possível usar o perfil %1, então este turno continua com %2. %3</translation>
    </message>
    <message>
        <source>This turn waits for %1, then goes on. %2</source>
        <translation>Este turno aguarda %1 e depois continua. %2</translation>
    </message>
    <message>
        <source>%1 could not answer, so this turn goes on with %2. %3</source>
        <translation>%1 não conseguiu responder, então este turno continua com %2. %3</translation>
    </message>
    <message>
        <source>The first model</source>
        <translation>O primeiro modelo</translation>
    </message>
    <message>
        <source>The model made the same %1 call %2 times in a row, so it was stopped. Tell it what to do differently, or choose a stronger model.</source>
        <translation>O modelo fez a mesma chamada de %1 %2 vezes seguidas e por isso foi parado. Diga a ele o que fazer de diferente ou escolha um modelo mais capaz.</translation>
    </message>
    <message>
        <source>The model has made %1 tool calls in this turn. If it is on the right track, retry to let it go on.</source>
        <translation>O modelo fez %1 chamadas de ferramenta neste turno. Se ele está no caminho certo, use Repetir para que continue.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a session key. Use a name, or agent:&lt;agent&gt;:&lt;name&gt;, of at most %2 characters.</source>
        <translation>&quot;%1&quot; não é uma chave de sessão. Use um nome, ou agent:&lt;agente&gt;:&lt;nome&gt;, com no máximo %2 caracteres.</translation>
    </message>
    <message>
        <source>There is no session &quot;%1&quot;.</source>
        <translation>Não existe a sessão &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This session&apos;s folder, %1, no longer exists. Put it back, or start a new session.</source>
        <translation>A pasta desta sessão, %1, não existe mais. Restaure-a ou inicie uma nova sessão.</translation>
    </message>
    <message>
        <source>Summarizing was stopped.</source>
        <translation>O resumo foi interrompido.</translation>
    </message>
    <message>
        <source>The model wrote no summary. Try again, or choose another model.</source>
        <translation>O modelo não escreveu um resumo. Tente de novo ou escolha outro modelo.</translation>
    </message>
    <message>
        <source>Ground rules</source>
        <translation>Regras básicas</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personalidade</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Folder and date</source>
        <translation>Pasta e data</translation>
    </message>
    <message>
        <source>Wheelhouse stopped during this turn. Retry to go on from here.</source>
        <translation>O Wheelhouse parou durante este turno. Use Repetir para continuar daqui.</translation>
    </message>
    <message>
        <source>This idempotency key belongs to another message. Use a new one for each.</source>
        <translation>Esta chave de idempotência pertence a outra mensagem. Use uma nova para cada uma.</translation>
    </message>
    <message>
        <source>%1 messages already wait in this session. Let it catch up, or stop it.</source>
        <translation>Já há %1 mensagens aguardando nesta sessão. Espere a fila andar ou pare a sessão.</translation>
    </message>
    <message>
        <source>restart the gateway</source>
        <translation>reiniciar o gateway</translation>
    </message>
    <message>
        <source>Read the config again and reopen the port</source>
        <translation>Reler a configuração e reabrir a porta</translation>
    </message>
    <message>
        <source>disconnects every client and node</source>
        <translation>desconecta todos os clientes e nós</translation>
    </message>
    <message>
        <source>change the config</source>
        <translation>alterar a configuração</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>settings decide what agents may do</source>
        <translation>as configurações decidem o que os agentes podem fazer</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping. Try again in a moment.</source>
        <translation>O Wheelhouse está parando. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Programador</translation>
    </message>
    <message>
        <source>Reads and changes code, and runs builds and tests.</source>
        <translation>Lê e altera código, e executa compilações e testes.</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>Pesquisador</translation>
    </message>
    <message>
        <source>Reads sources and writes up what they say. Runs no commands.</source>
        <translation>Lê fontes e relata o que elas dizem. Não executa comandos.</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Somente leitura</translation>
    </message>
    <message>
        <source>Reads files and explains them. Changes nothing and runs nothing.</source>
        <translation>Lê arquivos e os explica. Não altera nem executa nada.</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Assistente</translation>
    </message>
    <message>
        <source>Helps with anything, with all the usual tools.</source>
        <translation>Ajuda em qualquer coisa, com todas as ferramentas habituais.</translation>
    </message>
    <message>
        <source>The last agent stays. Add another one first.</source>
        <translation>O último agente não pode ser excluído. Adicione outro primeiro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id. Use up to %2 letters, digits, - and _, such as &quot;%3&quot;.</source>
        <translation>&quot;%1&quot; não pode ser um ID. Use até %2 letras, dígitos, - e _, como &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>There is an agent &quot;%1&quot; already. Choose another id.</source>
        <translation>Já existe um agente &quot;%1&quot;. Escolha outro ID.</translation>
    </message>
    <message>
        <source>Give the agent a name.</source>
        <translation>Dê um nome ao agente.</translation>
    </message>
    <message>
        <source>There is no template &quot;%1&quot;. Use one of: %2.</source>
        <translation>Não existe o modelo predefinido &quot;%1&quot;. Use um destes: %2.</translation>
    </message>
    <message>
        <source>Name a model as provider/model.</source>
        <translation>Indique um modelo como provedor/modelo.</translation>
    </message>
    <message>
        <source>Deleting an agent never deletes its files. Leave out &quot;deleteFiles&quot;.</source>
        <translation>Excluir um agente nunca exclui os arquivos dele. Omita &quot;deleteFiles&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a bootstrap file. Use one of: %2.</source>
        <translation>&quot;%1&quot; não é um arquivo de inicialização. Use um destes: %2.</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the workspace, so the model is not given it. Put a file in its place.</source>
        <translation>%1 é um link que leva para fora do espaço de trabalho, por isso não é enviado ao modelo. Coloque um arquivo no lugar.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, and editing it here would damage it. Convert it first.</source>
        <translation>%1 não é texto UTF-8, e editá-lo aqui o danificaria. Converta-o primeiro.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Load it again, then repeat the change.</source>
        <translation>%1 mudou desde que foi lido. Carregue-o de novo e repita a alteração.</translation>
    </message>
    <message>
        <source>A bootstrap file may hold at most 1 MiB. Shorten it.</source>
        <translation>Um arquivo de inicialização pode ter no máximo 1 MiB. Encurte-o.</translation>
    </message>
    <message>
        <source>Only a command can be edited, and it is then allowed once.</source>
        <translation>Só um comando pode ser editado, e então ele é permitido uma vez.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for a secret, and an edit would run with those words in its place. Replace them, or allow the command unedited.</source>
        <translation>&quot;%1&quot; representa um segredo, e uma edição seria executada com essas palavras no lugar dele. Substitua-as ou permita o comando sem editar.</translation>
    </message>
    <message>
        <source>The edited command may not run: %1.</source>
        <translation>O comando editado não pode ser executado: %1.</translation>
    </message>
    <message>
        <source>The decision is allow-once, allow-session, allow-timed, allow-always or deny.</source>
        <translation>A decisão é allow-once, allow-session, allow-timed, allow-always ou deny.</translation>
    </message>
    <message>
        <source>The edited command is empty.</source>
        <translation>O comando editado está vazio.</translation>
    </message>
    <message>
        <source>Another backup is being made. Wait for it.</source>
        <translation>Outro backup está em andamento. Aguarde.</translation>
    </message>
    <message>
        <source>use a site in the browser</source>
        <translation>usar um site no navegador</translation>
    </message>
    <message>
        <source>can click and fill in forms there</source>
        <translation>pode clicar e preencher formulários nele</translation>
    </message>
    <message>
        <source>run a script in a web page</source>
        <translation>executar um script em uma página web</translation>
    </message>
    <message>
        <source>a script can send data to any site</source>
        <translation>um script pode enviar dados a qualquer site</translation>
    </message>
    <message>
        <source>This canvas item is not a chart.</source>
        <translation>Este item do canvas não é um gráfico.</translation>
    </message>
    <message>
        <source>A live page needs a running window or gateway.</source>
        <translation>Uma página ao vivo precisa de uma janela ou de um gateway em execução.</translation>
    </message>
    <message>
        <source>Only diagrams and pages are shown as pictures.</source>
        <translation>Só diagramas e páginas são mostrados como imagens.</translation>
    </message>
    <message>
        <source>The theme must be light or dark.</source>
        <translation>O tema deve ser light ou dark.</translation>
    </message>
    <message>
        <source>This item can be exported only as: %1.</source>
        <translation>Este item só pode ser exportado como: %1.</translation>
    </message>
    <message>
        <source>This table is too large for a PNG. Export it as SVG or CSV.</source>
        <translation>Esta tabela é grande demais para um PNG. Exporte-a como SVG ou CSV.</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Negar</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Parear</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir uma vez</translation>
    </message>
    <message>
        <source>Allow in this session</source>
        <translation>Permitir nesta sessão</translation>
    </message>
    <message>
        <source>run a command</source>
        <translation>executar um comando</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>usar %1</translation>
    </message>
    <message>
        <source>It is too long to show here. Review it in Wheelhouse.</source>
        <translation>É longo demais para mostrar aqui. Revise no Wheelhouse.</translation>
    </message>
    <message>
        <source>Allowed by %1: %2</source>
        <translation>Permitido por %1: %2</translation>
    </message>
    <message>
        <source>Denied by %1: %2</source>
        <translation>Negado por %1: %2</translation>
    </message>
    <message>
        <source>No longer waiting: %1</source>
        <translation>Não está mais aguardando: %1</translation>
    </message>
    <message>
        <source>This waits for the owner&apos;s approval.</source>
        <translation>Isto aguarda a aprovação do proprietário.</translation>
    </message>
    <message>
        <source>Only the owner can answer requests.</source>
        <translation>Só o proprietário pode responder a solicitações.</translation>
    </message>
    <message>
        <source>End the command with one of: %1.</source>
        <translation>Termine o comando com uma destas opções: %1.</translation>
    </message>
    <message>
        <source>This request no longer waits: it was answered, stopped or has expired.</source>
        <translation>Esta solicitação não está mais pendente: foi respondida, interrompida ou expirou.</translation>
    </message>
    <message>
        <source>There is no channel &quot;%1&quot;. Use one of: %2.</source>
        <translation>Não existe o canal &quot;%1&quot;. Use um destes: %2.</translation>
    </message>
    <message>
        <source>%1 is not set up. Set channels.%2.%3, or use the Channels panel.</source>
        <translation>%1 não está configurado. Defina channels.%2.%3 ou use o painel Canais.</translation>
    </message>
    <message>
        <source>The idempotency key is empty.</source>
        <translation>A chave de idempotência está vazia.</translation>
    </message>
    <message>
        <source>The attachment&apos;s content must be Base64.</source>
        <translation>O conteúdo do anexo deve estar em Base64.</translation>
    </message>
    <message>
        <source>The file %1 could not be sent. %2</source>
        <translation>Não foi possível enviar o arquivo %1. %2</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>With the file %1</source>
        <translation>Com o arquivo %1</translation>
    </message>
    <message>
        <source>send a message</source>
        <translation>enviar uma mensagem</translation>
    </message>
    <message>
        <source>a message cannot be taken back</source>
        <translation>não é possível desfazer o envio de uma mensagem</translation>
    </message>
    <message>
        <source>%1 is missing. Install Wheelhouse again.</source>
        <translation>Falta %1. Reinstale o Wheelhouse.</translation>
    </message>
    <message>
        <source>Its packages could not be installed. %1</source>
        <translation>Não foi possível instalar os pacotes. %1</translation>
    </message>
    <message>
        <source>Its files are damaged. Delete %1 and reconnect.</source>
        <translation>Os arquivos estão danificados. Exclua %1 e reconecte.</translation>
    </message>
    <message>
        <source>This channel needs Node.js %1 or later, with npm. Install it, or name the program in plugins.node, and reconnect.</source>
        <translation>Este canal precisa do Node.js %1 ou posterior, com npm. Instale-o, ou indique o programa em plugins.node, e reconecte.</translation>
    </message>
    <message>
        <source>The plugin&apos;s answer to “receive” has no list of messages.</source>
        <translation>A resposta do plugin a “receive” não tem uma lista de mensagens.</translation>
    </message>
    <message>
        <source>The plugin gave a message that lacks its “id”, “chat” or “from”.</source>
        <translation>O plugin entregou uma mensagem sem “id”, “chat” ou “from”.</translation>
    </message>
    <message>
        <source>There is no channel named %1. Install a channel plugin with that id, or remove it from the settings.</source>
        <translation>Não existe um canal chamado %1. Instale um plugin de canal com esse ID ou remova-o das configurações.</translation>
    </message>
    <message>
        <source>Have Node.js %1 or later installed, with npm. The channel&apos;s first use downloads its packages.</source>
        <translation>Tenha instalado o Node.js %1 ou posterior, com npm. O canal baixa seus pacotes no primeiro uso.</translation>
    </message>
    <message>
        <source>Take a phone with a number just for the agent. It answers everyone who writes to that number, if only with a pairing code.</source>
        <translation>Use um celular com um número só para o agente. Ele responde a todos que escreverem para esse número, nem que seja com um código de pareamento.</translation>
    </message>
    <message>
        <source>Turn the channel on. Then open Linked devices in WhatsApp on that phone, and scan the code that appears here.</source>
        <translation>Ative o canal. Depois abra Dispositivos conectados no WhatsApp desse celular e escaneie o código que aparecer aqui.</translation>
    </message>
    <message>
        <source>This uses Baileys, an unofficial client. That breaks WhatsApp&apos;s terms, and WhatsApp may ban the number. Do not link one that you cannot afford to lose.</source>
        <translation>Isto usa o Baileys, um cliente não oficial. Isso viola os termos do WhatsApp, que pode banir o número. Não vincule um número que você não pode perder.</translation>
    </message>
    <message>
        <source>Create a custom app at open.feishu.cn/app and add the Bot feature. For Lark, also set channels.feishu.domain to “lark”.</source>
        <translation>Crie um app personalizado em open.feishu.cn/app e adicione o recurso Bot. Para o Lark, defina também channels.feishu.domain como “lark”.</translation>
    </message>
    <message>
        <source>Grant it im:message, im:message.p2p_msg:readonly, im:message.group_at_msg:readonly and im:resource, and publish it.</source>
        <translation>Conceda a ele im:message, im:message.p2p_msg:readonly, im:message.group_at_msg:readonly e im:resource, e publique-o.</translation>
    </message>
    <message>
        <source>Copy its app ID and app secret here, and turn the channel on.</source>
        <translation>Copie para cá o ID e o segredo do app e ative o canal.</translation>
    </message>
    <message>
        <source>Under Events, choose the persistent connection, add im.message.receive_v1, and publish again.</source>
        <translation>Em Events, escolha a conexão persistente, adicione im.message.receive_v1 e publique de novo.</translation>
    </message>
    <message>
        <source>App ID</source>
        <translation>ID do app</translation>
    </message>
    <message>
        <source>App secret</source>
        <translation>Segredo do app</translation>
    </message>
    <message>
        <source>Create an internal app at open-dev.dingtalk.com, and add a robot that receives messages in Stream mode.</source>
        <translation>Crie um app interno em open-dev.dingtalk.com e adicione um robô que receba mensagens no modo Stream.</translation>
    </message>
    <message>
        <source>Grant it qyapi_robot_sendmsg, and publish it.</source>
        <translation>Conceda a ele qyapi_robot_sendmsg e publique-o.</translation>
    </message>
    <message>
        <source>Copy its client ID and client secret here.</source>
        <translation>Copie para cá o ID e o segredo do cliente.</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>ID do cliente</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Segredo do cliente</translation>
    </message>
    <message>
        <source>Enable this plugin and fill in its settings, in the Plugins panel.</source>
        <translation>Ative este plugin e preencha as configurações dele no painel Plugins.</translation>
    </message>
    <message>
        <source>Only the owner can use this command.</source>
        <translation>Só o proprietário pode usar este comando.</translation>
    </message>
    <message>
        <source>The files of a message may have %1 MiB together.</source>
        <translation>Os arquivos de uma mensagem podem somar até %1 MiB.</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>The session %1 has the owner&apos;s rights, so no chat may use it. Delete it.</source>
        <translation>A sessão %1 tem os direitos do proprietário, por isso nenhuma conversa pode usá-la. Exclua-a.</translation>
    </message>
    <message>
        <source>The answer was interrupted. Send your message again.</source>
        <translation>A resposta foi interrompida. Envie sua mensagem de novo.</translation>
    </message>
    <message>
        <source>The assistant could not answer. Try again later, or tell its owner.</source>
        <translation>O assistente não conseguiu responder. Tente mais tarde ou avise o proprietário.</translation>
    </message>
    <message>
        <source>Nobody with the id %1 is paired on %2.</source>
        <translation>Ninguém com o ID %1 está pareado em %2.</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (ID %2)</translation>
    </message>
    <message>
        <source>anybody can choose any name, so compare the code with the one they got</source>
        <translation>qualquer pessoa pode escolher qualquer nome, então compare o código com o que ela recebeu</translation>
    </message>
    <message>
        <source>they could talk to your agent, but approve nothing</source>
        <translation>ela poderia falar com seu agente, mas não aprovar nada</translation>
    </message>
    <message>
        <source>pair a new person</source>
        <translation>parear uma nova pessoa</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>This assistant does not know you yet. Give its owner this code within an hour: `%1`</source>
        <translation>Este assistente ainda não conhece você. Informe este código ao proprietário em até uma hora: `%1`</translation>
    </message>
    <message>
        <source>The owner approves it in Wheelhouse, or with:</source>
        <translation>O proprietário aprova no Wheelhouse ou com:</translation>
    </message>
    <message>
        <source>Nobody waits with the code %1. A code lasts an hour; the next message gets a new one.</source>
        <translation>Ninguém aguarda com o código %1. Um código dura uma hora; a próxima mensagem gera outro.</translation>
    </message>
    <message>
        <source>You are paired. Send your message again.</source>
        <translation>Pareamento concluído. Envie sua mensagem de novo.</translation>
    </message>
    <message>
        <source>No channel is on. Set one up in the Channels panel.</source>
        <translation>Nenhum canal está ativado. Configure um no painel Canais.</translation>
    </message>
    <message>
        <source>The target is on %1, and not on %2.</source>
        <translation>O destino está em %1, e não em %2.</translation>
    </message>
    <message>
        <source>%1 is not on. Set it up in the Channels panel.</source>
        <translation>%1 não está ativado. Configure-o no painel Canais.</translation>
    </message>
    <message>
        <source>No owner is known. Add your user id to channels.%1.owners.</source>
        <translation>Nenhum proprietário é conhecido. Adicione seu ID de usuário a channels.%1.owners.</translation>
    </message>
    <message>
        <source>It is unclear who &quot;%1&quot; is. Write it as %2:&lt;id&gt;.</source>
        <translation>Não está claro quem é &quot;%1&quot;. Escreva como %2:&lt;id&gt;.</translation>
    </message>
    <message>
        <source>A message may have %L1 characters. Send more as a file.</source>
        <translation>Uma mensagem pode ter até %L1 caracteres. Para mais que isso, envie um arquivo.</translation>
    </message>
    <message>
        <source>%1 takes no files from a bot.</source>
        <translation>%1 não aceita arquivos de um bot.</translation>
    </message>
    <message>
        <source>%1 (fork)</source>
        <translation>%1 (ramificação)</translation>
    </message>
    <message>
        <source>A turn is under way. Stop it, or wait for its end.</source>
        <translation>Há um turno em andamento. Pare-o ou espere terminar.</translation>
    </message>
    <message>
        <source>There is no message of yours at that place.</source>
        <translation>Não há mensagem sua nessa posição.</translation>
    </message>
    <message>
        <source>No model is chosen.</source>
        <translation>Nenhum modelo escolhido.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>Reasoning: %1</source>
        <translation>Raciocínio: %1</translation>
    </message>
    <message>
        <source>the agent&apos;s default</source>
        <translation>o padrão do agente</translation>
    </message>
    <message>
        <source>Started afresh. The earlier conversation is in the archive.</source>
        <translation>Nova conversa iniciada. A anterior foi arquivada.</translation>
    </message>
    <message>
        <source>This session is new already.</source>
        <translation>Esta sessão já é nova.</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>Nada está em execução.</translation>
    </message>
    <message>
        <source>Not sent: %1</source>
        <translation>Não enviado: %1</translation>
    </message>
    <message>
        <source>%1 is idle.</source>
        <translation>%1 está ocioso.</translation>
    </message>
    <message>
        <source>%1 waits for an approval.</source>
        <translation>%1 aguarda uma aprovação.</translation>
    </message>
    <message>
        <source>%1 is working.</source>
        <translation>%1 está trabalhando.</translation>
    </message>
    <message>
        <source>Messages: %L1</source>
        <translation>Mensagens: %L1</translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out</source>
        <translation>Tokens: %L1 de entrada, %L2 de saída</translation>
    </message>
    <message>
        <source>The earlier messages are now a summary for the model.</source>
        <translation>As mensagens anteriores agora são um resumo para o modelo.</translation>
    </message>
    <message>
        <source>There is nothing to compact yet.</source>
        <translation>Ainda não há nada para compactar.</translation>
    </message>
    <message>
        <source>Start afresh, and archive this conversation</source>
        <translation>Recomeçar e arquivar esta conversa</translation>
    </message>
    <message>
        <source>Stop the turn and its commands</source>
        <translation>Parar o turno e seus comandos</translation>
    </message>
    <message>
        <source>Show the model, the state and the tokens used</source>
        <translation>Mostrar o modelo, o estado e os tokens usados</translation>
    </message>
    <message>
        <source>Show or set the model: provider/model, or default</source>
        <translation>Mostrar ou definir o modelo: provedor/modelo ou default</translation>
    </message>
    <message>
        <source>Show or set the reasoning level: off, low, medium, high, or default</source>
        <translation>Mostrar ou definir o nível de raciocínio: off, low, medium, high ou default</translation>
    </message>
    <message>
        <source>Summarize the earlier messages, to make room</source>
        <translation>Resumir as mensagens anteriores, para abrir espaço</translation>
    </message>
    <message>
        <source>There is no such command.</source>
        <translation>Esse comando não existe.</translation>
    </message>
    <message>
        <source>The format is markdown or jsonl.</source>
        <translation>O formato é markdown ou jsonl.</translation>
    </message>
    <message>
        <source>The export is larger than %1 MiB. Make it on the computer that keeps the session.</source>
        <translation>A exportação passa de %1 MiB. Faça-a no computador que guarda a sessão.</translation>
    </message>
    <message>
        <source>A transcript may have %1 MiB and %L2 lines. Split it, and import each part.</source>
        <translation>Uma transcrição pode ter até %1 MiB e %L2 linhas. Divida-a e importe cada parte.</translation>
    </message>
    <message>
        <source>The file holds no messages. Choose a JSONL transcript from Wheelhouse or OpenClaw.</source>
        <translation>O arquivo não contém mensagens. Escolha uma transcrição JSONL do Wheelhouse ou do OpenClaw.</translation>
    </message>
    <message>
        <source>A message takes up to %1 attachments.</source>
        <translation>Uma mensagem aceita até %1 anexos.</translation>
    </message>
    <message>
        <source>The content of &quot;%1&quot; must be Base64.</source>
        <translation>O conteúdo de &quot;%1&quot; deve estar em Base64.</translation>
    </message>
    <message>
        <source>The attachments of a message may have %1 MiB together. Put larger files in the workspace.</source>
        <translation>Os anexos de uma mensagem podem somar até %1 MiB. Coloque arquivos maiores no espaço de trabalho.</translation>
    </message>
    <message>
        <source>%1 is a link, so attachments cannot be saved there. Rename it.</source>
        <translation>%1 é um link, por isso não é possível salvar anexos nele. Renomeie-o.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>A mensagem está vazia.</translation>
    </message>
    <message>
        <source>The message is longer than %L1 characters. Save it as a file for the agent to read.</source>
        <translation>A mensagem tem mais de %L1 caracteres. Salve-a como arquivo para o agente ler.</translation>
    </message>
    <message>
        <source>An idempotency key has 1 to %1 characters.</source>
        <translation>Uma chave de idempotência tem de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>Only a turn that failed or was stopped can be retried.</source>
        <translation>Só é possível repetir um turno que falhou ou foi parado.</translation>
    </message>
    <message>
        <source>Wheelhouse stopped before the turn ended.</source>
        <translation>O Wheelhouse parou antes do fim do turno.</translation>
    </message>
    <message>
        <source>There is no such turn. Its session may have been deleted.</source>
        <translation>Esse turno não existe. A sessão dele pode ter sido excluída.</translation>
    </message>
    <message>
        <source>Give the path as text or as a list of keys.</source>
        <translation>Informe o caminho como texto ou como lista de chaves.</translation>
    </message>
    <message>
        <source>The config does not set %1.</source>
        <translation>A configuração não define %1.</translation>
    </message>
    <message>
        <source>One change may hold at most %1 edits.</source>
        <translation>Uma alteração pode ter no máximo %1 edições.</translation>
    </message>
    <message>
        <source>&quot;raw&quot; must hold a JSON5 object.</source>
        <translation>&quot;raw&quot; deve conter um objeto JSON5.</translation>
    </message>
    <message>
        <source>This version belongs to another config file.</source>
        <translation>Esta versão pertence a outro arquivo de configuração.</translation>
    </message>
    <message>
        <source>%1 is not one of the config&apos;s files.</source>
        <translation>%1 não é um dos arquivos da configuração.</translation>
    </message>
    <message>
        <source>The only mode is force. A due job runs by itself.</source>
        <translation>O único modo é force. Uma tarefa é executada sozinha quando chega a hora.</translation>
    </message>
    <message>
        <source>Results go to %1</source>
        <translation>Os resultados vão para %1</translation>
    </message>
    <message>
        <source>look at its jobs</source>
        <translation>ver as próprias tarefas</translation>
    </message>
    <message>
        <source>Once: %1</source>
        <translation>Uma vez: %1</translation>
    </message>
    <message>
        <source>schedule a job</source>
        <translation>agendar uma tarefa</translation>
    </message>
    <message>
        <source>runs while you are away, with this session&apos;s rights</source>
        <translation>é executada na sua ausência, com os direitos desta sessão</translation>
    </message>
    <message>
        <source>pause a job</source>
        <translation>pausar uma tarefa</translation>
    </message>
    <message>
        <source>resume a job</source>
        <translation>retomar uma tarefa</translation>
    </message>
    <message>
        <source>remove a job</source>
        <translation>remover uma tarefa</translation>
    </message>
    <message>
        <source>run a job now</source>
        <translation>executar uma tarefa agora</translation>
    </message>
    <message>
        <source>
[The rest was cut off.]</source>
        <translation>
[O resto foi cortado.]</translation>
    </message>
    <message>
        <source>Its session was deleted.</source>
        <translation>A sessão dela foi excluída.</translation>
    </message>
    <message numerus="yes">
        <source>It took over %n seconds.</source>
        <translation>
            <numerusform>Levou mais de %n segundo.</numerusform>
            <numerusform>Levou mais de %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Foi parada.</translation>
    </message>
    <message>
        <source>The command ended with status %1.</source>
        <translation>O comando terminou com o status %1.</translation>
    </message>
    <message>
        <source>The command did not finish.</source>
        <translation>O comando não terminou.</translation>
    </message>
    <message>
        <source>The workflow was cancelled.</source>
        <translation>O workflow foi cancelado.</translation>
    </message>
    <message>
        <source>The session was busy until the job was stopped.</source>
        <translation>A sessão ficou ocupada até a tarefa ser parada.</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>Este dispositivo</translation>
    </message>
    <message>
        <source>This device has no token for that role.</source>
        <translation>Este dispositivo não tem token para essa função.</translation>
    </message>
    <message>
        <source>A new token can have fewer scopes, but not more.</source>
        <translation>Um novo token pode ter menos escopos, mas não mais.</translation>
    </message>
    <message>
        <source>No device &quot;%1&quot; is paired.</source>
        <translation>Nenhum dispositivo &quot;%1&quot; está pareado.</translation>
    </message>
    <message>
        <source>No pairing request &quot;%1&quot; waits. Have the device connect again.</source>
        <translation>Não há solicitação de pareamento &quot;%1&quot; pendente. Conecte o dispositivo de novo.</translation>
    </message>
    <message>
        <source>Too many devices wait to be paired. Try again in five minutes.</source>
        <translation>Há dispositivos demais aguardando pareamento. Tente de novo em cinco minutos.</translation>
    </message>
    <message>
        <source>Until this is fixed, the agents concerned do nothing unasked.</source>
        <translation>Até isto ser corrigido, os agentes afetados não fazem nada sem perguntar.</translation>
    </message>
    <message>
        <source>No mistakes in %1.</source>
        <translation>Nenhum erro em %1.</translation>
    </message>
    <message>
        <source>It has no model.</source>
        <translation>Não tem modelo.</translation>
    </message>
    <message>
        <source>Its model &quot;%1&quot; names no provider.</source>
        <translation>O modelo &quot;%1&quot; não indica um provedor.</translation>
    </message>
    <message>
        <source>Choose one in the Model panel, or run: wheelhouse onboard</source>
        <translation>Escolha um no painel Modelo ou execute: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Provider %1</source>
        <translation>Provedor %1</translation>
    </message>
    <message>
        <source>Its address and key are set under %1.</source>
        <translation>O endereço e a chave são definidos em %1.</translation>
    </message>
    <message>
        <source>It answers, and offers the models in use.</source>
        <translation>Responde e oferece os modelos em uso.</translation>
    </message>
    <message>
        <source>It answers, but does not list %1.</source>
        <translation>Responde, mas não lista %1.</translation>
    </message>
    <message>
        <source>Check the spelling, or choose another model in the Agents panel.</source>
        <translation>Confira a grafia ou escolha outro modelo no painel Agentes.</translation>
    </message>
    <message>
        <source>Found at %1.</source>
        <translation>Encontrado em %1.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, run: sudo apt install %1</source>
        <translation>No Debian ou no Ubuntu, execute: sudo apt install %1</translation>
    </message>
    <message>
        <source>Sandbox of %1</source>
        <translation>Sandbox de %1</translation>
    </message>
    <message>
        <source>Until this is fixed, its sandboxed commands are refused.</source>
        <translation>Até isto ser corrigido, os comandos dele no sandbox são recusados.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Fix this before you turn an agent&apos;s sandbox on.</source>
        <translation>Corrija isto antes de ativar o sandbox de um agente.</translation>
    </message>
    <message>
        <source>A trial command ran in it.</source>
        <translation>Um comando de teste foi executado nele.</translation>
    </message>
    <message>
        <source>Not found, so secrets stay in a private file and not in the keyring.</source>
        <translation>Não encontrado, então os segredos ficam em um arquivo privado, e não no chaveiro.</translation>
    </message>
    <message>
        <source>There is no session bus, so secrets stay in a private file and not in the keyring.</source>
        <translation>Não há barramento de sessão, então os segredos ficam em um arquivo privado, e não no chaveiro.</translation>
    </message>
    <message>
        <source>To use the keyring, start Wheelhouse from a desktop session.</source>
        <translation>Para usar o chaveiro, inicie o Wheelhouse em uma sessão de desktop.</translation>
    </message>
    <message>
        <source>The browser tool, Mermaid diagrams and pictures of HTML cannot work.</source>
        <translation>A ferramenta de navegador, os diagramas Mermaid e as imagens de HTML não funcionam.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 inicia.</translation>
    </message>
    <message>
        <source>Not found, so agents cannot search in files.</source>
        <translation>Não encontrado, então os agentes não podem buscar em arquivos.</translation>
    </message>
    <message>
        <source>The tour has no model to write a summary.</source>
        <translation>O tour não tem um modelo para escrever o resumo.</translation>
    </message>
    <message>
        <source>A turn is under way. Wait for it, or stop it.</source>
        <translation>Há um turno em andamento. Espere terminar ou pare-o.</translation>
    </message>
    <message>
        <source>Agents are paused. Resume them first.</source>
        <translation>Os agentes estão pausados. Retome-os primeiro.</translation>
    </message>
    <message>
        <source>%1 has spent its budget: %2. Raise it in the Usage panel.</source>
        <translation>%1 esgotou o orçamento: %2. Aumente-o no painel Uso.</translation>
    </message>
    <message>
        <source>Give the skill&apos;s folder as an absolute path.</source>
        <translation>Informe a pasta da skill como caminho absoluto.</translation>
    </message>
    <message>
        <source>This idempotency key belongs to another call. Use a new one for each.</source>
        <translation>Esta chave de idempotência pertence a outra chamada. Use uma nova para cada uma.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>um número</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>um array</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>um objeto</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>uma string</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>Falta &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; deve ser %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its params (%2).</source>
        <translation>&quot;%1&quot; não é um dos parâmetros (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, 0 or more.</source>
        <translation>&quot;%1&quot; deve ser um número inteiro, 0 ou maior.</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>Não existe o método &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is for clients of the role &quot;%2&quot;.</source>
        <translation>%1 é para clientes com a função &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>There is no profile %1. “wheelhouse auth list” names them.</source>
        <translation>Não existe o perfil %1. “wheelhouse auth list” lista os perfis.</translation>
    </message>
    <message>
        <source>No sign-in is waiting for this. Start one again.</source>
        <translation>Nenhum login está aguardando isto. Inicie outro.</translation>
    </message>
    <message>
        <source>It was saved for %1, which is no longer the provider’s address.</source>
        <translation>Foi salvo para %1, que não é mais o endereço do provedor.</translation>
    </message>
    <message>
        <source>There is no provider “%1”. Add it under models.providers first.</source>
        <translation>Não existe o provedor “%1”. Adicione-o primeiro em models.providers.</translation>
    </message>
    <message>
        <source>Name the profile with one word other than “default”, such as “work”.</source>
        <translation>Dê ao perfil um nome de uma palavra, diferente de “default”, como “trabalho”.</translation>
    </message>
    <message>
        <source>That is not an API key. Copy and enter it again.</source>
        <translation>Isso não é uma chave de API. Copie-a e informe de novo.</translation>
    </message>
    <message>
        <source>%1 is the key in the config or the environment. Remove it there.</source>
        <translation>%1 é a chave da configuração ou do ambiente. Remova-a lá.</translation>
    </message>
    <message>
        <source>%1 offers no sign-in here. Add an API key, or give models.providers.%1.oauth the https addresses of your own sign-in service.</source>
        <translation>%1 não oferece login aqui. Adicione uma chave de API ou informe em models.providers.%1.oauth os endereços https do seu próprio serviço de login.</translation>
    </message>
    <message>
        <source>Name a suggested model, or a file on the hub as owner/repository/file.gguf.</source>
        <translation>Indique um modelo sugerido ou um arquivo do hub como dono/repositório/arquivo.gguf.</translation>
    </message>
    <message>
        <source>There is a local model named %1 already. Remove it first.</source>
        <translation>Já existe um modelo local chamado %1. Remova-o primeiro.</translation>
    </message>
    <message>
        <source>%1 is being downloaded. Pause that first.</source>
        <translation>%1 está sendo baixado. Pause o download primeiro.</translation>
    </message>
    <message>
        <source>There is no local model named %1.</source>
        <translation>Não existe um modelo local chamado %1.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Não foi possível excluir %1.</translation>
    </message>
    <message>
        <source>the capture leaves this computer</source>
        <translation>a captura sai deste computador</translation>
    </message>
    <message>
        <source>tell the gateway %1 which programs are here</source>
        <translation>informar ao gateway %1 quais programas há aqui</translation>
    </message>
    <message>
        <source>show a notification from the gateway %1</source>
        <translation>mostrar uma notificação do gateway %1</translation>
    </message>
    <message>
        <source>open a picture from the gateway %1</source>
        <translation>abrir uma imagem do gateway %1</translation>
    </message>
    <message>
        <source>show this screen to the gateway %1</source>
        <translation>mostrar esta tela ao gateway %1</translation>
    </message>
    <message>
        <source>One picture of the whole screen</source>
        <translation>Uma imagem da tela inteira</translation>
    </message>
    <message>
        <source>take a photo for the gateway %1</source>
        <translation>tirar uma foto para o gateway %1</translation>
    </message>
    <message>
        <source>One photo with this computer&apos;s camera</source>
        <translation>Uma foto com a câmera deste computador</translation>
    </message>
    <message>
        <source>record sound for the gateway %1</source>
        <translation>gravar áudio para o gateway %1</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds from this computer&apos;s microphone</source>
        <translation>
            <numerusform>%n segundo do microfone deste computador</numerusform>
            <numerusform>%n segundos do microfone deste computador</numerusform>
        </translation>
    </message>
    <message>
        <source>The node %1 says: %2</source>
        <translation>O nó %1 diz: %2</translation>
    </message>
    <message>
        <source>The answer of the node %1 is not JSON.</source>
        <translation>A resposta do nó %1 não é JSON.</translation>
    </message>
    <message>
        <source>The node %1 disconnected before it answered. The command may have run in part or in full, and was not sent again. Check before repeating it.</source>
        <translation>O nó %1 se desconectou antes de responder. O comando pode ter sido executado em parte ou por inteiro e não foi reenviado. Verifique antes de repeti-lo.</translation>
    </message>
    <message>
        <source>The node %1 did not answer in time, and was told to stop.</source>
        <translation>O nó %1 não respondeu a tempo e recebeu ordem de parar.</translation>
    </message>
    <message>
        <source>Stopped. The node %1 was told to stop too.</source>
        <translation>Parado. O nó %1 também recebeu ordem de parar.</translation>
    </message>
    <message>
        <source>on the node %1</source>
        <translation>no nó %1</translation>
    </message>
    <message>
        <source>run a command on the node %1</source>
        <translation>executar um comando no nó %1</translation>
    </message>
    <message>
        <source>runs on another computer</source>
        <translation>é executado em outro computador</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Não existe o comando &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A command with this id is under way.</source>
        <translation>Há um comando com este ID em andamento.</translation>
    </message>
    <message>
        <source>%1 commands are under way. Wait for one to end.</source>
        <translation>Há %1 comandos em andamento. Espere um terminar.</translation>
    </message>
    <message>
        <source>For the gateway %1</source>
        <translation>Para o gateway %1</translation>
    </message>
    <message>
        <source>send a command to the node %1</source>
        <translation>enviar um comando ao nó %1</translation>
    </message>
    <message>
        <source>This command</source>
        <translation>Este comando</translation>
    </message>
    <message>
        <source>Say which node to remove, by its name or id.</source>
        <translation>Informe qual nó remover, pelo nome ou ID.</translation>
    </message>
    <message>
        <source>The node %1 is not connected. Start it on its computer.</source>
        <translation>O nó %1 não está conectado. Inicie-o no computador dele.</translation>
    </message>
    <message>
        <source>The node %1 does not offer %2. It offers: %3.</source>
        <translation>O nó %1 não oferece %2. Ele oferece: %3.</translation>
    </message>
    <message>
        <source>%1 is not approved for the node %2. Approve it on the Nodes panel, or with: wheelhouse nodes approve</source>
        <translation>%1 não está aprovado para o nó %2. Aprove-o no painel Nós ou com: wheelhouse nodes approve</translation>
    </message>
    <message>
        <source>No node is paired. See: wheelhouse node run --help</source>
        <translation>Nenhum nó está pareado. Veja: wheelhouse node run --help</translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;. The nodes are: %2.</source>
        <translation>Não existe o nó &quot;%1&quot;. Os nós são: %2.</translation>
    </message>
    <message>
        <source>Say which node, by its name or id: %1.</source>
        <translation>Informe qual nó, pelo nome ou ID: %1.</translation>
    </message>
    <message>
        <source>No request &quot;%1&quot; waits. Have the node connect again.</source>
        <translation>Não há solicitação &quot;%1&quot; pendente. Conecte o nó de novo.</translation>
    </message>
    <message>
        <source>look for programs on the node %1</source>
        <translation>procurar programas no nó %1</translation>
    </message>
    <message>
        <source>show a notification on the node %1</source>
        <translation>mostrar uma notificação no nó %1</translation>
    </message>
    <message>
        <source>show a canvas item on the node %1</source>
        <translation>mostrar um item do canvas no nó %1</translation>
    </message>
    <message>
        <source>use the browser of the node %1</source>
        <translation>usar o navegador do nó %1</translation>
    </message>
    <message>
        <source>see the screen of the node %1</source>
        <translation>ver a tela do nó %1</translation>
    </message>
    <message>
        <source>take a photo with the node %1</source>
        <translation>tirar uma foto com o nó %1</translation>
    </message>
    <message>
        <source>record sound with the node %1</source>
        <translation>gravar áudio com o nó %1</translation>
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
        <translation>listar os nós</translation>
    </message>
    <message>
        <source>Other users can open %1</source>
        <translation>Outros usuários podem abrir %1</translation>
    </message>
    <message>
        <source>Make it private to you.</source>
        <translation>Restrinja o acesso a você.</translation>
    </message>
    <message>
        <source>Other users can change %1</source>
        <translation>Outros usuários podem alterar %1</translation>
    </message>
    <message>
        <source>Whoever can change the config can give an agent any right.</source>
        <translation>Quem pode alterar a configuração pode dar qualquer direito a um agente.</translation>
    </message>
    <message>
        <source>Move the config to a folder of your own.</source>
        <translation>Mova a configuração para uma pasta sua.</translation>
    </message>
    <message>
        <source>Let only you write to it.</source>
        <translation>Deixe a gravação só para você.</translation>
    </message>
    <message>
        <source>It holds your conversations and what tools returned.</source>
        <translation>Contém suas conversas e o que as ferramentas retornaram.</translation>
    </message>
    <message>
        <source>It holds your saved keys.</source>
        <translation>Contém suas chaves salvas.</translation>
    </message>
    <message>
        <source>It holds your sign-ins.</source>
        <translation>Contém seus logins.</translation>
    </message>
    <message>
        <source>Whoever has this token can control your agents.</source>
        <translation>Quem tiver este token pode controlar seus agentes.</translation>
    </message>
    <message>
        <source>%1 is written out in the config</source>
        <translation>%1 está em texto aberto na configuração</translation>
    </message>
    <message>
        <source>Other users can read %1, so consider replacing the secret.</source>
        <translation>Outros usuários podem ler %1, então considere trocar o segredo.</translation>
    </message>
    <message>
        <source>It goes wherever %1 is copied or shared.</source>
        <translation>Ele vai junto sempre que %1 é copiado ou compartilhado.</translation>
    </message>
    <message>
        <source>Refer to a variable in its place.</source>
        <translation>Use uma referência a uma variável no lugar.</translation>
    </message>
    <message>
        <source>Move it to the secret store.</source>
        <translation>Mova-o para o cofre de segredos.</translation>
    </message>
    <message>
        <source>It holds the secret for %1.</source>
        <translation>Contém o segredo de %1.</translation>
    </message>
    <message>
        <source>The gateway&apos;s token is short</source>
        <translation>O token do gateway é curto</translation>
    </message>
    <message>
        <source>It has fewer than %1 characters, and whoever guesses it can control your agents.</source>
        <translation>Ele tem menos de %1 caracteres, e quem o adivinhar pode controlar seus agentes.</translation>
    </message>
    <message>
        <source>Remove it, so that a random one is made. Clients then need the new token.</source>
        <translation>Remova-o para que um aleatório seja gerado. Os clientes precisarão do novo token.</translation>
    </message>
    <message>
        <source>The key for %1 travels unencrypted</source>
        <translation>A chave de %1 trafega sem criptografia</translation>
    </message>
    <message>
        <source>Conversations with %1 travel unencrypted</source>
        <translation>As conversas com %1 trafegam sem criptografia</translation>
    </message>
    <message>
        <source>Anyone on the way to %1 can read plain HTTP, and change the replies.</source>
        <translation>Qualquer um no caminho até %1 pode ler HTTP simples e alterar as respostas.</translation>
    </message>
    <message>
        <source>Use an https address, or a tunnel to this computer.</source>
        <translation>Use um endereço https ou um túnel até este computador.</translation>
    </message>
    <message>
        <source>%1 runs commands without asking</source>
        <translation>%1 executa comandos sem perguntar</translation>
    </message>
    <message>
        <source>Its exec security is &quot;full&quot;. Any text that it reads can make it run anything that no rule denies.</source>
        <translation>A segurança de exec dele é &quot;full&quot;. Qualquer texto que ele leia pode levá-lo a executar tudo o que nenhuma regra negue.</translation>
    </message>
    <message>
        <source>Ask about commands that no rule allows.</source>
        <translation>Pergunte sobre os comandos que nenhuma regra permite.</translation>
    </message>
    <message>
        <source>Give the agent a folder of its own in the Agents panel.</source>
        <translation>Dê ao agente uma pasta própria no painel Agentes.</translation>
    </message>
    <message>
        <source>The workspace of %1 holds your whole home folder</source>
        <translation>O espaço de trabalho de %1 contém toda a sua pasta pessoal</translation>
    </message>
    <message>
        <source>It may read and change files in %1 without asking.</source>
        <translation>Ele pode ler e alterar arquivos em %1 sem perguntar.</translation>
    </message>
    <message>
        <source>The workspace of %1 holds Wheelhouse&apos;s own files</source>
        <translation>O espaço de trabalho de %1 contém arquivos do próprio Wheelhouse</translation>
    </message>
    <message>
        <source>The config or the state lies in %1, where an allowed program can reach it without naming it.</source>
        <translation>A configuração ou o estado fica em %1, onde um programa permitido pode acessá-lo sem citá-lo.</translation>
    </message>
    <message>
        <source>The rule “%1” allows any code</source>
        <translation>A regra “%1” permite qualquer código</translation>
    </message>
    <message>
        <source>It stands in %1. Its wildcard lets the agent choose what runs, which gets round every other rule.</source>
        <translation>Local: %1. O curinga dela deixa o agente escolher o que é executado, o que contorna todas as outras regras.</translation>
    </message>
    <message>
        <source>Remove the rule, and allow exact commands in its place.</source>
        <translation>Remova a regra e permita comandos exatos no lugar.</translation>
    </message>
    <message>
        <source>the saved rules of %1</source>
        <translation>as regras salvas de %1</translation>
    </message>
    <message>
        <source>The config file is not in force</source>
        <translation>O arquivo de configuração não está em vigor</translation>
    </message>
    <message>
        <source>Correct the file, then audit again.</source>
        <translation>Corrija o arquivo e audite de novo.</translation>
    </message>
    <message>
        <source>A permission setting has a mistake</source>
        <translation>Há um erro em uma configuração de permissão</translation>
    </message>
    <message>
        <source>Correct it in the config. Until then, nothing runs unasked.</source>
        <translation>Corrija-o na configuração. Até lá, nada é executado sem perguntar.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>Secrets lie in %1</source>
        <translation>Há segredos em %1</translation>
    </message>
    <message>
        <source>An agent may read these without asking: %1</source>
        <translation>Um agente pode ler estes sem perguntar: %1</translation>
    </message>
    <message>
        <source>Move the keys out of the workspace.</source>
        <translation>Tire as chaves do espaço de trabalho.</translation>
    </message>
    <message>
        <source>Links lead out of %1</source>
        <translation>Há links que levam para fora de %1</translation>
    </message>
    <message>
        <source>File tools ask before they follow these, but an allowed program does not: %1</source>
        <translation>As ferramentas de arquivo perguntam antes de segui-los, mas um programa permitido não: %1</translation>
    </message>
    <message>
        <source>Remove those that you did not make.</source>
        <translation>Remova os que você não criou.</translation>
    </message>
    <message>
        <source>Only part of %1 was checked</source>
        <translation>Só parte de %1 foi verificada</translation>
    </message>
    <message>
        <source>The audit stops after %L1 entries or 64 MiB.</source>
        <translation>A auditoria para após %L1 entradas ou 64 MiB.</translation>
    </message>
    <message>
        <source>Give the agent a smaller folder, or check the rest yourself.</source>
        <translation>Dê ao agente uma pasta menor ou verifique o resto por conta própria.</translation>
    </message>
    <message>
        <source>Remove the rule “%1” for %2</source>
        <translation>Remover a regra “%1” para %2</translation>
    </message>
    <message>
        <source>Ask about “%1” for %2</source>
        <translation>Perguntar sobre “%1” para %2</translation>
    </message>
    <message>
        <source>Allow “%1” for %2</source>
        <translation>Permitir “%1” para %2</translation>
    </message>
    <message>
        <source>Deny “%1” for %2</source>
        <translation>Negar “%1” para %2</translation>
    </message>
    <message>
        <source>A rule may have at most %1 characters.</source>
        <translation>Uma regra pode ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A rule is one command of fixed words, such as git log *. Write a rule for each command, without variables or redirections.</source>
        <translation>Uma regra é um único comando de palavras fixas, como git log *. Escreva uma regra para cada comando, sem variáveis nem redirecionamentos.</translation>
    </message>
    <message>
        <source>A change cannot have this &quot;%1&quot;. Its fields are texts: %2.</source>
        <translation>Uma alteração não pode ter este &quot;%1&quot;. Seus campos são textos: %2.</translation>
    </message>
    <message>
        <source>A draft holds at most %1 changes. Save it, then go on.</source>
        <translation>Um rascunho comporta no máximo %1 alterações. Salve-o e continue.</translation>
    </message>
    <message>
        <source>The config has no agent named &quot;%1&quot;.</source>
        <translation>A configuração não tem um agente chamado &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of change.</source>
        <translation>&quot;%1&quot; não é um tipo de alteração.</translation>
    </message>
    <message>
        <source>The decision must be allow, ask or deny.</source>
        <translation>A decisão deve ser allow, ask ou deny.</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. Use one of: %2.</source>
        <translation>Não existe a ferramenta &quot;%1&quot;. Use uma destas: %2.</translation>
    </message>
    <message>
        <source>all agents</source>
        <translation>todos os agentes</translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would now run</source>
        <translation>
            <numerusform>%n chamada que pediu aprovação agora seria executada</numerusform>
            <numerusform>%n chamadas que pediram aprovação agora seriam executadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now run</source>
        <translation>
            <numerusform>%n chamada negada agora seria executada</numerusform>
            <numerusform>%n chamadas negadas agora seriam executadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now ask</source>
        <translation>
            <numerusform>%n chamada negada agora pediria aprovação</numerusform>
            <numerusform>%n chamadas negadas agora pediriam aprovação</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would now ask</source>
        <translation>
            <numerusform>%n chamada executada agora pediria aprovação</numerusform>
            <numerusform>%n chamadas executadas agora pediriam aprovação</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would be denied</source>
        <translation>
            <numerusform>%n chamada executada seria negada</numerusform>
            <numerusform>%n chamadas executadas seriam negadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would be denied</source>
        <translation>
            <numerusform>%n chamada que pediu aprovação seria negada</numerusform>
            <numerusform>%n chamadas que pediram aprovação seriam negadas</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tool profile &quot;%1&quot;.</source>
        <translation>Não existe o perfil de ferramentas &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is built in. Copy it, and change the copy.</source>
        <translation>O perfil &quot;%1&quot; é integrado. Copie-o e altere a cópia.</translation>
    </message>
    <message>
        <source>Give the profile a name of up to 40 letters, digits, spaces and dashes.</source>
        <translation>Dê ao perfil um nome de até 40 letras, dígitos, espaços e hifens.</translation>
    </message>
    <message>
        <source>There is a profile &quot;%1&quot; already. Choose another name.</source>
        <translation>Já existe um perfil &quot;%1&quot;. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Create the profile %1</source>
        <translation>Criar o perfil %1</translation>
    </message>
    <message>
        <source>Rename the profile %1 to %2</source>
        <translation>Renomear o perfil %1 para %2</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is what limits the tools of %2. Choose another profile there first.</source>
        <translation>O perfil &quot;%1&quot; é o que limita as ferramentas de %2. Escolha outro perfil lá primeiro.</translation>
    </message>
    <message>
        <source>Delete the profile %1</source>
        <translation>Excluir o perfil %1</translation>
    </message>
    <message>
        <source>Name no profile for %1</source>
        <translation>Não usar perfil para %1</translation>
    </message>
    <message>
        <source>Use the profile %1 for %2</source>
        <translation>Usar o perfil %1 para %2</translation>
    </message>
    <message>
        <source>Add %1 to the profile %2</source>
        <translation>Adicionar %1 ao perfil %2</translation>
    </message>
    <message>
        <source>Take %1 out of the profile %2</source>
        <translation>Retirar %1 do perfil %2</translation>
    </message>
    <message>
        <source>A profile only lists tools, and listing %1 means “%2”. Set “%3” for an agent or for all agents.</source>
        <translation>Um perfil só lista ferramentas, e listar %1 significa “%2”. Defina “%3” para um agente ou para todos.</translation>
    </message>
    <message>
        <source>%1 comes with write_file, which can do all that it can. Take write_file out first.</source>
        <translation>%1 vem com write_file, que pode fazer tudo o que ela faz. Retire write_file primeiro.</translation>
    </message>
    <message>
        <source>The mode of %1 could not be changed: %2. Ask its owner to.</source>
        <translation>Não foi possível alterar o modo de %1: %2. Peça isso ao dono.</translation>
    </message>
    <message>
        <source>No finding with a ready fix has the id &quot;%1&quot;. Audit again to see those that there are.</source>
        <translation>Nenhuma ocorrência com correção pronta tem o ID &quot;%1&quot;. Audite de novo para ver as que existem.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2</source>
        <translation>&quot;%1&quot; em %2</translation>
    </message>
    <message>
        <source>%1 stays at “%2”, because %3 holds for all agents and the stricter setting wins. Change that first.</source>
        <translation>%1 continua em “%2”, porque %3 vale para todos os agentes e a configuração mais restrita prevalece. Altere isso primeiro.</translation>
    </message>
    <message>
        <source>%1 stays at “%2”, because of %3. Change that in the config first.</source>
        <translation>%1 continua em “%2”, por causa de %3. Altere isso primeiro na configuração.</translation>
    </message>
    <message>
        <source>Ask about %1 for %2</source>
        <translation>Perguntar sobre %1 para %2</translation>
    </message>
    <message>
        <source>Allow %1 for %2</source>
        <translation>Permitir %1 para %2</translation>
    </message>
    <message>
        <source>Deny %1 for %2</source>
        <translation>Negar %1 para %2</translation>
    </message>
    <message>
        <source>%1 went missing. Install it again.</source>
        <translation>%1 desapareceu. Instale de novo.</translation>
    </message>
    <message>
        <source>That download is no longer kept. Start the installation again.</source>
        <translation>Esse download não está mais guardado. Reinicie a instalação.</translation>
    </message>
    <message>
        <source>Wheelhouse did not install %1, so it leaves its files alone. Disable it, or delete %2.</source>
        <translation>O Wheelhouse não instalou %1, por isso não mexe nos arquivos dele. Desative-o ou exclua %2.</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check its permissions.</source>
        <translation>Não foi possível excluir %1. Verifique as permissões.</translation>
    </message>
    <message>
        <source>The files of %1 have changed since you looked. Look at it again.</source>
        <translation>Os arquivos de %1 mudaram desde que você os examinou. Examine de novo.</translation>
    </message>
    <message>
        <source>Make at most %1 edits at a time.</source>
        <translation>Faça no máximo %1 edições por vez.</translation>
    </message>
    <message>
        <source>Give each edit a path.</source>
        <translation>Informe um caminho para cada edição.</translation>
    </message>
    <message>
        <source>An MCP server has no settings of its own. Change mcp.servers.%1 in the config.</source>
        <translation>Um servidor MCP não tem configurações próprias. Altere mcp.servers.%1 na configuração.</translation>
    </message>
    <message>
        <source>Give the server an id that no plugin has yet.</source>
        <translation>Dê ao servidor um ID que nenhum plugin use ainda.</translation>
    </message>
    <message>
        <source>Give the server either a command or an address.</source>
        <translation>Informe um comando ou um endereço para o servidor.</translation>
    </message>
    <message>
        <source>The plugin has no file &quot;%1&quot;.</source>
        <translation>O plugin não tem o arquivo &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Give either a command or a tool to check.</source>
        <translation>Informe um comando ou uma ferramenta para verificar.</translation>
    </message>
    <message>
        <source>No request with the id %1 is waiting.</source>
        <translation>Não há solicitação pendente com o ID %1.</translation>
    </message>
    <message>
        <source>Only a command can be previewed.</source>
        <translation>Só comandos têm prévia.</translation>
    </message>
    <message>
        <source>Too many previews are running. Try again when one has ended.</source>
        <translation>Há prévias demais em execução. Tente de novo quando uma terminar.</translation>
    </message>
    <message>
        <source>That session belongs to another agent.</source>
        <translation>Essa sessão pertence a outro agente.</translation>
    </message>
    <message>
        <source>A new entry has only a pattern: the words of one command, such as git log *.</source>
        <translation>Uma nova entrada só tem um padrão: as palavras de um comando, como git log *.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Leave it out.</source>
        <translation>Não é possível alterar %1. Omita-o.</translation>
    </message>
    <message>
        <source>Change at most %1 entries at once.</source>
        <translation>Altere no máximo %1 entradas por vez.</translation>
    </message>
    <message>
        <source>A rule denies “%1”, or asks about it. Remove that rule first.</source>
        <translation>Uma regra nega “%1” ou pergunta sobre ele. Remova essa regra primeiro.</translation>
    </message>
    <message>
        <source>The policy has changed. Call exec.approvals.get, and try again.</source>
        <translation>A política mudou. Chame exec.approvals.get e tente de novo.</translation>
    </message>
    <message>
        <source>&quot;file&quot; must have version 1.</source>
        <translation>&quot;file&quot; deve ter a versão 1.</translation>
    </message>
    <message>
        <source>a client asks, and would run this itself</source>
        <translation>um cliente pede, e ele mesmo executaria isto</translation>
    </message>
    <message>
        <source>A command has 1 to %L1 characters.</source>
        <translation>Um comando tem de 1 a %L1 caracteres.</translation>
    </message>
    <message>
        <source>%1 needs the scope %2, which this client lacks. A command that an agent started can only read.</source>
        <translation>%1 exige o escopo %2, que este cliente não tem. Um comando iniciado por um agente só pode ler.</translation>
    </message>
    <message>
        <source>The origin is owner or channel.</source>
        <translation>A origem é owner ou channel.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 não é uma pasta.</translation>
    </message>
    <message>
        <source>The permission mode is read-only, guarded, workspace or null. For more rights than the agent has, change its permissions.</source>
        <translation>O modo de permissão é read-only, guarded, workspace ou null. Para mais direitos do que o agente tem, altere as permissões dele.</translation>
    </message>
    <message>
        <source>Loosening a permission mode needs operator.admin.</source>
        <translation>Afrouxar um modo de permissão exige operator.admin.</translation>
    </message>
    <message>
        <source>A session cannot be deleted without its messages.</source>
        <translation>Uma sessão não pode ser excluída sem suas mensagens.</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Cannot create %1. Is the disk full?</source>
        <translation>Não foi possível criar %1. O disco está cheio?</translation>
    </message>
    <message>
        <source>Show me around.</source>
        <translation>Mostre-me como funciona.</translation>
    </message>
    <message>
        <source>A reasoning level is off, minimal, low, medium, high, xhigh, max or adaptive.</source>
        <translation>O nível de raciocínio é off, minimal, low, medium, high, xhigh, max ou adaptive.</translation>
    </message>
    <message>
        <source>Other server</source>
        <translation>Outro servidor</translation>
    </message>
    <message>
        <source>Set care to careful, balanced or trusting.</source>
        <translation>Defina care como careful, balanced ou trusting.</translation>
    </message>
    <message>
        <source>Choose a provider and one of its models.</source>
        <translation>Escolha um provedor e um dos modelos dele.</translation>
    </message>
    <message>
        <source>There is no such skill. Take one from the list.</source>
        <translation>Essa skill não existe. Escolha uma da lista.</translation>
    </message>
    <message>
        <source>read another session</source>
        <translation>ler outra sessão</translation>
    </message>
    <message>
        <source>learns what was said there</source>
        <translation>fica sabendo o que foi dito nela</translation>
    </message>
    <message>
        <source>start a sub-agent</source>
        <translation>iniciar um subagente</translation>
    </message>
    <message>
        <source>send a message to %1</source>
        <translation>enviar uma mensagem para %1</translation>
    </message>
    <message>
        <source>that session acts with its own rights</source>
        <translation>essa sessão age com os próprios direitos</translation>
    </message>
    <message>
        <source>Wheelhouse stopped before the sub-agents ended.</source>
        <translation>O Wheelhouse parou antes de os subagentes terminarem.</translation>
    </message>
    <message>
        <source>No whole output is kept for this call.</source>
        <translation>A saída completa desta chamada não foi guardada.</translation>
    </message>
    <message>
        <source>what happens on another machine</source>
        <translation>o que acontece em outra máquina</translation>
    </message>
    <message>
        <source>onConflict takes: ask, keep or overwrite.</source>
        <translation>onConflict aceita: ask, keep ou overwrite.</translation>
    </message>
    <message>
        <source>paths takes 1 to %1 paths. Leave it out for the whole turn.</source>
        <translation>paths aceita de 1 a %1 caminhos. Omita-o para o turno inteiro.</translation>
    </message>
    <message>
        <source>Ask for 1 to %L1 days, and write dates as YYYY-MM-DD.</source>
        <translation>Peça de 1 a %L1 dias e escreva as datas como AAAA-MM-DD.</translation>
    </message>
    <message>
        <source>read a web page</source>
        <translation>ler uma página web</translation>
    </message>
    <message>
        <source>the site sees the whole address</source>
        <translation>o site vê o endereço completo</translation>
    </message>
    <message>
        <source>search the web</source>
        <translation>buscar na web</translation>
    </message>
    <message>
        <source>A workflow&apos;s name has up to 60 letters, digits, - and _.</source>
        <translation>O nome de um workflow tem até 60 letras, dígitos, - e _.</translation>
    </message>
    <message>
        <source>There is no saved workflow &quot;%1&quot;. Save one in Automations, or give a file or a pipeline.</source>
        <translation>Não há um workflow salvo &quot;%1&quot;. Salve um em Automações ou informe um arquivo ou um pipeline.</translation>
    </message>
    <message>
        <source>There is no saved workflow &quot;%1&quot;. There are: %2.</source>
        <translation>Não há um workflow salvo &quot;%1&quot;. Os existentes são: %2.</translation>
    </message>
    <message>
        <source>There is already a workflow &quot;%1&quot;. Choose another name.</source>
        <translation>Já existe um workflow &quot;%1&quot;. Escolha outro nome.</translation>
    </message>
    <message>
        <source>The workflow is larger than %1 KiB. Split it up.</source>
        <translation>O workflow passa de %1 KiB. Divida-o.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>Não é possível excluir &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Não existe o arquivo %1.</translation>
    </message>
    <message>
        <source>ask a model</source>
        <translation>consultar um modelo</translation>
    </message>
    <message>
        <source>To run another workflow, use a step with &quot;workflow&quot;.</source>
        <translation>Para executar outro workflow, use uma etapa com &quot;workflow&quot;.</translation>
    </message>
    <message>
        <source>Give your answer in Automations, or with: wheelhouse workflow resume</source>
        <translation>Responda em Automações ou com: wheelhouse workflow resume</translation>
    </message>
    <message>
        <source>Allowing it here answers: %1</source>
        <translation>Permitir aqui responde: %1</translation>
    </message>
    <message>
        <source>get an answer for a workflow</source>
        <translation>obter uma resposta para um workflow</translation>
    </message>
    <message>
        <source>continue a workflow</source>
        <translation>continuar um workflow</translation>
    </message>
    <message>
        <source>It was not approved.</source>
        <translation>Não foi aprovado.</translation>
    </message>
    <message>
        <source>This gate needs a response in JSON.</source>
        <translation>Este ponto de espera exige uma resposta em JSON.</translation>
    </message>
    <message>
        <source>The response does not fit. %1</source>
        <translation>A resposta não é compatível. %1</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping. The run goes on at its next start.</source>
        <translation>O Wheelhouse está parando. A execução continua na próxima inicialização.</translation>
    </message>
    <message numerus="yes">
        <source>[%n more characters are not shown]</source>
        <translation>
            <numerusform>[mais %n caractere não exibido]</numerusform>
            <numerusform>[mais %n caracteres não exibidos]</numerusform>
        </translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada padrão</translation>
    </message>
    <message>
        <source>The command printed over %1 bytes. Raise maxStdoutBytes.</source>
        <translation>O comando gerou mais de %1 bytes de saída. Aumente maxStdoutBytes.</translation>
    </message>
    <message>
        <source>&quot;wait&quot; takes none, gate or end.</source>
        <translation>&quot;wait&quot; aceita none, gate ou end.</translation>
    </message>
    <message>
        <source>The run took over %1 ms. Raise timeoutMs.</source>
        <translation>A execução levou mais de %1 ms. Aumente timeoutMs.</translation>
    </message>
    <message>
        <source>This gate takes a yes or a no, not a response.</source>
        <translation>Este ponto de espera aceita sim ou não, e não uma resposta livre.</translation>
    </message>
    <message>
        <source>Workflow %1</source>
        <translation>Workflow %1</translation>
    </message>
    <message>
        <source>No workflow waits for this token. See: wheelhouse workflow list</source>
        <translation>Nenhum workflow aguarda este token. Veja: wheelhouse workflow list</translation>
    </message>
    <message>
        <source>Give a saved workflow&apos;s name, a file, or a pipeline of at most %1 KiB.</source>
        <translation>Informe o nome de um workflow salvo, um arquivo ou um pipeline de no máximo %1 KiB.</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object, such as {&quot;city&quot;: &quot;Oslo&quot;}.</source>
        <translation>Os argumentos devem ser um objeto JSON, como {&quot;city&quot;: &quot;Oslo&quot;}.</translation>
    </message>
    <message>
        <source>%1 workflow runs are open. Answer or cancel some first.</source>
        <translation>Há %1 execuções de workflow abertas. Responda ou cancele algumas primeiro.</translation>
    </message>
    <message>
        <source>Say whether to approve, or give a response.</source>
        <translation>Diga se aprova ou dê uma resposta.</translation>
    </message>
    <message>
        <source>There is no workflow run &quot;%1&quot;.</source>
        <translation>Não existe a execução de workflow &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Cannot copy from %1, so nothing was changed: %2. Mend that, then try again.</source>
        <translation>Não foi possível copiar de %1, então nada foi alterado: %2. Corrija isso e tente de novo.</translation>
    </message>
    <message>
        <source>The disk that holds %1 did not take the copy.</source>
        <translation>O disco que contém %1 não aceitou a cópia.</translation>
    </message>
    <message>
        <source>Cannot make %1. Check its folder&apos;s permissions.</source>
        <translation>Não foi possível criar %1. Verifique as permissões da pasta.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Check its free space and permissions.</source>
        <translation>Não foi possível gravar em %1: %2. Verifique o espaço livre e as permissões.</translation>
    </message>
    <message>
        <source>%1 must be a new name in a folder that exists. A backup replaces nothing.</source>
        <translation>%1 deve ser um nome novo em uma pasta existente. Um backup não substitui nada.</translation>
    </message>
    <message>
        <source>Choose a place outside the state folder, %1.</source>
        <translation>Escolha um local fora da pasta de estado, %1.</translation>
    </message>
    <message>
        <source>%1 is no backup. Name a folder that `wheelhouse backup create` made.</source>
        <translation>%1 não é um backup. Indique uma pasta criada por `wheelhouse backup create`.</translation>
    </message>
    <message>
        <source>The backup lacks %1, so nothing was changed. Use another backup.</source>
        <translation>Falta %1 no backup, então nada foi alterado. Use outro backup.</translation>
    </message>
    <message>
        <source>The database is damaged, so no backup was made. Quit Wheelhouse, then run `wheelhouse backup restore FOLDER` or `wheelhouse backup set-aside`.</source>
        <translation>O banco de dados está danificado, então nenhum backup foi feito. Saia do Wheelhouse e execute `wheelhouse backup restore PASTA` ou `wheelhouse backup set-aside`.</translation>
    </message>
    <message>
        <source>The backup&apos;s database is damaged, so nothing was changed. Use another backup.</source>
        <translation>O banco de dados do backup está danificado, então nada foi alterado. Use outro backup.</translation>
    </message>
    <message>
        <source>%1 The restore is not complete: run it again. What it replaced is in %2.</source>
        <translation>%1 A restauração não foi concluída: execute-a de novo. O que ela substituiu está em %2.</translation>
    </message>
    <message>
        <source>There is no database in %1.</source>
        <translation>Não há banco de dados em %1.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 não existe.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 não é um arquivo comum.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 passa do limite de %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Não foi possível ler %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>Invalid JSON at byte %1: %2.</source>
        <translation>JSON inválido no byte %1: %2.</translation>
    </message>
    <message>
        <source>Expected a JSON object.</source>
        <translation>Esperava-se um objeto JSON.</translation>
    </message>
    <message>
        <source>It is a download, and the browser saves no files.</source>
        <translation>É um download, e o navegador não salva arquivos.</translation>
    </message>
    <message>
        <source>Cannot load %1: %2.</source>
        <translation>Não foi possível carregar %1: %2.</translation>
    </message>
    <message>
        <source>The page&apos;s answer is too large or too deeply nested.</source>
        <translation>A resposta da página é grande demais ou tem níveis demais.</translation>
    </message>
    <message>
        <source>This needs Chromium or Google Chrome, and neither was found. Install one (on Debian: sudo apt install chromium), or set browser.executablePath.</source>
        <translation>Isto exige o Chromium ou o Google Chrome, e nenhum foi encontrado. Instale um deles (no Debian: sudo apt install chromium) ou defina browser.executablePath.</translation>
    </message>
    <message>
        <source>browser.executablePath names %1, which is not a program. Correct it, or remove it and install Chromium (on Debian: sudo apt install chromium).</source>
        <translation>browser.executablePath indica %1, que não é um programa. Corrija-o, ou remova-o e instale o Chromium (no Debian: sudo apt install chromium).</translation>
    </message>
    <message>
        <source>Cannot make a folder for Chromium: %1.</source>
        <translation>Não foi possível criar uma pasta para o Chromium: %1.</translation>
    </message>
    <message>
        <source>Chromium ended with code %1. It starts anew when next needed. %2</source>
        <translation>O Chromium terminou com o código %1. Ele reinicia quando for necessário. %2</translation>
    </message>
    <message>
        <source>Chromium was closed.</source>
        <translation>O Chromium foi fechado.</translation>
    </message>
    <message>
        <source>The page crashed or was closed.</source>
        <translation>A página travou ou foi fechada.</translation>
    </message>
    <message>
        <source>The page did not answer in time.</source>
        <translation>A página não respondeu a tempo.</translation>
    </message>
    <message>
        <source>Cannot prepare Chromium&apos;s folder: %1.</source>
        <translation>Não foi possível preparar a pasta do Chromium: %1.</translation>
    </message>
    <message>
        <source>Cannot connect to %1:%2: %3.</source>
        <translation>Não foi possível conectar a %1:%2: %3.</translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation>O nome %1 não foi encontrado.</translation>
    </message>
    <message>
        <source>Cannot open a port for the browser: %1.</source>
        <translation>Não foi possível abrir uma porta para o navegador: %1.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Series %1</source>
        <translation>Série %1</translation>
    </message>
    <message>
        <source>Flowcharts need Graphviz. Install it, as with: sudo apt install graphviz</source>
        <translation>Fluxogramas exigem o Graphviz. Instale-o, por exemplo com: sudo apt install graphviz</translation>
    </message>
    <message>
        <source>Cannot write a temporary file: %1</source>
        <translation>Não foi possível gravar um arquivo temporário: %1</translation>
    </message>
    <message>
        <source>Graphviz cannot draw this. %1</source>
        <translation>O Graphviz não consegue desenhar isto. %1</translation>
    </message>
    <message>
        <source>The picture is too large. Leave out its viewport and margin.</source>
        <translation>A imagem é grande demais. Omita viewport e margin.</translation>
    </message>
    <message>
        <source>This canvas item does not exist. It may have been deleted.</source>
        <translation>Este item do canvas não existe. Pode ter sido excluído.</translation>
    </message>
    <message>
        <source>Version %1 of this canvas item is not kept.</source>
        <translation>A versão %1 deste item do canvas não está guardada.</translation>
    </message>
    <message>
        <source>Only an HTML item has a live page.</source>
        <translation>Só um item HTML tem página ao vivo.</translation>
    </message>
    <message>
        <source>Live pages are off. Turn on canvasHost.enabled.</source>
        <translation>As páginas ao vivo estão desativadas. Ative canvasHost.enabled.</translation>
    </message>
    <message>
        <source>The canvas host cannot use port %1 (%2). Set canvasHost.port to a free one.</source>
        <translation>O servidor do canvas não pode usar a porta %1 (%2). Defina uma porta livre em canvasHost.port.</translation>
    </message>
    <message>
        <source>There is no such page. Open it again from the Canvas panel.</source>
        <translation>Essa página não existe. Abra-a de novo pelo painel Canvas.</translation>
    </message>
    <message>
        <source>A Mermaid diagram can have at most %1 characters. Split it up.</source>
        <translation>Um diagrama Mermaid pode ter no máximo %1 caracteres. Divida-o.</translation>
    </message>
    <message>
        <source>Mermaid cannot draw this. %1</source>
        <translation>O Mermaid não consegue desenhar isto. %1</translation>
    </message>
    <message>
        <source>Create an application at discord.com/developers/applications.</source>
        <translation>Crie um aplicativo em discord.com/developers/applications.</translation>
    </message>
    <message>
        <source>Under Bot, turn on Message Content Intent. Choose Reset Token, and copy the token.</source>
        <translation>Em Bot, ative Message Content Intent. Escolha Reset Token e copie o token.</translation>
    </message>
    <message>
        <source>Under OAuth2, make an address with the scope bot and the permissions View Channels, Send Messages, Send Messages in Threads, Embed Links and Attach Files.</source>
        <translation>Em OAuth2, gere um endereço com o escopo bot e as permissões View Channels, Send Messages, Send Messages in Threads, Embed Links e Attach Files.</translation>
    </message>
    <message>
        <source>Open that address to add the bot to your server, then send the bot a direct message.</source>
        <translation>Abra esse endereço para adicionar o bot ao seu servidor e envie a ele uma mensagem direta.</translation>
    </message>
    <message>
        <source>Bot token</source>
        <translation>Token do bot</translation>
    </message>
    <message>
        <source>The bot may not read messages. In Discord&apos;s Developer Portal, open Bot and turn on Message Content Intent. Then connect again.</source>
        <translation>O bot não pode ler mensagens. No Developer Portal do Discord, abra Bot e ative Message Content Intent. Depois conecte de novo.</translation>
    </message>
    <message>
        <source>Discord refuses this kind of connection (code %1). Update Wheelhouse, or use a bot that is in fewer servers.</source>
        <translation>O Discord recusa este tipo de conexão (código %1). Atualize o Wheelhouse ou use um bot que esteja em menos servidores.</translation>
    </message>
    <message>
        <source>%1 gave no web address for the file.</source>
        <translation>%1 não forneceu um endereço web para o arquivo.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>A conexão com %1 caiu.</translation>
    </message>
    <message>
        <source>Socket Mode is off. Turn it on in the Slack app&apos;s settings, then connect again.</source>
        <translation>O Socket Mode está desativado. Ative-o nas configurações do app do Slack e conecte de novo.</translation>
    </message>
    <message>
        <source>This request no longer waits.</source>
        <translation>Esta solicitação não está mais pendente.</translation>
    </message>
    <message>
        <source>is typing…</source>
        <translation>está digitando…</translation>
    </message>
    <message>
        <source>Create an app at api.slack.com/apps. Turn on Socket Mode, and copy the app token that it makes.</source>
        <translation>Crie um app em api.slack.com/apps. Ative o Socket Mode e copie o token do app que ele gerar.</translation>
    </message>
    <message>
        <source>Under Event Subscriptions, add the bot events message.im, message.mpim, message.channels and message.groups.</source>
        <translation>Em Event Subscriptions, adicione os eventos de bot message.im, message.mpim, message.channels e message.groups.</translation>
    </message>
    <message>
        <source>Under App Home, allow people to send messages from the Messages tab.</source>
        <translation>Em App Home, permita que as pessoas enviem mensagens pela aba Messages.</translation>
    </message>
    <message>
        <source>Install the app to your workspace, and copy the bot token.</source>
        <translation>Instale o app no seu workspace e copie o token do bot.</translation>
    </message>
    <message>
        <source>App token (xapp-…)</source>
        <translation>Token do app (xapp-…)</translation>
    </message>
    <message>
        <source>Bot token (xoxb-…)</source>
        <translation>Token do bot (xoxb-…)</translation>
    </message>
    <message>
        <source>The app lacks the scope %1. Add it and reinstall the app.</source>
        <translation>O app não tem o escopo %1. Adicione-o e reinstale o app.</translation>
    </message>
    <message>
        <source>The bot is not in that channel. Invite it there.</source>
        <translation>O bot não está nesse canal. Convide-o.</translation>
    </message>
    <message>
        <source>Slack does not accept the bot token. Enter the one that starts with xoxb-.</source>
        <translation>O Slack não aceita o token do bot. Informe o que começa com xoxb-.</translation>
    </message>
    <message>
        <source>Slack does not accept the app token. Enter one that starts with xapp- and has the scope connections:write.</source>
        <translation>O Slack não aceita o token do app. Informe um que comece com xapp- e tenha o escopo connections:write.</translation>
    </message>
    <message>
        <source>The file is kept outside Slack. Upload a copy.</source>
        <translation>O arquivo fica fora do Slack. Envie uma cópia.</translation>
    </message>
    <message>
        <source>Another program or a webhook takes this bot&apos;s messages. Stop it, or use a bot of its own.</source>
        <translation>Outro programa ou um webhook recebe as mensagens deste bot. Pare-o ou use um bot exclusivo.</translation>
    </message>
    <message>
        <source>In Telegram, write /newbot to @BotFather and choose a name.</source>
        <translation>No Telegram, envie /newbot para @BotFather e escolha um nome.</translation>
    </message>
    <message>
        <source>Enter the token that it gives you.</source>
        <translation>Informe o token que ele fornecer.</translation>
    </message>
    <message>
        <source>Write to your bot, and approve the code that it answers with.</source>
        <translation>Escreva para o seu bot e aprove o código que ele responder.</translation>
    </message>
    <message>
        <source>This Zalo bot sends its messages to a webhook. Remove the webhook or use another bot, then connect again.</source>
        <translation>Este bot do Zalo envia as mensagens para um webhook. Remova o webhook ou use outro bot e conecte de novo.</translation>
    </message>
    <message>
        <source>Sign in at bot.zaloplatforms.com and create a bot.</source>
        <translation>Faça login em bot.zaloplatforms.com e crie um bot.</translation>
    </message>
    <message>
        <source>Copy the bot&apos;s token, and leave its webhook unset.</source>
        <translation>Copie o token do bot e deixe o webhook em branco.</translation>
    </message>
    <message>
        <source>Send the bot a message in Zalo.</source>
        <translation>Envie uma mensagem ao bot no Zalo.</translation>
    </message>
    <message>
        <source>Wheelhouse stopped while sending this. It may have arrived.</source>
        <translation>O Wheelhouse parou durante o envio. A mensagem pode ter chegado.</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>Não há nada para enviar.</translation>
    </message>
    <message>
        <source>The outbox has no message %1. It may just have been sent.</source>
        <translation>A caixa de saída não tem a mensagem %1. Ela pode ter acabado de ser enviada.</translation>
    </message>
    <message>
        <source>The answer from %1 is too large.</source>
        <translation>A resposta de %1 é grande demais.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the network.</source>
        <translation>Não foi possível acessar %1. Verifique a rede.</translation>
    </message>
    <message>
        <source>The connection to %1 ended without an answer.</source>
        <translation>A conexão com %1 terminou sem resposta.</translation>
    </message>
    <message>
        <source>%1 asks for fewer requests.</source>
        <translation>%1 pede menos solicitações.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 recusou: %2</translation>
    </message>
    <message>
        <source>%1 does not accept the token. Enter a new one.</source>
        <translation>%1 não aceita o token. Informe um novo.</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>%1 não está disponível: %2</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and pair this computer again.</source>
        <translation>%1 está danificado. Exclua-o e pareie este computador de novo.</translation>
    </message>
    <message>
        <source>A gateway&apos;s address looks like wss://HOST:18789.</source>
        <translation>O endereço de um gateway tem a forma wss://HOST:18789.</translation>
    </message>
    <message>
        <source>ws:// would send the token over the network unencrypted. Use wss://, or an SSH tunnel to a port on this computer.</source>
        <translation>ws:// enviaria o token pela rede sem criptografia. Use wss:// ou um túnel SSH para uma porta deste computador.</translation>
    </message>
    <message>
        <source>The gateway at %1 does not answer.</source>
        <translation>O gateway em %1 não responde.</translation>
    </message>
    <message>
        <source>No connection to the gateway at %1: %2.</source>
        <translation>Sem conexão com o gateway em %1: %2.</translation>
    </message>
    <message>
        <source>The gateway&apos;s certificate is not trusted: %1. Its fingerprint is %2. If the gateway&apos;s own status names the same, connect with that fingerprint.</source>
        <translation>O certificado do gateway não é confiável: %1. A impressão digital é %2. Se o status do próprio gateway mostrar a mesma, conecte com essa impressão digital.</translation>
    </message>
    <message>
        <source>The Wheelhouse that this was attached to has stopped. Try again.</source>
        <translation>O Wheelhouse ao qual isto estava conectado parou. Tente de novo.</translation>
    </message>
    <message>
        <source>Another Wheelhouse holds %1 but does not answer. End that process.</source>
        <translation>Outro Wheelhouse está usando %1, mas não responde. Encerre esse processo.</translation>
    </message>
    <message>
        <source>Connected to %1, offering: %2.
New commands wait for approval there: on its Nodes panel, or with wheelhouse nodes approve.</source>
        <translation>Conectado a %1, oferecendo: %2.
Os novos comandos aguardam aprovação lá: no painel Nós ou com wheelhouse nodes approve.</translation>
    </message>
    <message>
        <source>The request to pair was rejected, or has lapsed.</source>
        <translation>A solicitação de pareamento foi rejeitada ou expirou.</translation>
    </message>
    <message>
        <source>The gateway has removed this node, or changed its token. To join again, start the node with the gateway&apos;s token.</source>
        <translation>O gateway removeu este nó ou alterou o token dele. Para voltar, inicie o nó com o token do gateway.</translation>
    </message>
    <message>
        <source>%1 The node keeps trying.</source>
        <translation>%1 O nó continua tentando.</translation>
    </message>
    <message>
        <source>This node does not offer that command.</source>
        <translation>Este nó não oferece esse comando.</translation>
    </message>
    <message>
        <source>cannot be read with certainty as a bash line</source>
        <translation>não pode ser lido com certeza como uma linha de bash</translation>
    </message>
    <message>
        <source>writes to a file</source>
        <translation>grava em um arquivo</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>executa %1</translation>
    </message>
    <message>
        <source>This is not available on an OpenClaw gateway. Use OpenClaw&apos;s own tools.</source>
        <translation>Isto não está disponível em um gateway do OpenClaw. Use as ferramentas do próprio OpenClaw.</translation>
    </message>
    <message>
        <source>OpenClaw is set to ask about every command</source>
        <translation>o OpenClaw está configurado para perguntar sobre todo comando</translation>
    </message>
    <message>
        <source>not on OpenClaw&apos;s allowlist</source>
        <translation>fora da lista de permitidos do OpenClaw</translation>
    </message>
    <message>
        <source>in OpenClaw&apos;s sandbox</source>
        <translation>no sandbox do OpenClaw</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and add the gateways again.</source>
        <translation>%1 está danificado. Exclua-o e adicione os gateways de novo.</translation>
    </message>
    <message>
        <source>Wheelhouse on %1</source>
        <translation>Wheelhouse em %1</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Navegador</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Ativado</translation>
    </message>
    <message>
        <source>Lets agents use a browser of their own. They ask before each new site.</source>
        <translation>Permite que os agentes usem um navegador próprio. Eles perguntam antes de cada site novo.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Chromium or Chrome, if it is not found by itself: a name on PATH, or a path. The canvas draws with it too.</source>
        <translation>O Chromium ou o Chrome, se não for encontrado automaticamente: um nome no PATH ou um caminho. O canvas também o usa para desenhar.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Lets agents run their own JavaScript in a page.</source>
        <translation>Permite que os agentes executem o próprio JavaScript em uma página.</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Tempo limite</translation>
    </message>
    <message>
        <source>How many seconds one action may take.</source>
        <translation>Quantos segundos uma ação pode levar.</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Tempo ocioso</translation>
    </message>
    <message>
        <source>After how many seconds without use the browser closes.</source>
        <translation>Após quantos segundos sem uso o navegador fecha.</translation>
    </message>
    <message>
        <source>Canvas host</source>
        <translation>Servidor do canvas</translation>
    </message>
    <message>
        <source>Live pages</source>
        <translation>Páginas ao vivo</translation>
    </message>
    <message>
        <source>Serves the canvas&apos;s HTML items to a browser on this computer.</source>
        <translation>Serve os itens HTML do canvas a um navegador neste computador.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Opened on loopback when a page is first shown.</source>
        <translation>Aberta no loopback quando uma página é mostrada pela primeira vez.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>False ignores this group.</source>
        <translation>Se desativado, ignora este grupo.</translation>
    </message>
    <message>
        <source>Needs a mention</source>
        <translation>Exige menção</translation>
    </message>
    <message>
        <source>False answers every message, and not only those that mention the bot.</source>
        <translation>Se desativado, responde a todas as mensagens, e não só às que mencionam o bot.</translation>
    </message>
    <message>
        <source>Who may talk</source>
        <translation>Quem pode falar</translation>
    </message>
    <message>
        <source>User ids for this group alone.</source>
        <translation>IDs de usuário só para este grupo.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>A channel that is off never connects.</source>
        <translation>Um canal desativado nunca se conecta.</translation>
    </message>
    <message>
        <source>For Telegram, Slack and Zalo.</source>
        <translation>Para Telegram, Slack e Zalo.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>For Discord.</source>
        <translation>Para o Discord.</translation>
    </message>
    <message>
        <source>App token</source>
        <translation>Token do app</translation>
    </message>
    <message>
        <source>For Slack.</source>
        <translation>Para o Slack.</translation>
    </message>
    <message>
        <source>App id</source>
        <translation>ID do app</translation>
    </message>
    <message>
        <source>For Feishu.</source>
        <translation>Para o Feishu.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domínio</translation>
    </message>
    <message>
        <source>For Feishu: feishu, or lark outside China.</source>
        <translation>Para o Feishu: feishu, ou lark fora da China.</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>ID do cliente</translation>
    </message>
    <message>
        <source>For DingTalk.</source>
        <translation>Para o DingTalk.</translation>
    </message>
    <message>
        <source>API address</source>
        <translation>Endereço da API</translation>
    </message>
    <message>
        <source>Another address for the platform&apos;s API.</source>
        <translation>Outro endereço para a API da plataforma.</translation>
    </message>
    <message>
        <source>Direct messages</source>
        <translation>Mensagens diretas</translation>
    </message>
    <message>
        <source>User ids that need no pairing.</source>
        <translation>IDs de usuário que dispensam pareamento.</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Proprietários</translation>
    </message>
    <message>
        <source>User ids that get approval requests, and may answer them.</source>
        <translation>IDs de usuário que recebem solicitações de aprovação e podem responder a elas.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Who may talk in groups</source>
        <translation>Quem pode falar em grupos</translation>
    </message>
    <message>
        <source>User ids. Without this, those who may write to the bot directly.</source>
        <translation>IDs de usuário. Sem isto, quem pode escrever diretamente para o bot.</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Por grupo</translation>
    </message>
    <message>
        <source>Groups by id, or * for all.</source>
        <translation>Grupos por ID, ou * para todos.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canais</translation>
    </message>
    <message>
        <source>Chat apps by id, such as telegram. The Channels panel sets them up.</source>
        <translation>Apps de chat por ID, como telegram. O painel Canais os configura.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Conversa</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>A person, or a group or channel.</source>
        <translation>Uma pessoa, ou um grupo ou canal.</translation>
    </message>
    <message>
        <source>The person&apos;s or group&apos;s id, or *.</source>
        <translation>O ID da pessoa ou do grupo, ou *.</translation>
    </message>
    <message>
        <source>Messages from</source>
        <translation>Mensagens de</translation>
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
        <translation>O ID de um servidor do Discord.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Funções</translation>
    </message>
    <message>
        <source>Not supported: a route that names any matches nobody.</source>
        <translation>Sem suporte: uma rota que indique alguma não corresponde a ninguém.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>The id of a Slack team.</source>
        <translation>O ID de uma equipe do Slack.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>A channel has one account, so only default and * match.</source>
        <translation>Um canal tem uma só conta, então só default e * correspondem.</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Roteamento</translation>
    </message>
    <message>
        <source>Which agent answers a chat. The narrowest match wins; with none, the default agent does.</source>
        <translation>Qual agente responde a uma conversa. Vale a correspondência mais específica; sem nenhuma, responde o agente padrão.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Rota</translation>
    </message>
    <message>
        <source>The id of the agent that answers.</source>
        <translation>O ID do agente que responde.</translation>
    </message>
    <message>
        <source>Chat sessions</source>
        <translation>Sessões de chat</translation>
    </message>
    <message>
        <source>Long sessions</source>
        <translation>Sessões longas</translation>
    </message>
    <message>
        <source>Summarize ahead</source>
        <translation>Resumir antecipadamente</translation>
    </message>
    <message>
        <source>Summarizes older messages before the context window fills. When off, that waits until the provider refuses a request.</source>
        <translation>Resume as mensagens antigas antes de a janela de contexto encher. Se desativado, isso só ocorre quando o provedor recusa uma solicitação.</translation>
    </message>
    <message>
        <source>Tokens kept whole</source>
        <translation>Tokens mantidos na íntegra</translation>
    </message>
    <message>
        <source>The most tokens of the newest messages that a summary leaves as they are.</source>
        <translation>O máximo de tokens das mensagens mais recentes que um resumo deixa como estão.</translation>
    </message>
    <message>
        <source>The config has changed since it was read. Load it again, then repeat the change.</source>
        <translation>A configuração mudou desde que foi lida. Carregue-a de novo e repita a alteração.</translation>
    </message>
    <message>
        <source>$include takes a file&apos;s path in quotes, or a list of them.</source>
        <translation>$include recebe o caminho de um arquivo entre aspas ou uma lista de caminhos.</translation>
    </message>
    <message>
        <source>%1 lies outside the config&apos;s folder. Move it into %2.</source>
        <translation>%1 está fora da pasta da configuração. Mova-o para %2.</translation>
    </message>
    <message>
        <source>%1 includes itself. Remove this $include.</source>
        <translation>%1 inclui a si mesmo. Remova este $include.</translation>
    </message>
    <message>
        <source>Includes may be nested at most %1 deep.</source>
        <translation>As inclusões podem ter no máximo %1 níveis.</translation>
    </message>
    <message>
        <source>A config may have at most %1 includes and 8 MiB in all.</source>
        <translation>Uma configuração pode ter no máximo %1 inclusões e 8 MiB no total.</translation>
    </message>
    <message>
        <source>Keys may stand beside $include only if the file holds an object.</source>
        <translation>Só pode haver chaves ao lado de $include se o arquivo contiver um objeto.</translation>
    </message>
    <message>
        <source>Name a setting.</source>
        <translation>Indique uma configuração.</translation>
    </message>
    <message>
        <source>Name an item of this list by a number from 0 to %1.</source>
        <translation>Indique um item desta lista por um número de 0 a %1.</translation>
    </message>
    <message>
        <source>This is a plain value, so it has no key &quot;%1&quot;.</source>
        <translation>Este é um valor simples, então não tem a chave &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This value is included in two places. Change it in one of them.</source>
        <translation>Este valor é incluído em dois lugares. Altere-o em um deles.</translation>
    </message>
    <message>
        <source>It is unclear which saved secret a mask in this list stands for. Change or remove its items one at a time, by their numbers.</source>
        <translation>Não está claro qual segredo salvo uma máscara desta lista representa. Altere ou remova os itens um por vez, pelos números.</translation>
    </message>
    <message>
        <source>A path may have at most %1 keys.</source>
        <translation>Um caminho pode ter no máximo %1 chaves.</translation>
    </message>
    <message>
        <source>The config&apos;s history has no version &quot;%1&quot;.</source>
        <translation>O histórico da configuração não tem a versão &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is not a path. Join keys with dots, and write a key that holds a dot as [&quot;a.b&quot;].</source>
        <translation>%1 não é um caminho. Una as chaves com pontos e escreva uma chave que contém ponto como [&quot;a.b&quot;].</translation>
    </message>
    <message>
        <source>The name by which the provider knows the model.</source>
        <translation>O nome pelo qual o provedor conhece o modelo.</translation>
    </message>
    <message>
        <source>The name to show.</source>
        <translation>O nome a exibir.</translation>
    </message>
    <message>
        <source>Context window</source>
        <translation>Janela de contexto</translation>
    </message>
    <message>
        <source>How many tokens the model can read.</source>
        <translation>Quantos tokens o modelo consegue ler.</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>Resposta máxima</translation>
    </message>
    <message>
        <source>The most tokens in one reply.</source>
        <translation>O máximo de tokens em uma resposta.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>What the model takes: text, and image if it can see pictures. Without this, its name decides.</source>
        <translation>O que o modelo aceita: text, e image se ele enxerga imagens. Sem isto, é deduzido do nome.</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Raciocina</translation>
    </message>
    <message>
        <source>Whether the model takes a reasoning level. Without this, its name decides.</source>
        <translation>Se o modelo aceita um nível de raciocínio. Sem isto, é deduzido do nome.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>The protocol that the server speaks. A known vendor needs none.</source>
        <translation>O protocolo que o servidor usa. Dispensável para um fornecedor conhecido.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provedor</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Where the provider&apos;s API starts. A known vendor needs none.</source>
        <translation>Onde começa a API do provedor. Dispensável para um fornecedor conhecido.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Chave de API</translation>
    </message>
    <message>
        <source>Without one, a known vendor&apos;s usual environment variable is read.</source>
        <translation>Sem ela, é lida a variável de ambiente habitual de um fornecedor conhecido.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Cabeçalhos</translation>
    </message>
    <message>
        <source>Further HTTP headers for each request.</source>
        <translation>Cabeçalhos HTTP adicionais para cada solicitação.</translation>
    </message>
    <message>
        <source>How many seconds the provider may stay silent before the request fails.</source>
        <translation>Quantos segundos o provedor pode ficar em silêncio antes de a solicitação falhar.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>What is known about the provider&apos;s models.</source>
        <translation>O que se sabe sobre os modelos do provedor.</translation>
    </message>
    <message>
        <source>The model, as provider/model.</source>
        <translation>O modelo, como provedor/modelo.</translation>
    </message>
    <message>
        <source>Fallbacks</source>
        <translation>Modelos reserva</translation>
    </message>
    <message>
        <source>Models to try in turn when the one before cannot answer.</source>
        <translation>Modelos a tentar, em ordem, quando o anterior não consegue responder.</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Raciocínio</translation>
    </message>
    <message>
        <source>How hard the model thinks before it answers. Without this, its provider decides.</source>
        <translation>Quanto o modelo pensa antes de responder. Sem isto, o provedor decide.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espaço de trabalho</translation>
    </message>
    <message>
        <source>The folder in which the agent works. Without one, it gets a folder of its own.</source>
        <translation>A pasta em que o agente trabalha. Sem ela, ele recebe uma pasta própria.</translation>
    </message>
    <message>
        <source>Longest bootstrap file</source>
        <translation>Limite por arquivo de inicialização</translation>
    </message>
    <message>
        <source>How many characters of one bootstrap file the model sees.</source>
        <translation>Quantos caracteres de um arquivo de inicialização o modelo vê.</translation>
    </message>
    <message>
        <source>All bootstrap files</source>
        <translation>Limite total dos arquivos de inicialização</translation>
    </message>
    <message>
        <source>How many characters of all bootstrap files the model sees.</source>
        <translation>Quantos caracteres de todos os arquivos de inicialização o modelo vê.</translation>
    </message>
    <message>
        <source>The names of the skills that the agent may use. Without this, all.</source>
        <translation>Os nomes das skills que o agente pode usar. Sem isto, todas.</translation>
    </message>
    <message>
        <source>Stands in for a missing name.</source>
        <translation>Usado quando falta o nome.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidade</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Emoji</translation>
    </message>
    <message>
        <source>Shown beside the name.</source>
        <translation>Exibido ao lado do nome.</translation>
    </message>
    <message>
        <source>A few words that tell the agent who it is, such as: a patient tutor.</source>
        <translation>Algumas palavras que dizem ao agente quem ele é, como: um tutor paciente.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skill</translation>
    </message>
    <message>
        <source>No agent is told of a skill that is off.</source>
        <translation>Nenhum agente fica sabendo de uma skill desativada.</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Carregamento</translation>
    </message>
    <message>
        <source>More folders</source>
        <translation>Mais pastas</translation>
    </message>
    <message>
        <source>Further folders to look for skills in.</source>
        <translation>Outras pastas em que procurar skills.</translation>
    </message>
    <message>
        <source>By skill</source>
        <translation>Por skill</translation>
    </message>
    <message>
        <source>Settings of single skills, by name.</source>
        <translation>Configurações de cada skill, por nome.</translation>
    </message>
    <message>
        <source>Default agent</source>
        <translation>Agente padrão</translation>
    </message>
    <message>
        <source>Answers when no agent is named. If none is marked: main, else the first.</source>
        <translation>Responde quando nenhum agente é indicado. Se nenhum estiver marcado: main ou, na falta dele, o primeiro.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>For all agents</source>
        <translation>Para todos os agentes</translation>
    </message>
    <message>
        <source>The agents by id. Without any, there is one called main.</source>
        <translation>Os agentes por ID. Sem nenhum, existe um chamado main.</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Provedores</translation>
    </message>
    <message>
        <source>The services that run models, by id.</source>
        <translation>Os serviços que executam modelos, por ID.</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprovações</translation>
    </message>
    <message>
        <source>Waiting time</source>
        <translation>Tempo de espera</translation>
    </message>
    <message>
        <source>How many seconds a request waits for you before it counts as denied.</source>
        <translation>Quantos segundos uma solicitação aguarda você antes de contar como negada.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light, dark, or as the desktop is set.</source>
        <translation>Claro, escuro ou conforme o sistema.</translation>
    </message>
    <message>
        <source>Scheduled jobs</source>
        <translation>Tarefas agendadas</translation>
    </message>
    <message>
        <source>Run jobs when they are due.</source>
        <translation>Executa as tarefas no horário.</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>Tarefas simultâneas</translation>
    </message>
    <message>
        <source>Further jobs that are due wait for one of these to end.</source>
        <translation>Outras tarefas que chegarem ao horário esperam uma destas terminar.</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Criptografia</translation>
    </message>
    <message>
        <source>Encrypt on this computer too</source>
        <translation>Criptografar também neste computador</translation>
    </message>
    <message>
        <source>Connections from other computers are always encrypted.</source>
        <translation>As conexões de outros computadores são sempre criptografadas.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>A PEM file. Without one, the gateway makes its own.</source>
        <translation>Um arquivo PEM. Sem ele, o gateway cria o próprio.</translation>
    </message>
    <message>
        <source>The certificate&apos;s key, as a PEM file.</source>
        <translation>A chave do certificado, como arquivo PEM.</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Painel web</translation>
    </message>
    <message>
        <source>Serves the dashboard on the gateway&apos;s port.</source>
        <translation>Serve o painel web na porta do gateway.</translation>
    </message>
    <message>
        <source>Other addresses</source>
        <translation>Outros endereços</translation>
    </message>
    <message>
        <source>Further addresses by which the gateway goes, such as https://agent.example.org. Pages from them may connect.</source>
        <translation>Outros endereços pelos quais o gateway atende, como https://agent.example.org. As páginas deles podem se conectar.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Pareamento</translation>
    </message>
    <message>
        <source>Pair local devices unasked</source>
        <translation>Parear dispositivos locais sem perguntar</translation>
    </message>
    <message>
        <source>Pairs a device on this computer that shows the gateway&apos;s token.</source>
        <translation>Pareia um dispositivo deste computador que apresente o token do gateway.</translation>
    </message>
    <message>
        <source>The port on which clients connect.</source>
        <translation>A porta em que os clientes se conectam.</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>Escutar em</translation>
    </message>
    <message>
        <source>The IP address to listen on, for custom.</source>
        <translation>O endereço IP em que escutar, para custom.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acesso</translation>
    </message>
    <message>
        <source>What a client must show to connect.</source>
        <translation>O que um cliente deve apresentar para se conectar.</translation>
    </message>
    <message>
        <source>The value has already ended; check the brackets above.</source>
        <translation>O valor já terminou; verifique os colchetes e as chaves acima.</translation>
    </message>
    <message>
        <source>Values may be nested at most %1 deep.</source>
        <translation>Os valores podem ter no máximo %1 níveis.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add the missing %1.</source>
        <translation>Este delimitador nunca é fechado. Adicione o %1 que falta.</translation>
    </message>
    <message>
        <source>Put a comma after the value before it, or close with %1.</source>
        <translation>Coloque uma vírgula depois do valor anterior ou feche com %1.</translation>
    </message>
    <message>
        <source>Put a colon after the key, and quotes around a key with spaces or signs.</source>
        <translation>Coloque dois-pontos depois da chave, e aspas em uma chave com espaços ou sinais.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 2 MiB.</source>
        <translation>O texto passa do limite de 2 MiB.</translation>
    </message>
    <message>
        <source>JSON cannot carry this number.</source>
        <translation>O JSON não comporta este número.</translation>
    </message>
    <message>
        <source>Write a key here, or close the object with }.</source>
        <translation>Escreva uma chave aqui ou feche o objeto com }.</translation>
    </message>
    <message>
        <source>This text has no closing quote. Add one before the line ends.</source>
        <translation>Este texto não tem aspas de fechamento. Adicione-as antes do fim da linha.</translation>
    </message>
    <message>
        <source>To write a backslash, double it.</source>
        <translation>Para escrever uma barra invertida, duplique-a.</translation>
    </message>
    <message>
        <source>This escape needs %1 hexadecimal digits. To write a backslash, double it.</source>
        <translation>Este escape exige %1 dígitos hexadecimais. Para escrever uma barra invertida, duplique-a.</translation>
    </message>
    <message>
        <source>Write a value here; text goes in straight quotes.</source>
        <translation>Escreva um valor aqui; texto vai entre aspas retas.</translation>
    </message>
    <message>
        <source>This is not a number, true, false or null. Put text in quotes.</source>
        <translation>Isto não é um número, true, false nem null. Coloque texto entre aspas.</translation>
    </message>
    <message>
        <source>The text ends too early. %1</source>
        <translation>O texto termina cedo demais. %1</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with */.</source>
        <translation>Este comentário nunca termina. Feche-o com */.</translation>
    </message>
    <message>
        <source>Unexpected #. Start a comment with //.</source>
        <translation># inesperado. Comece um comentário com //.</translation>
    </message>
    <message>
        <source>This is not UTF-8. Save the file with the UTF-8 encoding.</source>
        <translation>Isto não é UTF-8. Salve o arquivo com a codificação UTF-8.</translation>
    </message>
    <message>
        <source>end of line</source>
        <translation>fim de linha</translation>
    </message>
    <message>
        <source>Unexpected %1. %2</source>
        <translation>Não se esperava %1. %2</translation>
    </message>
    <message>
        <source>The file is empty or gone. Write {} in it to return to the defaults.</source>
        <translation>O arquivo está vazio ou sumiu. Escreva {} nele para voltar aos padrões.</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Contas</translation>
    </message>
    <message>
        <source>Order of profiles</source>
        <translation>Ordem dos perfis</translation>
    </message>
    <message>
        <source>By provider, the profiles to try first, such as openai:work. Without this: sign-ins, the key in the config, then other keys.</source>
        <translation>Por provedor, os perfis a tentar primeiro, como openai:trabalho. Sem isto: os logins, a chave da configuração e depois as outras chaves.</translation>
    </message>
    <message>
        <source>Your own sign-in service</source>
        <translation>Seu próprio serviço de login</translation>
    </message>
    <message>
        <source>Sign-in address</source>
        <translation>Endereço de login</translation>
    </message>
    <message>
        <source>The https page at which a person signs in.</source>
        <translation>A página https em que a pessoa faz login.</translation>
    </message>
    <message>
        <source>Token address</source>
        <translation>Endereço de tokens</translation>
    </message>
    <message>
        <source>The https address that issues tokens.</source>
        <translation>O endereço https que emite tokens.</translation>
    </message>
    <message>
        <source>Revocation address</source>
        <translation>Endereço de revogação</translation>
    </message>
    <message>
        <source>The https address that ends a sign-in.</source>
        <translation>O endereço https que encerra um login.</translation>
    </message>
    <message>
        <source>The id that you registered there for Wheelhouse.</source>
        <translation>O ID que você registrou lá para o Wheelhouse.</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Escopos</translation>
    </message>
    <message>
        <source>What to ask for, between spaces.</source>
        <translation>O que pedir, separado por espaços.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Where models are downloaded from: Hugging Face or a mirror of it.</source>
        <translation>De onde os modelos são baixados: o Hugging Face ou um espelho dele.</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>Modelos locais</translation>
    </message>
    <message>
        <source>Model files</source>
        <translation>Arquivos de modelo</translation>
    </message>
    <message>
        <source>GGUF files of your own. Each is the model gguf/NAME, after its file.</source>
        <translation>Seus próprios arquivos GGUF. Cada um é o modelo gguf/NOME, conforme o arquivo.</translation>
    </message>
    <message>
        <source>The path of llama-server. Without this, it is looked for on the PATH.</source>
        <translation>O caminho do llama-server. Sem isto, ele é procurado no PATH.</translation>
    </message>
    <message>
        <source>How many tokens the model can read. More of them take more memory.</source>
        <translation>Quantos tokens o modelo consegue ler. Mais tokens usam mais memória.</translation>
    </message>
    <message>
        <source>How many seconds after its last reply the model leaves memory.</source>
        <translation>Quantos segundos após a última resposta o modelo sai da memória.</translation>
    </message>
    <message>
        <source>More arguments</source>
        <translation>Mais argumentos</translation>
    </message>
    <message>
        <source>Further arguments for llama-server.</source>
        <translation>Argumentos adicionais para o llama-server.</translation>
    </message>
    <message>
        <source>A tool that is off is neither offered nor run.</source>
        <translation>Uma ferramenta desativada não é oferecida nem executada.</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Limite de chamadas</translation>
    </message>
    <message>
        <source>The most calls that one agent may make in the period.</source>
        <translation>O máximo de chamadas que um agente pode fazer no período.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>The length of the period, in minutes.</source>
        <translation>A duração do período, em minutos.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Sets security and ask in one word.</source>
        <translation>Define security e ask com uma só palavra.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Segurança</translation>
    </message>
    <message>
        <source>Which commands may run: all, those that a rule allows, or none.</source>
        <translation>Quais comandos podem ser executados: todos, os que uma regra permite ou nenhum.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Perguntar</translation>
    </message>
    <message>
        <source>When to ask you: never, when no rule allows the command, or every time.</source>
        <translation>Quando perguntar a você: nunca, quando nenhuma regra permite o comando ou sempre.</translation>
    </message>
    <message>
        <source>Allowed commands</source>
        <translation>Comandos permitidos</translation>
    </message>
    <message>
        <source>Commands that run unasked. A final * stands for any further arguments.</source>
        <translation>Comandos executados sem perguntar. Um * no fim representa quaisquer outros argumentos.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>May leave the sandbox</source>
        <translation>Pode sair do sandbox</translation>
    </message>
    <message>
        <source>Lets the agent ask you to run a command outside the sandbox.</source>
        <translation>Permite que o agente peça a você para executar um comando fora do sandbox.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>The set of tools to start from: a built-in profile or one of your own. Without one, all tools.</source>
        <translation>O conjunto inicial de ferramentas: um perfil integrado ou um seu. Sem perfil, todas as ferramentas.</translation>
    </message>
    <message>
        <source>Your profiles</source>
        <translation>Seus perfis</translation>
    </message>
    <message>
        <source>Named sets of tools for agents to share.</source>
        <translation>Conjuntos nomeados de ferramentas para os agentes compartilharem.</translation>
    </message>
    <message>
        <source>Also allowed</source>
        <translation>Também permitidas</translation>
    </message>
    <message>
        <source>Tools to add to the profile.</source>
        <translation>Ferramentas a acrescentar ao perfil.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitidas</translation>
    </message>
    <message>
        <source>If set, only these tools are offered. Takes names, groups and *.</source>
        <translation>Se definido, só estas ferramentas são oferecidas. Aceita nomes, grupos e *.</translation>
    </message>
    <message>
        <source>Tools that are never offered or run. Deny wins.</source>
        <translation>Ferramentas que nunca são oferecidas nem executadas. Negar prevalece.</translation>
    </message>
    <message>
        <source>Any other tool</source>
        <translation>Qualquer outra ferramenta</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permissões</translation>
    </message>
    <message>
        <source>Tool rules</source>
        <translation>Regras de ferramenta</translation>
    </message>
    <message>
        <source>What happens when a tool is called. Deny beats ask, and ask beats allow.</source>
        <translation>O que acontece quando uma ferramenta é chamada. Negar prevalece sobre perguntar, e perguntar sobre permitir.</translation>
    </message>
    <message>
        <source>Command rules</source>
        <translation>Regras de comando</translation>
    </message>
    <message>
        <source>What happens to a command. A final * stands for any further arguments.</source>
        <translation>O que acontece com um comando. Um * no fim representa quaisquer outros argumentos.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Environment variables that only this one is given.</source>
        <translation>Variáveis de ambiente que só este recebe.</translation>
    </message>
    <message>
        <source>The plugin&apos;s own settings, as its schema describes them.</source>
        <translation>As configurações do próprio plugin, como o esquema dele as descreve.</translation>
    </message>
    <message>
        <source>False keeps it off. True enables it as it is first found, unless it lies in a workspace.</source>
        <translation>false o mantém desativado. true o ativa como for encontrado na primeira vez, a menos que esteja em um espaço de trabalho.</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>How many seconds a call may take.</source>
        <translation>Quantos segundos uma chamada pode levar.</translation>
    </message>
    <message>
        <source>A server that is off is never started or called.</source>
        <translation>Um servidor desativado nunca é iniciado nem chamado.</translation>
    </message>
    <message>
        <source>The program that is the server.</source>
        <translation>O programa que é o servidor.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>The program&apos;s arguments.</source>
        <translation>Os argumentos do programa.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Where the program runs.</source>
        <translation>Onde o programa é executado.</translation>
    </message>
    <message>
        <source>Where a Streamable HTTP server answers.</source>
        <translation>Onde um servidor Streamable HTTP responde.</translation>
    </message>
    <message>
        <source>How many milliseconds a call may take.</source>
        <translation>Quantos milissegundos uma chamada pode levar.</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>Só estas</translation>
    </message>
    <message>
        <source>If set, the tools to offer. Takes names and *.</source>
        <translation>Se definido, as ferramentas a oferecer. Aceita nomes e *.</translation>
    </message>
    <message>
        <source>Not these</source>
        <translation>Exceto estas</translation>
    </message>
    <message>
        <source>Tools to leave out. Takes names and *.</source>
        <translation>Ferramentas a omitir. Aceita nomes e *.</translation>
    </message>
    <message>
        <source>Node.js</source>
        <translation>Node.js</translation>
    </message>
    <message>
        <source>The program that runs JavaScript plugins: a name on PATH, or a path.</source>
        <translation>O programa que executa plugins JavaScript: um nome no PATH ou um caminho.</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>False keeps all plugins off, apart from MCP servers.</source>
        <translation>Se desativado, nenhum plugin é executado, exceto os servidores MCP.</translation>
    </message>
    <message>
        <source>More places</source>
        <translation>Mais locais</translation>
    </message>
    <message>
        <source>Further plugins, or folders that hold some.</source>
        <translation>Outros plugins ou pastas que os contenham.</translation>
    </message>
    <message>
        <source>By plugin</source>
        <translation>Por plugin</translation>
    </message>
    <message>
        <source>Settings of single plugins, by id.</source>
        <translation>Configurações de cada plugin, por ID.</translation>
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
        <translation>Ferramentas personalizadas</translation>
    </message>
    <message>
        <source>False keeps all OpenCode tools off.</source>
        <translation>Se desativado, nenhuma ferramenta do OpenCode é executada.</translation>
    </message>
    <message>
        <source>More files</source>
        <translation>Mais arquivos</translation>
    </message>
    <message>
        <source>Further OpenCode tools. Takes *, and a relative path holds in each workspace.</source>
        <translation>Outras ferramentas do OpenCode. Aceita *, e um caminho relativo vale em cada espaço de trabalho.</translation>
    </message>
    <message>
        <source>Holds a working folder for each agent on that machine.</source>
        <translation>Contém uma pasta de trabalho para cada agente naquela máquina.</translation>
    </message>
    <message>
        <source>Docker and Podman</source>
        <translation>Docker e Podman</translation>
    </message>
    <message>
        <source>An image with bash that the engine already has.</source>
        <translation>Uma imagem com bash que o mecanismo já tenha.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The address of an engine on another machine, such as ssh://user@host.</source>
        <translation>O endereço de um mecanismo em outra máquina, como ssh://user@host.</translation>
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
        <translation>usuário@host, usuário@host:porta ou um host da sua configuração do ssh.</translation>
    </message>
    <message>
        <source>The private key to log in with.</source>
        <translation>A chave privada para fazer login.</translation>
    </message>
    <message>
        <source>The certificate of that key.</source>
        <translation>O certificado dessa chave.</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>Hosts conhecidos</translation>
    </message>
    <message>
        <source>The file that holds the host&apos;s key.</source>
        <translation>O arquivo que contém a chave do host.</translation>
    </message>
    <message>
        <source>Known hosts only</source>
        <translation>Só hosts conhecidos</translation>
    </message>
    <message>
        <source>If off, a new host&apos;s key is accepted. A changed key is always refused.</source>
        <translation>Se desativado, a chave de um host novo é aceita. Uma chave alterada é sempre recusada.</translation>
    </message>
    <message>
        <source>Without it, kubectl chooses.</source>
        <translation>Sem isto, o kubectl escolhe.</translation>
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
        <translation>Um pod em execução com bash.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contêiner</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>Sandboxed sessions</source>
        <translation>Sessões no sandbox</translation>
    </message>
    <message>
        <source>Which sessions run in the sandbox: none, those from chat channels, also all but the agent&apos;s main one, or all.</source>
        <translation>Quais sessões são executadas no sandbox: nenhuma, as dos canais de chat, também todas menos a principal do agente, ou todas.</translation>
    </message>
    <message>
        <source>Without a mode beside it, true means all and false means off.</source>
        <translation>Sem um modo ao lado, true significa all e false significa off.</translation>
    </message>
    <message>
        <source>Workspace access</source>
        <translation>Acesso ao espaço de trabalho</translation>
    </message>
    <message>
        <source>Read and write (rw), read only (ro), or none: the agent then works in a folder of the sandbox&apos;s own.</source>
        <translation>Leitura e gravação (rw), somente leitura (ro) ou none: nesse caso, o agente trabalha em uma pasta do próprio sandbox.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Lets sandboxed commands reach the network, and servers on this computer.</source>
        <translation>Permite que os comandos no sandbox acessem a rede e os servidores deste computador.</translation>
    </message>
    <message>
        <source>Sandbox folder</source>
        <translation>Pasta do sandbox</translation>
    </message>
    <message>
        <source>Where the agent works in place of its workspace. Counts unless workspace access is set to rw or ro.</source>
        <translation>Onde o agente trabalha em vez do espaço de trabalho. Vale a menos que o acesso ao espaço de trabalho seja rw ou ro.</translation>
    </message>
    <message>
        <source>Sandbox folders</source>
        <translation>Pastas do sandbox</translation>
    </message>
    <message>
        <source>The same, with a folder in it for each agent.</source>
        <translation>O mesmo, com uma subpasta para cada agente.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Mecanismo</translation>
    </message>
    <message>
        <source>What runs sandboxed commands: bubblewrap, docker, podman, ssh or kubernetes.</source>
        <translation>O que executa os comandos no sandbox: bubblewrap, docker, podman, ssh ou kubernetes.</translation>
    </message>
    <message>
        <source>Give this secret an id and a source of env, file or store.</source>
        <translation>Dê a este segredo um id e um source igual a env, file ou store.</translation>
    </message>
    <message>
        <source>A masked value has no saved secret behind it. Enter the secret itself.</source>
        <translation>Um valor mascarado não corresponde a nenhum segredo salvo. Informe o próprio segredo.</translation>
    </message>
    <message>
        <source>The secret store does not hold this secret. Enter it again.</source>
        <translation>O cofre de segredos não contém este segredo. Informe-o de novo.</translation>
    </message>
    <message>
        <source>%1 is damaged. Repair it, or move it away and enter your keys again.</source>
        <translation>%1 está danificado. Repare-o, ou mova-o para outro lugar e informe suas chaves de novo.</translation>
    </message>
    <message>
        <source>The secret store holds at most 2 MiB in all.</source>
        <translation>O cofre de segredos comporta no máximo 2 MiB no total.</translation>
    </message>
    <message>
        <source>This secret is in the system keyring, which is locked or out of reach. Unlock it and restart Wheelhouse, or enter the secret again.</source>
        <translation>Este segredo está no chaveiro do sistema, que está bloqueado ou inacessível. Desbloqueie-o e reinicie o Wheelhouse, ou informe o segredo de novo.</translation>
    </message>
    <message>
        <source>US dollars for a million such tokens. Without this, as for input.</source>
        <translation>Dólares (US$) por milhão desses tokens. Sem isto, igual ao da entrada.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preço</translation>
    </message>
    <message>
        <source>US dollars for a million tokens in.</source>
        <translation>Dólares (US$) por milhão de tokens de entrada.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>US dollars for a million tokens out.</source>
        <translation>Dólares (US$) por milhão de tokens de saída.</translation>
    </message>
    <message>
        <source>Read from the cache</source>
        <translation>Lidos do cache</translation>
    </message>
    <message>
        <source>Written to the cache</source>
        <translation>Gravados no cache</translation>
    </message>
    <message>
        <source>Once it has used this much, the agent waits and asks. 0 sets no limit.</source>
        <translation>Ao atingir este valor, o agente aguarda e pergunta. 0 significa sem limite.</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>Dólares por dia</translation>
    </message>
    <message>
        <source>US dollars a month</source>
        <translation>Dólares por mês</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>Tokens por dia</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Tokens por mês</translation>
    </message>
    <message>
        <source>Sub-agents</source>
        <translation>Subagentes</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidade</translation>
    </message>
    <message>
        <source>How many levels of sub-agents a session may have below it.</source>
        <translation>Quantos níveis de subagentes uma sessão pode ter abaixo dela.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Simultâneos</translation>
    </message>
    <message>
        <source>How many sub-agents of one session may work at once.</source>
        <translation>Quantos subagentes de uma sessão podem trabalhar ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Other agents</source>
        <translation>Outros agentes</translation>
    </message>
    <message>
        <source>The ids of other agents that this one may start as sub-agents, or * for all.</source>
        <translation>Os IDs de outros agentes que este pode iniciar como subagentes, ou * para todos.</translation>
    </message>
    <message>
        <source>Skipped folders</source>
        <translation>Pastas ignoradas</translation>
    </message>
    <message>
        <source>The names of folders that a command&apos;s checkpoint leaves out, at any depth. Version control&apos;s own folders, such as .git, are always left out.</source>
        <translation>Os nomes das pastas que o ponto de restauração de um comando ignora, em qualquer nível. As pastas do controle de versão, como .git, são sempre ignoradas.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Keep a checkpoint of the workspace before each call that may change it.</source>
        <translation>Guarda um ponto de restauração do espaço de trabalho antes de cada chamada que possa alterá-lo.</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>Maior arquivo</translation>
    </message>
    <message>
        <source>No copy is kept of a file with more megabytes.</source>
        <translation>Não se guarda cópia de um arquivo com mais megabytes que isto.</translation>
    </message>
    <message>
        <source>Most files</source>
        <translation>Máximo de arquivos</translation>
    </message>
    <message>
        <source>Commands cannot be undone in a workspace with more files and folders.</source>
        <translation>Os comandos não podem ser desfeitos em um espaço de trabalho com mais arquivos e pastas que isto.</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>Espaço em disco</translation>
    </message>
    <message>
        <source>How many megabytes all checkpoints may take. One workspace may hold half as much.</source>
        <translation>Quantos megabytes todos os pontos de restauração podem ocupar. Um espaço de trabalho pode ter até a metade.</translation>
    </message>
    <message>
        <source>Days kept</source>
        <translation>Dias de retenção</translation>
    </message>
    <message>
        <source>How many days a turn can be undone for.</source>
        <translation>Por quantos dias um turno pode ser desfeito.</translation>
    </message>
    <message>
        <source>Write a number from %1 to %2.</source>
        <translation>Escreva um número de %1 a %2.</translation>
    </message>
    <message>
        <source>Write a whole number from %1 to %2.</source>
        <translation>Escreva um número inteiro de %1 a %2.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Escreva true ou false.</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>Escreva um destes: %1.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Você quis dizer &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Write a list in [ ].</source>
        <translation>Escreva uma lista entre [ ].</translation>
    </message>
    <message>
        <source>Write an object in { }.</source>
        <translation>Escreva um objeto entre { }.</translation>
    </message>
    <message>
        <source>Write text in quotes.</source>
        <translation>Escreva um texto entre aspas.</translation>
    </message>
    <message>
        <source>Add the key &quot;%1&quot;.</source>
        <translation>Adicione a chave &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Add an &quot;id&quot; in quotes.</source>
        <translation>Adicione um &quot;id&quot; entre aspas.</translation>
    </message>
    <message>
        <source>An id has up to %1 letters, digits, - and _.</source>
        <translation>Um ID tem até %1 letras, dígitos, - e _.</translation>
    </message>
    <message>
        <source>This is set twice, and only the last counts. Join them.</source>
        <translation>Isto está definido duas vezes, e só a última vale. Junte as duas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are the same setting, and only the last counts. Join them.</source>
        <translation>&quot;%1&quot; e &quot;%2&quot; são a mesma configuração, e só a última vale. Junte as duas.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot enforce this limit. Remove it if the agent may run without it.</source>
        <translation>O Wheelhouse não consegue impor este limite. Remova-o se o agente puder ser executado sem ele.</translation>
    </message>
    <message>
        <source>This OpenClaw setting has no effect in Wheelhouse.</source>
        <translation>Esta configuração do OpenClaw não tem efeito no Wheelhouse.</translation>
    </message>
    <message>
        <source>Correct or remove it.</source>
        <translation>Corrija-a ou remova-a.</translation>
    </message>
    <message>
        <source>Write nested objects, not one key with dots.</source>
        <translation>Escreva objetos aninhados, e não uma chave com pontos.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. %2</source>
        <translation>Chave desconhecida &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it before Wheelhouse starts, or write the value here.</source>
        <translation>A variável %1 não está definida. Defina-a antes de iniciar o Wheelhouse ou escreva o valor aqui.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tempo limite</translation>
    </message>
    <message>
        <source>How long one call may take, in seconds.</source>
        <translation>Quanto tempo uma chamada pode levar, em segundos.</translation>
    </message>
    <message>
        <source>Cache time</source>
        <translation>Tempo de cache</translation>
    </message>
    <message>
        <source>How long an answer is reused, in minutes. 0 turns the cache off.</source>
        <translation>Por quanto tempo uma resposta é reutilizada, em minutos. 0 desativa o cache.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Serviço</translation>
    </message>
    <message>
        <source>Who searches. Without one, SearXNG if an address is set, and else Brave.</source>
        <translation>Quem faz a busca. Sem isto, o SearXNG se houver um endereço definido; caso contrário, o Brave.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Brave API key</source>
        <translation>Chave de API do Brave</translation>
    </message>
    <message>
        <source>Without one, BRAVE_API_KEY is used.</source>
        <translation>Sem ela, usa-se BRAVE_API_KEY.</translation>
    </message>
    <message>
        <source>Your SearXNG server or, if the service is brave, a proxy for it.</source>
        <translation>Seu servidor SearXNG ou, se o serviço for brave, um proxy para ele.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>How many results a search gives unless the agent says. No more than 10 count.</source>
        <translation>Quantos resultados uma busca traz, se o agente não especificar. No máximo 10.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Leitura de páginas</translation>
    </message>
    <message>
        <source>Usual length</source>
        <translation>Tamanho padrão</translation>
    </message>
    <message>
        <source>How many characters of a page one call gives unless the agent says.</source>
        <translation>Quantos caracteres de uma página uma chamada traz, se o agente não especificar.</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>Tamanho máximo</translation>
    </message>
    <message>
        <source>The most characters that one call gives.</source>
        <translation>O máximo de caracteres que uma chamada traz.</translation>
    </message>
    <message>
        <source>Download limit</source>
        <translation>Limite de download</translation>
    </message>
    <message>
        <source>How many bytes of a page are read, after decompression.</source>
        <translation>Quantos bytes de uma página são lidos, após a descompactação.</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>Redirecionamentos</translation>
    </message>
    <message>
        <source>The most redirects that one call follows.</source>
        <translation>O máximo de redirecionamentos que uma chamada segue.</translation>
    </message>
    <message>
        <source>Obey robots.txt</source>
        <translation>Respeitar o robots.txt</translation>
    </message>
    <message>
        <source>Leaves out the pages that a site asks programs not to read.</source>
        <translation>Ignora as páginas que um site pede que programas não leiam.</translation>
    </message>
    <message>
        <source>User agent</source>
        <translation>User-Agent</translation>
    </message>
    <message>
        <source>What sites are told in place of Wheelhouse&apos;s name.</source>
        <translation>O que é informado aos sites no lugar do nome do Wheelhouse.</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Allowed local addresses</source>
        <translation>Endereços locais permitidos</translation>
    </message>
    <message>
        <source>What the agent may reach on this computer or a private network: names, addresses or ranges, such as localhost:3000 or 192.168.1.0/24.</source>
        <translation>O que o agente pode acessar neste computador ou em uma rede privada: nomes, endereços ou faixas, como localhost:3000 ou 192.168.1.0/24.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid as the %2. Use %3 to %4, a rising range, a list, * or a step such as */2.</source>
        <translation>&quot;%1&quot; não é válido como %2. Use de %3 a %4, uma faixa crescente, uma lista, * ou um passo como */2.</translation>
    </message>
    <message>
        <source>day of the week</source>
        <translation>dia da semana</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cron expression. Give five fields (minute, hour, day, month, day of the week), as in &quot;0 9 * * mon-fri&quot;, or a name such as @daily.</source>
        <translation>&quot;%1&quot; não é uma expressão cron. Informe cinco campos (minuto, hora, dia, mês, dia da semana), como em &quot;0 9 * * mon-fri&quot;, ou um nome como @daily.</translation>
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
        <translation>dia do mês</translation>
    </message>
    <message>
        <source>month</source>
        <translation>mês</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would never run, because none of its months has such a day.</source>
        <translation>&quot;%1&quot; nunca seria executada, porque nenhum dos meses indicados tem esse dia.</translation>
    </message>
    <message>
        <source>The job&apos;s %1 is empty.</source>
        <translation>O campo %1 da tarefa está vazio.</translation>
    </message>
    <message>
        <source>The kind of a payload is agentTurn, systemEvent, command or workflow.</source>
        <translation>O tipo de um payload é agentTurn, systemEvent, command ou workflow.</translation>
    </message>
    <message>
        <source>sessionTarget is main, isolated or session:&lt;key&gt;.</source>
        <translation>sessionTarget é main, isolated ou session:&lt;chave&gt;.</translation>
    </message>
    <message>
        <source>Only a job in its own session can name a model.</source>
        <translation>Só uma tarefa em sessão própria pode indicar um modelo.</translation>
    </message>
    <message>
        <source>A job holds at most %1 bytes. Put long text in a file.</source>
        <translation>Uma tarefa comporta no máximo %1 bytes. Coloque textos longos em um arquivo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an interval. Write one such as 30m, 2h or 1d. For a time of day, use a cron expression such as &quot;0 9 * * *&quot;.</source>
        <translation>&quot;%1&quot; não é um intervalo. Escreva um como 30m, 2h ou 1d. Para um horário do dia, use uma expressão cron como &quot;0 9 * * *&quot;.</translation>
    </message>
    <message>
        <source>The kind of a schedule is cron, every or at.</source>
        <translation>O tipo de um agendamento é cron, every ou at.</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;. Use a name such as Europe/Berlin or UTC.</source>
        <translation>Não existe o fuso horário &quot;%1&quot;. Use um nome como America/Sao_Paulo ou UTC.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write it as 2030-01-31T09:00.</source>
        <translation>&quot;%1&quot; não é um horário. Escreva como 2030-01-31T09:00.</translation>
    </message>
    <message>
        <source>This job would never run: its time has passed, or never comes. Choose another.</source>
        <translation>Esta tarefa nunca seria executada: o horário já passou ou nunca chega. Escolha outro.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Falhou: %1</translation>
    </message>
    <message>
        <source>There is no job with the id &quot;%1&quot;.</source>
        <translation>Não existe tarefa com o ID &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still running. Wait for it, or stop it.</source>
        <translation>&quot;%1&quot; ainda está em execução. Espere terminar ou pare-a.</translation>
    </message>
    <message>
        <source>Paused after %1 failures in a row. Resume it under Automations.</source>
        <translation>Pausada após %1 falhas seguidas. Retome-a em Automações.</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>Não entregue: %1</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>A cada hora</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>A cada minuto</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>A cada segundo</translation>
    </message>
    <message>
        <source>At minute %1</source>
        <translation>No minuto %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <comment>%1 is times of day</comment>
        <translation>Às %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>%1 is days, such as Monday and Friday</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>%1 is months</comment>
        <translation>em %1</translation>
    </message>
    <message>
        <source>Once, on %1</source>
        <translation>Uma vez, em %1</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <comment>A format of QDateTime</comment>
        <translation>ddd, d MMM yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm</source>
        <comment>A format of QDateTime</comment>
        <translation>ddd, d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>The archive was not unpacked. %1 Ask its author for a sound one.</source>
        <translation>O pacote não foi extraído. %1 Peça ao autor um pacote íntegro.</translation>
    </message>
    <message>
        <source>“%1” is a link or a special file.</source>
        <translation>“%1” é um link ou um arquivo especial.</translation>
    </message>
    <message>
        <source>“%1” leads out of its folder.</source>
        <translation>“%1” leva para fora da pasta.</translation>
    </message>
    <message>
        <source>Its folders nest more than %1 deep.</source>
        <translation>As pastas têm mais de %1 níveis.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Não foi possível criar a pasta %1.</translation>
    </message>
    <message>
        <source>It has more than %L1 files and folders.</source>
        <translation>Ele tem mais de %L1 arquivos e pastas.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation>Extraído, ele passa de %1.</translation>
    </message>
    <message>
        <source>It is damaged, or neither ZIP nor tar (%1).</source>
        <translation>Ele está danificado ou não é ZIP nem tar (%1).</translation>
    </message>
    <message>
        <source>Say what to search for.</source>
        <translation>Informe o que buscar.</translation>
    </message>
    <message>
        <source>ClawHub has no skill %1. Search for its name.</source>
        <translation>O ClawHub não tem a skill %1. Busque pelo nome.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 não respondeu a tempo. Tente mais tarde.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation>%1 enviou mais que o limite de %2.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2. Check the connection and try again.</source>
        <translation>Não foi possível acessar %1: %2. Verifique a conexão e tente de novo.</translation>
    </message>
    <message>
        <source>%1 answered %2: “%3”.</source>
        <translation>%1 respondeu %2: “%3”.</translation>
    </message>
    <message>
        <source>%1 Log in with `clawhub login`.</source>
        <translation>%1 Faça login com `clawhub login`.</translation>
    </message>
    <message>
        <source>%1 Check the name and the version.</source>
        <translation>%1 Confira o nome e a versão.</translation>
    </message>
    <message>
        <source>%1 Try again in a minute.</source>
        <translation>%1 Tente de novo em um minuto.</translation>
    </message>
    <message>
        <source>“%1” is not a secure web address. Check CLAWHUB_REGISTRY.</source>
        <translation>“%1” não é um endereço web seguro. Verifique CLAWHUB_REGISTRY.</translation>
    </message>
    <message>
        <source>%1 does not answer as ClawHub does. Check CLAWHUB_REGISTRY.</source>
        <translation>%1 não responde como o ClawHub. Verifique CLAWHUB_REGISTRY.</translation>
    </message>
    <message>
        <source>%1 was not installed from ClawHub for this agent. Check the name and the agent.</source>
        <translation>%1 não foi instalada do ClawHub para este agente. Confira o nome e o agente.</translation>
    </message>
    <message>
        <source>ClawHub has flagged %1 as suspicious: it may hold harmful instructions or code.</source>
        <translation>O ClawHub marcou %1 como suspeita: ela pode conter instruções ou código nocivos.</translation>
    </message>
    <message>
        <source>%1 came from %2, and would be replaced from %3.</source>
        <translation>%1 veio de %2 e seria substituída pela de %3.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Procurando %1</translation>
    </message>
    <message>
        <source>ClawHub has blocked %1 as malware. Do not use it.</source>
        <translation>O ClawHub bloqueou %1 como malware. Não a use.</translation>
    </message>
    <message>
        <source>ClawHub holds no archive of %1. If it is kept on GitHub, install it with the `clawhub` command.</source>
        <translation>O ClawHub não tem um pacote de %1. Se ela fica no GitHub, instale-a com o comando `clawhub`.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Baixando %1</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>Extraindo %1</translation>
    </message>
    <message>
        <source>Give a version such as 1.2.0.</source>
        <translation>Informe uma versão como 1.2.0.</translation>
    </message>
    <message>
        <source>%1 has no SKILL.md. Name the folder of one skill.</source>
        <translation>%1 não tem SKILL.md. Indique a pasta de uma skill.</translation>
    </message>
    <message>
        <source>%1 holds one of your secrets. Take it out, or list the file in .clawhubignore.</source>
        <translation>%1 contém um dos seus segredos. Retire-o ou liste o arquivo em .clawhubignore.</translation>
    </message>
    <message>
        <source>%1 will publish these files under the MIT-0 licence, for anyone to use: %2.</source>
        <translation>%1 publicará estes arquivos sob a licença MIT-0, para qualquer pessoa usar: %2.</translation>
    </message>
    <message>
        <source>You are not logged in to %1. Log in with `clawhub login`.</source>
        <translation>Você não fez login em %1. Faça login com `clawhub login`.</translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>Enviando %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or of a later version. Mend it or remove it.</source>
        <translation>%1 está danificado ou é de uma versão posterior. Corrija-o ou remova-o.</translation>
    </message>
    <message>
        <source>%1 holds more than a skill may: %2, or %L3 files. List what does not belong to it in .clawhubignore.</source>
        <translation>%1 passa do limite de uma skill: %2 ou %L3 arquivos. Liste em .clawhubignore o que não faz parte dela.</translation>
    </message>
    <message>
        <source>“%1” does not name a skill on ClawHub. Write it as name or @owner/name.</source>
        <translation>“%1” não é um nome de skill do ClawHub. Escreva como nome ou @dono/nome.</translation>
    </message>
    <message>
        <source>Cannot change %1: %2.</source>
        <translation>Não foi possível alterar %1: %2.</translation>
    </message>
    <message>
        <source>a link leads elsewhere from there. Remove the link</source>
        <translation>um link leva dali para outro lugar. Remova o link</translation>
    </message>
    <message>
        <source>%1 has local changes, which would be lost.</source>
        <translation>%1 tem alterações locais, que seriam perdidas.</translation>
    </message>
    <message>
        <source>%1 is pinned to version %2.</source>
        <translation>%1 está fixada na versão %2.</translation>
    </message>
    <message>
        <source>These would be lost from %1: %2.</source>
        <translation>Estes itens de %1 seriam perdidos: %2.</translation>
    </message>
    <message>
        <source>The archive of %1 has no SKILL.md. Tell its author.</source>
        <translation>O pacote de %1 não tem SKILL.md. Avise o autor.</translation>
    </message>
    <message>
        <source>It stayed busy after its call was cancelled, and was stopped.</source>
        <translation>Continuou ocupado após o cancelamento da chamada e foi parado.</translation>
    </message>
    <message>
        <source>This plugin needs Node.js, and “%1” was not found. Install Node.js 18 or later, or name the program in plugins.node.</source>
        <translation>Este plugin precisa do Node.js, e “%1” não foi encontrado. Instale o Node.js 18 ou posterior, ou indique o programa em plugins.node.</translation>
    </message>
    <message>
        <source>It did not load. %1</source>
        <translation>Não carregou. %1</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>Não é possível ler %1. %2</translation>
    </message>
    <message>
        <source>It has no entry. Name one under openclaw.extensions in package.json.</source>
        <translation>Não tem arquivo de entrada. Indique um em openclaw.extensions no package.json.</translation>
    </message>
    <message>
        <source>Its entry %1 does not exist. Build it with “npm run build”.</source>
        <translation>O arquivo de entrada %1 não existe. Gere-o com “npm run build”.</translation>
    </message>
    <message>
        <source>Its entry %1 is outside its folder. Move it there.</source>
        <translation>O arquivo de entrada %1 está fora da pasta do plugin. Mova-o para lá.</translation>
    </message>
    <message>
        <source>%1, in Node.js, with your rights</source>
        <translation>%1, no Node.js, com os seus direitos</translation>
    </message>
    <message>
        <source>The server&apos;s url must start with http:// or https://.</source>
        <translation>A url do servidor deve começar com http:// ou https://.</translation>
    </message>
    <message>
        <source>its schema uses x-mcp-header wrongly</source>
        <translation>o esquema usa x-mcp-header incorretamente</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>Não foi possível acessar %1: %2.</translation>
    </message>
    <message>
        <source>The server&apos;s response ended without an MCP answer.</source>
        <translation>A resposta do servidor terminou sem uma resposta MCP.</translation>
    </message>
    <message>
        <source>The server keeps forgetting its session.</source>
        <translation>O servidor esquece a sessão repetidamente.</translation>
    </message>
    <message>
        <source>The server refused access (HTTP %1). Check the token in its headers.</source>
        <translation>O servidor recusou o acesso (HTTP %1). Verifique o token nos cabeçalhos.</translation>
    </message>
    <message>
        <source>The server answered with HTTP %1. Check that its url is the Streamable HTTP address, which often ends in /mcp.</source>
        <translation>O servidor respondeu com HTTP %1. Verifique se a url é o endereço Streamable HTTP, que costuma terminar em /mcp.</translation>
    </message>
    <message>
        <source>The header %1 cannot be sent. Its name must be one word, and its value one line.</source>
        <translation>Não é possível enviar o cabeçalho %1. O nome deve ser uma só palavra, e o valor, uma só linha.</translation>
    </message>
    <message>
        <source>The server&apos;s list is longer than %1 pages or %2 MB.</source>
        <translation>A lista do servidor passa de %1 páginas ou %2 MB.</translation>
    </message>
    <message>
        <source>The server&apos;s list of tools cannot be read. %1</source>
        <translation>Não é possível ler a lista de ferramentas do servidor. %1</translation>
    </message>
    <message>
        <source>it is listed twice</source>
        <translation>está listada duas vezes</translation>
    </message>
    <message>
        <source>The tool %1 is left out: %2.</source>
        <translation>A ferramenta %1 foi ignorada: %2.</translation>
    </message>
    <message>
        <source>it lacks a name or a schema</source>
        <translation>falta o nome ou o esquema</translation>
    </message>
    <message>
        <source>it runs only as an MCP task</source>
        <translation>só é executada como tarefa MCP</translation>
    </message>
    <message>
        <source>The server speaks MCP %1, which Wheelhouse does not know. Update the older of the two.</source>
        <translation>O servidor usa o MCP %1, que o Wheelhouse não conhece. Atualize o mais antigo dos dois.</translation>
    </message>
    <message>
        <source>The server&apos;s answer has no result.</source>
        <translation>A resposta do servidor não tem resultado.</translation>
    </message>
    <message>
        <source>The server was stopped.</source>
        <translation>O servidor foi parado.</translation>
    </message>
    <message>
        <source>Give a length of at least %1.</source>
        <translation>Use um comprimento de pelo menos %1.</translation>
    </message>
    <message>
        <source>Give a length of at most %1.</source>
        <translation>Use um comprimento de no máximo %1.</translation>
    </message>
    <message>
        <source>Give at least %1.</source>
        <translation>Informe pelo menos %1.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Informe no máximo %1.</translation>
    </message>
    <message>
        <source>Give more than %1.</source>
        <translation>Informe mais que %1.</translation>
    </message>
    <message>
        <source>Give less than %1.</source>
        <translation>Informe menos que %1.</translation>
    </message>
    <message>
        <source>Give a value of type %1.</source>
        <translation>Informe um valor do tipo %1.</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>Informe um destes: %1.</translation>
    </message>
    <message>
        <source>Give text that matches %1</source>
        <translation>Informe um texto que corresponda a %1</translation>
    </message>
    <message>
        <source>Leave this out: it is not a known key.</source>
        <translation>Omita isto: não é uma chave conhecida.</translation>
    </message>
    <message>
        <source> Or: </source>
        <translation> Ou: </translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Isto é obrigatório.</translation>
    </message>
    <message>
        <source>npm did not work. %1</source>
        <translation>O npm não funcionou. %1</translation>
    </message>
    <message>
        <source>npm %1 failed. Check the name and the network. It said: %2</source>
        <translation>npm %1 falhou. Verifique o nome e a rede. Mensagem: %2</translation>
    </message>
    <message>
        <source>It stays off while %1 is false in the config.</source>
        <translation>Fica desativado enquanto %1 for false na configuração.</translation>
    </message>
    <message>
        <source>Its settings need attention. %1</source>
        <translation>As configurações dele precisam de atenção. %1</translation>
    </message>
    <message>
        <source>The plugin %1 is off, since its files have changed. Look at it, then enable it again.</source>
        <translation>O plugin %1 está desativado, pois seus arquivos mudaram. Examine-o e ative-o de novo.</translation>
    </message>
    <message>
        <source>The plugin %1 is off. Enable it under Plugins, or with: wheelhouse plugins enable %1</source>
        <translation>O plugin %1 está desativado. Ative-o em Plugins ou com: wheelhouse plugins enable %1</translation>
    </message>
    <message>
        <source>The plugin %1 cannot be used. %2</source>
        <translation>Não é possível usar o plugin %1. %2</translation>
    </message>
    <message>
        <source>There is no plugin &quot;%1&quot;. To see which there are, run: wheelhouse plugins list</source>
        <translation>Não existe o plugin &quot;%1&quot;. Para ver os existentes, execute: wheelhouse plugins list</translation>
    </message>
    <message>
        <source>The plugin %1 has just changed. Try again.</source>
        <translation>O plugin %1 acabou de mudar. Tente de novo.</translation>
    </message>
    <message>
        <source>Give mcp.servers.%1 either a command or a url.</source>
        <translation>Informe command ou url em mcp.servers.%1.</translation>
    </message>
    <message>
        <source>calls to %1</source>
        <translation>chamadas a %1</translation>
    </message>
    <message>
        <source>The plugin has more than %L1 files or %2 GiB. Move what it does not need out of its folder.</source>
        <translation>O plugin tem mais de %L1 arquivos ou %2 GiB. Tire da pasta dele o que não for necessário.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions.</source>
        <translation>Não foi possível ler %1: %2. Verifique as permissões.</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space and the folder&apos;s permissions.</source>
        <translation>Não foi possível gravar %1. Verifique o espaço livre e as permissões da pasta.</translation>
    </message>
    <message>
        <source>%1 imports files beside it, so it cannot be moved. Add it to tools.custom.paths instead.</source>
        <translation>%1 importa arquivos vizinhos, por isso não pode ser movido. Em vez disso, adicione-o a tools.custom.paths.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Baixando</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the full path of a folder or file, nor the name of an npm package.</source>
        <translation>&quot;%1&quot; não é o caminho completo de uma pasta ou arquivo, nem o nome de um pacote npm.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Extraindo</translation>
    </message>
    <message>
        <source>Getting what it depends on</source>
        <translation>Obtendo as dependências</translation>
    </message>
    <message>
        <source>Reading its files</source>
        <translation>Lendo os arquivos</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>%1 is not a plugin. A plugin is a folder with plugin.manifest.json or openclaw.plugin.json in it, or a tool&apos;s .ts or .js file.</source>
        <translation>%1 não é um plugin. Um plugin é uma pasta com plugin.manifest.json ou openclaw.plugin.json, ou o arquivo .ts ou .js de uma ferramenta.</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping.</source>
        <translation>O Wheelhouse está parando.</translation>
    </message>
    <message>
        <source>It does not read its input, and was stopped.</source>
        <translation>Não lê a entrada e foi parado.</translation>
    </message>
    <message>
        <source>It wrote a line of more than %1 MB, and was stopped.</source>
        <translation>Escreveu uma linha de mais de %1 MB e foi parado.</translation>
    </message>
    <message>
        <source>It exited with code %1.</source>
        <translation>Terminou com o código %1.</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>A chamada foi cancelada.</translation>
    </message>
    <message>
        <source>It flooded its output, and was stopped.</source>
        <translation>Gerou saída em excesso e foi parado.</translation>
    </message>
    <message>
        <source>It did not answer within %1 seconds, and was stopped.</source>
        <translation>Não respondeu em %1 segundos e foi parado.</translation>
    </message>
    <message>
        <source>its folder %1 cannot be opened</source>
        <translation>não é possível abrir a pasta %1</translation>
    </message>
    <message>
        <source>it is not installed, or not executable</source>
        <translation>não está instalado ou não é executável</translation>
    </message>
    <message>
        <source>an argument holds a NUL character</source>
        <translation>um argumento contém um caractere NUL</translation>
    </message>
    <message>
        <source>The file is not text. Save it as UTF-8.</source>
        <translation>O arquivo não é texto. Salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>The front matter never ends. Put a line with --- after its last key.</source>
        <translation>O front matter nunca termina. Coloque uma linha com --- depois da última chave.</translation>
    </message>
    <message>
        <source>The file is empty. Give it a description and instructions.</source>
        <translation>O arquivo está vazio. Escreva uma descrição e instruções.</translation>
    </message>
    <message>
        <source>Its metadata cannot be read, so its needs are unknown. Write it as YAML or JSON.</source>
        <translation>Não é possível ler os metadados, então os requisitos são desconhecidos. Escreva-os em YAML ou JSON.</translation>
    </message>
    <message>
        <source>The file is a link that leads out of its folder. Put the file itself there, or link the whole folder.</source>
        <translation>O arquivo é um link que leva para fora da pasta. Coloque ali o próprio arquivo ou crie um link para a pasta inteira.</translation>
    </message>
    <message>
        <source>It is switched off under skills.entries in the settings.</source>
        <translation>Está desativada em skills.entries nas configurações.</translation>
    </message>
    <message>
        <source>It works only on: %1.</source>
        <translation>Só funciona em: %1.</translation>
    </message>
    <message>
        <source>It needs these programs on PATH: %1.</source>
        <translation>Precisa destes programas no PATH: %1.</translation>
    </message>
    <message>
        <source>It needs one of these programs on PATH: %1.</source>
        <translation>Precisa de um destes programas no PATH: %1.</translation>
    </message>
    <message>
        <source>It needs these environment variables: %1.</source>
        <translation>Precisa destas variáveis de ambiente: %1.</translation>
    </message>
    <message>
        <source>It needs these settings: %1.</source>
        <translation>Precisa destas configurações: %1.</translation>
    </message>
    <message>
        <source>It is shadowed by %1, which has the same name. Rename one of them.</source>
        <translation>Está encoberta por %1, que tem o mesmo nome. Renomeie uma delas.</translation>
    </message>
    <message>
        <source>Only the first %L1 folders in %2 were searched. Move the others away.</source>
        <translation>A busca cobriu só as primeiras %L1 pastas de %2. Mova as outras para outro lugar.</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>Não é possível ler a pasta. Verifique as permissões.</translation>
    </message>
    <message>
        <source>A link leads from %1 to %2. If you trust that folder, add it to skills.load.extraDirs.</source>
        <translation>Um link leva de %1 a %2. Se você confia nessa pasta, adicione-a a skills.load.extraDirs.</translation>
    </message>
    <message>
        <source>It is a link to %1, which does not exist.</source>
        <translation>É um link para %1, que não existe.</translation>
    </message>
    <message>
        <source>The skills before it in %1 take all of the %2 that is kept. Move some away.</source>
        <translation>As skills anteriores em %1 ocupam todo o limite de %2. Mova algumas para outro lugar.</translation>
    </message>
    <message>
        <source>The command calculates with the setting %1. Make it a whole number.</source>
        <translation>O comando faz cálculos com a configuração %1. Use um número inteiro.</translation>
    </message>
    <message>
        <source>The command could run the setting %1 as code. Take the spaces and shell characters out of its value.</source>
        <translation>O comando poderia executar a configuração %1 como código. Retire do valor os espaços e os caracteres de shell.</translation>
    </message>
    <message>
        <source>The setting %1 holds a NUL character. Remove it.</source>
        <translation>A configuração %1 contém um caractere NUL. Remova-o.</translation>
    </message>
    <message>
        <source>Write a list, in [ ].</source>
        <translation>Escreva uma lista, entre [ ].</translation>
    </message>
    <message>
        <source>Write an object, in { }.</source>
        <translation>Escreva um objeto, entre { }.</translation>
    </message>
    <message>
        <source>This is required. Add it.</source>
        <translation>Isto é obrigatório. Adicione-o.</translation>
    </message>
    <message>
        <source>Write text, in quotes.</source>
        <translation>Escreva um texto, entre aspas.</translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, dots, dashes and underscores, starting with a letter or a digit.</source>
        <translation>Use até 100 letras, dígitos, pontos, hifens e sublinhados, começando com letra ou dígito.</translation>
    </message>
    <message>
        <source>Write a number above 0, up to %1.</source>
        <translation>Escreva um número maior que 0, até %1.</translation>
    </message>
    <message>
        <source>Another command is named %1. Rename one.</source>
        <translation>Outro comando se chama %1. Renomeie um deles.</translation>
    </message>
    <message>
        <source>Write response, template, process or stdio.</source>
        <translation>Escreva response, template, process ou stdio.</translation>
    </message>
    <message>
        <source>Keep to %1 commands.</source>
        <translation>Use no máximo %1 comandos.</translation>
    </message>
    <message>
        <source>Write tool, channel or skill.</source>
        <translation>Escreva tool, channel ou skill.</translation>
    </message>
    <message>
        <source>Name the channel&apos;s program here, or add commands.</source>
        <translation>Indique aqui o programa do canal ou adicione comandos.</translation>
    </message>
    <message>
        <source>A skill plugin needs a SKILL.md, a skills folder or commands.</source>
        <translation>Um plugin de skill precisa de um SKILL.md, de uma pasta skills ou de comandos.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>%1 is not valid.</source>
        <translation>%1 não é válido.</translation>
    </message>
    <message>
        <source>This line answers no open request: %1</source>
        <translation>Esta linha não responde a nenhuma solicitação aberta: %1</translation>
    </message>
    <message>
        <source>There is no approval request &quot;%1&quot;.</source>
        <translation>Não existe a solicitação de aprovação &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No &quot;%1&quot; rule could allow this request from now on. Allow it once, or deny it.</source>
        <translation>Nenhuma regra &quot;%1&quot; poderia permitir esta solicitação daqui em diante. Permita-a uma vez ou negue-a.</translation>
    </message>
    <message>
        <source>the sandbox</source>
        <translation>o sandbox</translation>
    </message>
    <message>
        <source>A trial command failed: %1</source>
        <translation>Um comando de teste falhou: %1</translation>
    </message>
    <message>
        <source>Cannot create the sandbox&apos;s folder, %1. Create it, or set sandbox.workspace to a folder that you can write to.</source>
        <translation>Não foi possível criar a pasta do sandbox, %1. Crie-a ou defina em sandbox.workspace uma pasta em que você possa gravar.</translation>
    </message>
    <message>
        <source>outside the sandbox, on this computer</source>
        <translation>fora do sandbox, em seu computador</translation>
    </message>
    <message>
        <source>This session&apos;s sandbox has no network. sandbox.network in the config gives it one.</source>
        <translation>O sandbox desta sessão não tem rede. sandbox.network, na configuração, libera o acesso.</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>em seu computador</translation>
    </message>
    <message>
        <source>in the sandbox: read-only, no network</source>
        <translation>no sandbox: somente leitura, sem rede</translation>
    </message>
    <message>
        <source>This command would run %1, where it cannot be previewed.</source>
        <translation>Este comando seria executado %1, onde não há prévia.</translation>
    </message>
    <message>
        <source>The sandbox is unavailable. %1</source>
        <translation>O sandbox está indisponível. %1</translation>
    </message>
    <message>
        <source>The program %1 is not installed.</source>
        <translation>O programa %1 não está instalado.</translation>
    </message>
    <message>
        <source>a sub-agent has at most the rights of %1</source>
        <translation>um subagente tem no máximo os direitos de %1</translation>
    </message>
    <message>
        <source>The config has no agent named &quot;%1&quot;. Add it, or use one of: %2.</source>
        <translation>A configuração não tem um agente chamado &quot;%1&quot;. Adicione-o ou use um destes: %2.</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Executa: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 allows %n calls in %2 s; the next can run in %3 s</source>
        <translation>
            <numerusform>%1 permite %n chamada em %2 s; a próxima pode ser feita em %3 s</numerusform>
            <numerusform>%1 permite %n chamadas em %2 s; a próxima pode ser feita em %3 s</numerusform>
        </translation>
    </message>
    <message>
        <source>Commands and file tools run %1.</source>
        <translation>Os comandos e as ferramentas de arquivo são executados %1.</translation>
    </message>
    <message>
        <source>Commands are refused until the sandbox works.</source>
        <translation>Os comandos são recusados até o sandbox funcionar.</translation>
    </message>
    <message>
        <source>The main session runs on this computer.</source>
        <translation>A sessão principal é executada em seu computador.</translation>
    </message>
    <message>
        <source>The others run %1.</source>
        <translation>As outras são executadas %1.</translation>
    </message>
    <message>
        <source>In the others, commands are refused until the sandbox works.</source>
        <translation>Nas outras, os comandos são recusados até o sandbox funcionar.</translation>
    </message>
    <message>
        <source>Your own sessions run on this computer.</source>
        <translation>Suas próprias sessões são executadas em seu computador.</translation>
    </message>
    <message>
        <source>Those from chat channels run %1.</source>
        <translation>As dos canais de chat são executadas %1.</translation>
    </message>
    <message>
        <source>In those from chat channels, commands are refused until the sandbox works.</source>
        <translation>Nas dos canais de chat, os comandos são recusados até o sandbox funcionar.</translation>
    </message>
    <message>
        <source>Commands run on this computer.</source>
        <translation>Os comandos são executados em seu computador.</translation>
    </message>
    <message>
        <source>%1: with the files and the network that it has</source>
        <translation>%1: com os arquivos e a rede de lá</translation>
    </message>
    <message>
        <source>workspace writable</source>
        <translation>espaço de trabalho gravável</translation>
    </message>
    <message>
        <source>workspace read-only</source>
        <translation>espaço de trabalho somente leitura</translation>
    </message>
    <message>
        <source>its own folder only</source>
        <translation>só a própria pasta</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>with network</source>
        <translation>com rede</translation>
    </message>
    <message>
        <source>no network</source>
        <translation>sem rede</translation>
    </message>
    <message>
        <source>The folder there is %1, which only commands reach.</source>
        <translation>A pasta lá é %1, que só os comandos acessam.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s folder is %1.</source>
        <translation>A pasta do sandbox é %1.</translation>
    </message>
    <message>
        <source>The agent may ask you to run a command outside the sandbox.</source>
        <translation>O agente pode pedir a você para executar um comando fora do sandbox.</translation>
    </message>
    <message>
        <source>the session&apos;s permission mode is &quot;%1&quot;</source>
        <translation>o modo de permissão da sessão é &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A request is a JSON object, at most 1,024 levels deep, with the type &quot;req&quot;, a string id, a method, and an object of params.</source>
        <translation>Uma solicitação é um objeto JSON de no máximo 1.024 níveis, com type &quot;req&quot;, um id em string, um method e um objeto params.</translation>
    </message>
    <message>
        <source>%L1 calls of this client are still open. Wait for one to end.</source>
        <translation>%L1 chamadas deste cliente ainda estão abertas. Espere uma terminar.</translation>
    </message>
    <message>
        <source>The first request must be connect.</source>
        <translation>A primeira solicitação deve ser connect.</translation>
    </message>
    <message>
        <source>The device&apos;s id must be the SHA-256 of its 32-byte public key.</source>
        <translation>O ID do dispositivo deve ser o SHA-256 da sua chave pública de 32 bytes.</translation>
    </message>
    <message>
        <source>The device must sign the nonce of this connection&apos;s challenge.</source>
        <translation>O dispositivo deve assinar o nonce do desafio desta conexão.</translation>
    </message>
    <message>
        <source>The device&apos;s signature is more than two minutes off. Check its clock.</source>
        <translation>A assinatura do dispositivo tem mais de dois minutos de diferença. Verifique o relógio dele.</translation>
    </message>
    <message>
        <source>The device&apos;s signature does not match what it sent.</source>
        <translation>A assinatura do dispositivo não corresponde ao que ele enviou.</translation>
    </message>
    <message>
        <source>This gateway speaks protocol %1.</source>
        <translation>Este gateway usa o protocolo %1.</translation>
    </message>
    <message>
        <source>The role is &quot;operator&quot; or &quot;node&quot;.</source>
        <translation>A função é &quot;operator&quot; ou &quot;node&quot;.</translation>
    </message>
    <message>
        <source>A node, and a client on another computer, must sign in as a device.</source>
        <translation>Um nó, assim como um cliente em outro computador, deve fazer login como dispositivo.</translation>
    </message>
    <message>
        <source>Too many wrong tokens came from this address. Try again in a minute.</source>
        <translation>Vieram tokens errados demais deste endereço. Tente de novo em um minuto.</translation>
    </message>
    <message>
        <source>The token is wrong. Use gateway.auth.token of the config or, if it has none, the file gateway.token in the state folder.</source>
        <translation>O token está errado. Use o gateway.auth.token da configuração ou, se não houver, o arquivo gateway.token na pasta de estado.</translation>
    </message>
    <message>
        <source>This device waits to be paired. On the gateway&apos;s computer, run: wheelhouse devices approve %1</source>
        <translation>Este dispositivo aguarda pareamento. No computador do gateway, execute: wheelhouse devices approve %1</translation>
    </message>
    <message>
        <source>Cannot make a socket in %1: %2. Free some space there, or set WHEELHOUSE_STATE_DIR to a folder on a local disk.</source>
        <translation>Não foi possível criar um socket em %1: %2. Libere espaço ali ou defina em WHEELHOUSE_STATE_DIR uma pasta de um disco local.</translation>
    </message>
    <message>
        <source>There is no dry run. The method policy.check tells what would be decided.</source>
        <translation>Não há simulação. O método policy.check informa o que seria decidido.</translation>
    </message>
    <message>
        <source>Use %1 here.</source>
        <translation>Use %1 aqui.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Não há nada neste endereço.</translation>
    </message>
    <message>
        <source>The gateway needs a certificate in %1 and its key in %2, both as PEM and without a passphrase.</source>
        <translation>O gateway precisa de um certificado em %1 e da chave em %2, ambos em PEM e sem senha.</translation>
    </message>
    <message>
        <source>The gateway cannot make a certificate. Install openssl, or set gateway.tls.certPath and gateway.tls.keyPath.</source>
        <translation>O gateway não consegue criar um certificado. Instale o openssl ou defina gateway.tls.certPath e gateway.tls.keyPath.</translation>
    </message>
    <message>
        <source>Set gateway.customBindHost to an IP address of this computer.</source>
        <translation>Defina em gateway.customBindHost um endereço IP deste computador.</translation>
    </message>
    <message>
        <source>This computer has no tailnet address. Start Tailscale, or change gateway.bind.</source>
        <translation>Este computador não tem endereço na tailnet. Inicie o Tailscale ou altere gateway.bind.</translation>
    </message>
    <message>
        <source>Cannot use the state folder %1: %2. Make it writable, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>Não é possível usar a pasta de estado %1: %2. Torne-a gravável ou defina WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>The gateway cannot use port %1: %2. Stop the program that has it, or set gateway.port to another.</source>
        <translation>O gateway não pode usar a porta %1: %2. Pare o programa que a ocupa ou defina outra em gateway.port.</translation>
    </message>
    <message>
        <source>Too many clients are connected. Close one, and try again.</source>
        <translation>Há clientes demais conectados. Feche um e tente de novo.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>A busca foi interrompida.</translation>
    </message>
    <message>
        <source>A search has at most %1 characters. Use fewer words.</source>
        <translation>Uma busca tem no máximo %1 caracteres. Use menos palavras.</translation>
    </message>
    <message>
        <source>The headers are longer than %L1 bytes.</source>
        <translation>Os cabeçalhos passam de %L1 bytes.</translation>
    </message>
    <message>
        <source>This is not a valid HTTP request.</source>
        <translation>Esta não é uma solicitação HTTP válida.</translation>
    </message>
    <message>
        <source>The body is longer than %L1 bytes.</source>
        <translation>O corpo passa de %L1 bytes.</translation>
    </message>
    <message>
        <source>This server does not go by that name. Use its IP address.</source>
        <translation>Este servidor não atende por esse nome. Use o endereço IP dele.</translation>
    </message>
    <message>
        <source>Pages of other sites may not use this server.</source>
        <translation>Páginas de outros sites não podem usar este servidor.</translation>
    </message>
    <message>
        <source>The download was stopped. Start it again to go on from there.</source>
        <translation>O download foi interrompido. Inicie-o de novo para continuar de onde parou.</translation>
    </message>
    <message>
        <source>%1 has no such file, or gives it only to those who sign in. Check the name, or download it yourself and add the file.</source>
        <translation>%1 não tem esse arquivo ou só o fornece a quem faz login. Confira o nome, ou baixe-o por conta própria e adicione o arquivo.</translation>
    </message>
    <message>
        <source>The download from %1 broke off (%2). Start it again to go on from there.</source>
        <translation>O download de %1 foi interrompido (%2). Inicie-o de novo para continuar de onde parou.</translation>
    </message>
    <message>
        <source>%1 names no checksum for this file, so it was not downloaded. Check the name and localModels.hub.</source>
        <translation>%1 não informa um checksum para este arquivo, por isso ele não foi baixado. Confira o nome e localModels.hub.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>Não foi possível gravar %1: %2</translation>
    </message>
    <message>
        <source>The download did not have its checksum, so it was deleted. Download it again.</source>
        <translation>O checksum do download não conferiu, por isso ele foi excluído. Baixe de novo.</translation>
    </message>
    <message>
        <source>The model needs %1 more in %2. Make room there.</source>
        <translation>O modelo precisa de mais %1 em %2. Libere espaço ali.</translation>
    </message>
    <message>
        <source>There is no file to read at %1. Check the path.</source>
        <translation>Não há arquivo para ler em %1. Confira o caminho.</translation>
    </message>
    <message>
        <source>%1 is not a model in the GGUF format. Choose a .gguf file.</source>
        <translation>%1 não é um modelo no formato GGUF. Escolha um arquivo .gguf.</translation>
    </message>
    <message>
        <source>The request was stopped before the model had loaded.</source>
        <translation>A solicitação foi interrompida antes de o modelo carregar.</translation>
    </message>
    <message>
        <source>There is no program at %1. Correct localModels.server.</source>
        <translation>Não há programa em %1. Corrija localModels.server.</translation>
    </message>
    <message>
        <source>Local models need llama-server, a part of llama.cpp. Install your distribution’s llama.cpp package, or run “brew install llama.cpp” or “conda install -c conda-forge llama.cpp”. If it is not on the PATH, set localModels.server.</source>
        <translation>Os modelos locais precisam do llama-server, parte do llama.cpp. Instale o pacote llama.cpp da sua distribuição ou execute “brew install llama.cpp” ou “conda install -c conda-forge llama.cpp”. Se ele não estiver no PATH, defina localModels.server.</translation>
    </message>
    <message>
        <source>There is no local model named %1. Download or add it in the model set-up.</source>
        <translation>Não existe um modelo local chamado %1. Baixe-o ou adicione-o na configuração do modelo.</translation>
    </message>
    <message>
        <source>The local model is still loading after %1 s. Try again, or choose a smaller one.</source>
        <translation>O modelo local ainda está carregando após %1 s. Tente de novo ou escolha um menor.</translation>
    </message>
    <message>
        <source>llama-server ended before it had loaded %1. The model may be damaged, too large for this computer, or newer than llama.cpp. It last said: “%2”</source>
        <translation>O llama-server terminou antes de carregar %1. O modelo pode estar danificado, ser grande demais para este computador ou mais novo que o llama.cpp. Última mensagem: “%2”</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 falhou: %2</translation>
    </message>
    <message>
        <source>The device, or the program for it, is missing.</source>
        <translation>Falta o dispositivo ou o programa dele.</translation>
    </message>
    <message>
        <source>xdg-open did not start.</source>
        <translation>O xdg-open não iniciou.</translation>
    </message>
    <message>
        <source>only reads, inside the workspace</source>
        <translation>só lê, dentro do espaço de trabalho</translation>
    </message>
    <message>
        <source>harmless apart from its redirection</source>
        <translation>inofensivo, exceto pelo redirecionamento</translation>
    </message>
    <message>
        <source>only reads</source>
        <translation>só lê</translation>
    </message>
    <message>
        <source>could turn out to match rule &quot;%1&quot;</source>
        <translation>pode acabar correspondendo à regra &quot;%1&quot;</translation>
    </message>
    <message>
        <source>denied by rule &quot;%1&quot;</source>
        <translation>negado pela regra &quot;%1&quot;</translation>
    </message>
    <message>
        <source>rule &quot;%1&quot; says to ask</source>
        <translation>a regra &quot;%1&quot; manda perguntar</translation>
    </message>
    <message>
        <source>the program is known only at run time</source>
        <translation>o programa só é conhecido na execução</translation>
    </message>
    <message>
        <source>can change what later commands mean</source>
        <translation>pode mudar o significado dos comandos seguintes</translation>
    </message>
    <message>
        <source>has words that are known only at run time</source>
        <translation>tem palavras que só são conhecidas na execução</translation>
    </message>
    <message>
        <source>allowed by rule &quot;%1&quot;</source>
        <translation>permitido pela regra &quot;%1&quot;</translation>
    </message>
    <message>
        <source>you always allow &quot;%1&quot;</source>
        <translation>você sempre permite &quot;%1&quot;</translation>
    </message>
    <message>
        <source>runs code from its input</source>
        <translation>executa código vindo da entrada</translation>
    </message>
    <message>
        <source>what it runs has changed since you allowed it</source>
        <translation>o que ele executa mudou desde que você o permitiu</translation>
    </message>
    <message>
        <source>reads %1, outside the workspace</source>
        <translation>lê %1, fora do espaço de trabalho</translation>
    </message>
    <message>
        <source>the file &quot;%1&quot; would be read as an option</source>
        <translation>o arquivo &quot;%1&quot; seria lido como opção</translation>
    </message>
    <message>
        <source>names more files than can be checked</source>
        <translation>cita mais arquivos do que é possível verificar</translation>
    </message>
    <message>
        <source>no rule</source>
        <translation>sem regra</translation>
    </message>
    <message>
        <source>sets a variable</source>
        <translation>define uma variável</translation>
    </message>
    <message>
        <source>%1 has the rule &quot;%2&quot;, which is not one command of fixed words. Write a rule for each command, without variables or redirections.</source>
        <translation>%1 tem a regra &quot;%2&quot;, que não é um único comando de palavras fixas. Escreva uma regra para cada comando, sem variáveis nem redirecionamentos.</translation>
    </message>
    <message>
        <source>%1 has the rule &quot;%2&quot;, which matches no command. Did you mean &quot;%3 *&quot;?</source>
        <translation>%1 tem a regra &quot;%2&quot;, que não corresponde a nenhum comando. Você quis dizer &quot;%3 *&quot;?</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>runs nothing</source>
        <translation>não executa nada</translation>
    </message>
    <message>
        <source>uses bash syntax, which sh may read differently</source>
        <translation>usa sintaxe do bash, que o sh pode ler de outra forma</translation>
    </message>
    <message>
        <source>defines a function, which can replace any command</source>
        <translation>define uma função, que pode substituir qualquer comando</translation>
    </message>
    <message>
        <source>the line changes folder too often to follow</source>
        <translation>a linha muda de pasta vezes demais para acompanhar</translation>
    </message>
    <message>
        <source>depends on values that are known only at run time</source>
        <translation>depende de valores que só são conhecidos na execução</translation>
    </message>
    <message>
        <source>runs a command that no rule allows</source>
        <translation>executa um comando que nenhuma regra permite</translation>
    </message>
    <message>
        <source>runs commands that cannot be seen beforehand</source>
        <translation>executa comandos que não podem ser vistos de antemão</translation>
    </message>
    <message>
        <source>the folder is known only at run time</source>
        <translation>a pasta só é conhecida na execução</translation>
    </message>
    <message>
        <source>the file is known only at run time</source>
        <translation>o arquivo só é conhecido na execução</translation>
    </message>
    <message>
        <source>writes a file</source>
        <translation>grava um arquivo</translation>
    </message>
    <message>
        <source>opens a connection</source>
        <translation>abre uma conexão</translation>
    </message>
    <message>
        <source>uses the network</source>
        <translation>usa a rede</translation>
    </message>
    <message>
        <source>holds invisible characters</source>
        <translation>contém caracteres invisíveis</translation>
    </message>
    <message>
        <source>longer than the limit of %L1 characters; put it in a script file</source>
        <translation>passa do limite de %L1 caracteres; coloque em um arquivo de script</translation>
    </message>
    <message>
        <source>inside the workspace</source>
        <translation>dentro do espaço de trabalho</translation>
    </message>
    <message>
        <source>the agent&apos;s own saved output</source>
        <translation>a saída salva do próprio agente</translation>
    </message>
    <message>
        <source>redirects output to a file</source>
        <translation>redireciona a saída para um arquivo</translation>
    </message>
    <message>
        <source>reaches Wheelhouse&apos;s own settings or data</source>
        <translation>acessa as configurações ou os dados do próprio Wheelhouse</translation>
    </message>
    <message>
        <source>can expose keys or change permissions</source>
        <translation>pode expor chaves ou alterar permissões</translation>
    </message>
    <message>
        <source>code or instructions get picked up from here</source>
        <translation>código ou instruções são carregados daqui</translation>
    </message>
    <message>
        <source>can change what runs later</source>
        <translation>pode mudar o que será executado depois</translation>
    </message>
    <message>
        <source>you always allow %1</source>
        <translation>você sempre permite %1</translation>
    </message>
    <message>
        <source>outside the workspace</source>
        <translation>fora do espaço de trabalho</translation>
    </message>
    <message>
        <source>elevated mode is off</source>
        <translation>o modo elevado está desativado</translation>
    </message>
    <message>
        <source>the call itself sets security to &quot;deny&quot;</source>
        <translation>a própria chamada define security como &quot;deny&quot;</translation>
    </message>
    <message>
        <source>running outside the sandbox always asks</source>
        <translation>executar fora do sandbox sempre exige aprovação</translation>
    </message>
    <message>
        <source>can reach all that you can</source>
        <translation>pode acessar tudo o que você acessa</translation>
    </message>
    <message>
        <source>exec security is set to &quot;deny&quot;</source>
        <translation>a segurança de exec está definida como &quot;deny&quot;</translation>
    </message>
    <message>
        <source>typing into a running program always asks</source>
        <translation>digitar em um programa em execução sempre exige aprovação</translation>
    </message>
    <message>
        <source>the program may run what it is given</source>
        <translation>o programa pode executar o que receber</translation>
    </message>
    <message>
        <source>goes to the plugin %1</source>
        <translation>vai para o plugin %1</translation>
    </message>
    <message>
        <source>a plugin runs outside the sandbox, which always asks</source>
        <translation>um plugin é executado fora do sandbox, o que sempre exige aprovação</translation>
    </message>
    <message>
        <source>this always asks</source>
        <translation>isto sempre exige aprovação</translation>
    </message>
    <message>
        <source>allowed by default</source>
        <translation>permitido por padrão</translation>
    </message>
    <message>
        <source>you allowed %1</source>
        <translation>você permitiu %1</translation>
    </message>
    <message>
        <source>not yet allowed for %1</source>
        <translation>ainda não permitido para %1</translation>
    </message>
    <message>
        <source>%1, and exec is set never to ask</source>
        <translation>%1, e exec está definido para nunca perguntar</translation>
    </message>
    <message>
        <source>exec is set to ask every time</source>
        <translation>exec está definido para perguntar sempre</translation>
    </message>
    <message>
        <source>exec security is set to &quot;full&quot;</source>
        <translation>a segurança de exec está definida como &quot;full&quot;</translation>
    </message>
    <message>
        <source>%1 Until that is fixed, nothing runs unasked.</source>
        <translation>%1 Até isso ser corrigido, nada é executado sem perguntar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes it write a file</source>
        <translation>&quot;%1&quot; faz com que grave um arquivo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes it delete files</source>
        <translation>&quot;%1&quot; faz com que exclua arquivos</translation>
    </message>
    <message>
        <source>deletes files</source>
        <translation>exclui arquivos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can make it run another program</source>
        <translation>&quot;%1&quot; pode fazer com que execute outro programa</translation>
    </message>
    <message>
        <source>runs another program</source>
        <translation>executa outro programa</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes where it takes its instructions from</source>
        <translation>&quot;%1&quot; muda de onde ele tira as instruções</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes a variable or setting</source>
        <translation>&quot;%1&quot; altera uma variável ou configuração</translation>
    </message>
    <message>
        <source>can overwrite files</source>
        <translation>pode sobrescrever arquivos</translation>
    </message>
    <message>
        <source>creates files</source>
        <translation>cria arquivos</translation>
    </message>
    <message>
        <source>changes who may use files</source>
        <translation>altera quem pode usar arquivos</translation>
    </message>
    <message>
        <source>can discard uncommitted work</source>
        <translation>pode descartar trabalho sem commit</translation>
    </message>
    <message>
        <source>changes the repository&apos;s history</source>
        <translation>altera o histórico do repositório</translation>
    </message>
    <message>
        <source>publishes to a server</source>
        <translation>publica em um servidor</translation>
    </message>
    <message>
        <source>runs with another user&apos;s rights</source>
        <translation>executa com os direitos de outro usuário</translation>
    </message>
    <message>
        <source>stops programs</source>
        <translation>encerra programas</translation>
    </message>
    <message>
        <source>downloads code and may run it</source>
        <translation>baixa código e pode executá-lo</translation>
    </message>
    <message>
        <source>runs a script from package.json</source>
        <translation>executa um script do package.json</translation>
    </message>
    <message>
        <source>runs the project&apos;s own code</source>
        <translation>executa o código do próprio projeto</translation>
    </message>
    <message>
        <source>controls containers, which can reach the whole machine</source>
        <translation>controla contêineres, que podem acessar a máquina inteira</translation>
    </message>
    <message>
        <source>changes the system</source>
        <translation>altera o sistema</translation>
    </message>
    <message>
        <source>can show keys from the environment</source>
        <translation>pode mostrar chaves do ambiente</translation>
    </message>
    <message>
        <source>controls Wheelhouse itself</source>
        <translation>controla o próprio Wheelhouse</translation>
    </message>
    <message>
        <source>runs code that can do anything you can</source>
        <translation>executa código que pode fazer tudo o que você pode</translation>
    </message>
    <message>
        <source>runs a program from this folder</source>
        <translation>executa um programa desta pasta</translation>
    </message>
    <message>
        <source>has more &quot;%1&quot; than the limit of %L2; put it in a script file</source>
        <translation>tem mais &quot;%1&quot; que o limite de %L2; coloque em um arquivo de script</translation>
    </message>
    <message>
        <source>too tangled to check; put it in a script file</source>
        <translation>complexo demais para verificar; coloque em um arquivo de script</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 levels; put it in a script file</source>
        <translation>aninhado além do limite de %1 níveis; coloque em um arquivo de script</translation>
    </message>
    <message>
        <source>denied by %1</source>
        <translation>negado por %1</translation>
    </message>
    <message>
        <source>allowed by %1</source>
        <translation>permitido por %1</translation>
    </message>
    <message>
        <source>%1 says to ask</source>
        <translation>%1 manda perguntar</translation>
    </message>
    <message>
        <source>not among the tools that %1 allows</source>
        <translation>não está entre as ferramentas que %1 permite</translation>
    </message>
    <message>
        <source>off until browser.enabled is true</source>
        <translation>desativada até browser.enabled ser true</translation>
    </message>
    <message>
        <source>off until permissions.tools names it</source>
        <translation>desativada até constar em permissions.tools</translation>
    </message>
    <message>
        <source>optional, so off until permissions.tools names it</source>
        <translation>opcional, portanto desativada até constar em permissions.tools</translation>
    </message>
    <message>
        <source>no rule in permissions.tools</source>
        <translation>sem regra em permissions.tools</translation>
    </message>
    <message>
        <source>not in the profile &quot;%1&quot;</source>
        <translation>não está no perfil &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not a tool.</source>
        <translation>%1 cita &quot;%2&quot;, que não é uma ferramenta.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1. Is the disk full?</source>
        <translation>Não foi possível criar uma pasta em %1. O disco está cheio?</translation>
    </message>
    <message>
        <source>It was stopped after %1 seconds, so the real run may do more.</source>
        <translation>Foi parado após %1 segundos, então a execução real pode fazer mais.</translation>
    </message>
    <message>
        <source>It tried to use the network, which a preview does not have.</source>
        <translation>Tentou usar a rede, que não existe em uma prévia.</translation>
    </message>
    <message>
        <source>It failed with exit code %1, perhaps for want of something outside the workspace.</source>
        <translation>Falhou com o código de saída %1, talvez por falta de algo fora do espaço de trabalho.</translation>
    </message>
    <message>
        <source>This bubblewrap cannot make overlays. Update the package bubblewrap to version 0.11 or later.</source>
        <translation>Este bubblewrap não cria overlays. Atualize o pacote bubblewrap para a versão 0.11 ou posterior.</translation>
    </message>
    <message>
        <source>Bubblewrap could not lay an overlay over the workspace (%1).</source>
        <translation>O Bubblewrap não conseguiu montar um overlay sobre o espaço de trabalho (%1).</translation>
    </message>
    <message>
        <source>It runs in %1, which is not a folder of the workspace.</source>
        <translation>É executado em %1, que não é uma pasta do espaço de trabalho.</translation>
    </message>
    <message>
        <source>Wheelhouse does not speak the API “%1”. Set models.providers.%2.api to openai-completions, openai-responses, anthropic-messages or google-generative-ai.</source>
        <translation>O Wheelhouse não é compatível com a API “%1”. Defina models.providers.%2.api como openai-completions, openai-responses, anthropic-messages ou google-generative-ai.</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter one in the model set-up, or set %2.</source>
        <translation>%1 precisa de uma chave de API. Informe uma na configuração do modelo ou defina %2.</translation>
    </message>
    <message>
        <source>The API key for %1 holds a line break or another character that no key has. Copy and enter it again.</source>
        <translation>A chave de API de %1 contém uma quebra de linha ou outro caractere que nenhuma chave tem. Copie-a e informe de novo.</translation>
    </message>
    <message>
        <source>The header “%1” holds a character that HTTP does not allow. Correct it in models.providers.%2.headers.</source>
        <translation>O cabeçalho “%1” contém um caractere que o HTTP não permite. Corrija-o em models.providers.%2.headers.</translation>
    </message>
    <message>
        <source>The provider “%1” has no address. Enter one in the model set-up, or set models.providers.%1.baseUrl.</source>
        <translation>O provedor “%1” não tem endereço. Informe um na configuração do modelo ou defina models.providers.%1.baseUrl.</translation>
    </message>
    <message>
        <source>The address of %1 is not a web address. Enter one such as http://127.0.0.1:8080/v1.</source>
        <translation>O endereço de %1 não é um endereço web. Informe um como http://127.0.0.1:8080/v1.</translation>
    </message>
    <message>
        <source>%1 redirects to another address, and your key and messages go only to the one that you set. If you trust the new address, enter it in the model set-up.</source>
        <translation>%1 redireciona para outro endereço, e sua chave e suas mensagens só vão para o que você definiu. Se você confia no novo endereço, informe-o na configuração do modelo.</translation>
    </message>
    <message>
        <source>The content filter of %1 stopped the reply. Reword the request, or choose another model.</source>
        <translation>O filtro de conteúdo de %1 interrompeu a resposta. Reformule o pedido ou escolha outro modelo.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost before the reply was complete. Try again.</source>
        <translation>A conexão com %1 caiu antes do fim da resposta. Tente de novo.</translation>
    </message>
    <message>
        <source>%1 sent far more than one reply can hold, so it was cut off. Try again, or choose another model.</source>
        <translation>%1 enviou muito mais do que cabe em uma resposta, por isso ela foi cortada. Tente de novo ou escolha outro modelo.</translation>
    </message>
    <message>
        <source>%1 sent something other than a model server&apos;s answer. Check that this is the address of the API, and that no sign-in page or proxy stands in between.</source>
        <translation>%1 enviou algo que não é a resposta de um servidor de modelos. Verifique se este é o endereço da API e se não há uma página de login ou um proxy no caminho.</translation>
    </message>
    <message>
        <source>The request to %1 was stopped.</source>
        <translation>A solicitação a %1 foi interrompida.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 s. Check that it is working and try again. For a slow model, raise models.providers.%3.timeoutSeconds.</source>
        <translation>%1 não enviou nada por %2 s. Verifique se está funcionando e tente de novo. Para um modelo lento, aumente models.providers.%3.timeoutSeconds.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Start the server for %2, or correct its address.</source>
        <translation>Nada responde em %1. Inicie o servidor de %2 ou corrija o endereço.</translation>
    </message>
    <message>
        <source>The host %1 was not found. Check your connection and the address of %2.</source>
        <translation>O host %1 não foi encontrado. Verifique sua conexão e o endereço de %2.</translation>
    </message>
    <message>
        <source>The proxy did not pass on the request to %1 (%2). Check https_proxy and your system&apos;s proxy settings.</source>
        <translation>O proxy não repassou a solicitação a %1 (%2). Verifique https_proxy e as configurações de proxy do sistema.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made (%2). Check its certificate, or use http:// if the server has none.</source>
        <translation>Não foi possível fazer uma conexão segura com %1 (%2). Verifique o certificado ou use http:// se o servidor não tiver um.</translation>
    </message>
    <message>
        <source>%1 gave no answer (%2). Check your connection and the address, then try again.</source>
        <translation>%1 não respondeu (%2). Verifique sua conexão e o endereço e tente de novo.</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter one in the model set-up.</source>
        <translation>%1 precisa de uma chave de API. Informe uma na configuração do modelo.</translation>
    </message>
    <message>
        <source>%1 refused the API key. Enter a valid one in the model set-up.</source>
        <translation>%1 recusou a chave de API. Informe uma válida na configuração do modelo.</translation>
    </message>
    <message>
        <source>Your account with %1 has run out of credit. Add some, or choose another provider.</source>
        <translation>Sua conta em %1 ficou sem crédito. Adicione créditos ou escolha outro provedor.</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Try again in %2 s.</source>
        <translation>%1 está limitando suas solicitações. Tente de novo em %2 s.</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Wait a moment and try again.</source>
        <translation>%1 está limitando suas solicitações. Aguarde um pouco e tente de novo.</translation>
    </message>
    <message>
        <source>The conversation is too long for %1. Start a new session, or use a model with a larger context.</source>
        <translation>A conversa é longa demais para %1. Inicie uma nova sessão ou use um modelo com contexto maior.</translation>
    </message>
    <message>
        <source>%1 cannot call tools on %2. Choose a model that can, or turn on tool calling in the server.</source>
        <translation>%1 não consegue chamar ferramentas em %2. Escolha um modelo que consiga ou ative as chamadas de ferramenta no servidor.</translation>
    </message>
    <message>
        <source>%1 has no model named %2. Choose another in the model set-up.</source>
        <translation>%1 não tem um modelo chamado %2. Escolha outro na configuração do modelo.</translation>
    </message>
    <message>
        <source>%1 denied access. Check that your API key may use this model.</source>
        <translation>%1 negou o acesso. Verifique se sua chave de API pode usar este modelo.</translation>
    </message>
    <message>
        <source>%1 answered “not found”. Check the model&apos;s name and the address, which usually ends in /v1.</source>
        <translation>%1 respondeu “não encontrado”. Confira o nome do modelo e o endereço, que costuma terminar em /v1.</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2). Try another model or a new session.</source>
        <translation>%1 recusou a solicitação (HTTP %2). Tente outro modelo ou uma nova sessão.</translation>
    </message>
    <message>
        <source>%1 is failing or overloaded (HTTP %2). Try again in a moment.</source>
        <translation>%1 está com falha ou sobrecarga (HTTP %2). Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>%1 failed during the reply. Try again in a moment.</source>
        <translation>%1 falhou durante a resposta. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>%1 The server said: “%2”</source>
        <translation>%1 O servidor disse: “%2”</translation>
    </message>
    <message>
        <source>No model has been chosen. Choose one in the model set-up.</source>
        <translation>Nenhum modelo foi escolhido. Escolha um na configuração do modelo.</translation>
    </message>
    <message>
        <source>“%1” does not name a provider and a model. Write it as provider/model, or choose one in the model set-up.</source>
        <translation>“%1” não indica um provedor e um modelo. Escreva como provedor/modelo ou escolha um na configuração do modelo.</translation>
    </message>
    <message>
        <source>Watch an agent edit a file</source>
        <translation>Ver um agente editar um arquivo</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Open Wheelhouse</source>
        <translation>Abrir o Wheelhouse</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Configurar um modelo</translation>
    </message>
    <message>
        <source>## Welcome to Wheelhouse

**This tour is a fixed script, not an AI model**, and it uses no network. The tools that it calls are the real ones, at work in a scratch folder.

Inside its own folder an agent works without asking. First I will write a file.</source>
        <translation>## Boas-vindas ao Wheelhouse

**Este tour é um roteiro fixo, não um modelo de IA**, e não usa a rede. As ferramentas que ele chama são as reais, trabalhando em uma pasta temporária.

Dentro da própria pasta, um agente trabalha sem perguntar. Primeiro, vou gravar um arquivo.</translation>
    </message>
    <message>
        <source>Each call gets a card here and a line in **Logs**. Now a look at the folder.</source>
        <translation>Cada chamada ganha um cartão aqui e uma linha em **Logs**. Agora, uma olhada na pasta.</translation>
    </message>
    <message>
        <source>An edit shows as a diff, so you see exactly what changed.</source>
        <translation>Uma edição aparece como diff, para você ver exatamente o que mudou.</translation>
    </message>
    <message>
        <source>A command that could do harm waits for you. This one only counts lines and names your system, but I will ask anyway so that you can try it. **Allow it or deny it**: the tour goes on either way.</source>
        <translation>Um comando que poderia causar danos espera por você. Este só conta linhas e diz o nome do seu sistema, mas vou perguntar mesmo assim para você experimentar. **Permita ou negue**: o tour continua de qualquer forma.</translation>
    </message>
    <message>
        <source>The command **did not go through**, and its card says why. When you deny a command it never starts, and the agent is told so.</source>
        <translation>O comando **não deu certo**, e o cartão dele diz o motivo. Quando você nega um comando, ele nem começa, e o agente é avisado.</translation>
    </message>
    <message>
        <source>You **allowed** it, so exactly that line ran. Its output is on the card.</source>
        <translation>Você **permitiu**, então exatamente aquela linha foi executada. A saída está no cartão.</translation>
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
        <translation>### O que um agente pode fazer

| Ação | Por padrão |
|---|---|
| Ler e editar arquivos na pasta dele | Executa |
| Comandos de somente leitura ali, como `ls` | Executa |
| Qualquer outro comando | Pergunta a você |
| Arquivos fora da pasta dele | Pergunta a você |

Os mesmos agentes respondem em um terminal:</translation>
    </message>
    <message>
        <source>What is in this folder?</source>
        <translation>O que há nesta pasta?</translation>
    </message>
    <message>
        <source>That is the end of the script. To talk to a real agent, **set up a model**.</source>
        <translation>Este é o fim do roteiro. Para falar com um agente de verdade, **configure um modelo**.</translation>
    </message>
    <message>
        <source>This tour is a fixed script, so I cannot read or answer your message. **Set up a model** and start a new session to talk to a real agent.</source>
        <translation>Este tour é um roteiro fixo, então não consigo ler sua mensagem nem responder a ela. **Configure um modelo** e inicie uma nova sessão para falar com um agente de verdade.</translation>
    </message>
    <message>
        <source>That call did not go through, and its card says why. The script needs it, so the tour ends here. To talk to a real agent, **set up a model**.</source>
        <translation>Essa chamada não deu certo, e o cartão dela diz o motivo. O roteiro depende dela, então o tour termina aqui. Para falar com um agente de verdade, **configure um modelo**.</translation>
    </message>
    <message>
        <source>Set sandbox.%1, or remove sandbox.backend to use bubblewrap.</source>
        <translation>Defina sandbox.%1 ou remova sandbox.backend para usar o bubblewrap.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for sandbox.%2.</source>
        <translation>&quot;%1&quot; não é um valor válido para sandbox.%2.</translation>
    </message>
    <message>
        <source>in a %1 container</source>
        <translation>em um contêiner %1</translation>
    </message>
    <message>
        <source>in a %1 container on %2</source>
        <translation>em um contêiner %1 em %2</translation>
    </message>
    <message>
        <source>on %1 over SSH</source>
        <translation>em %1 via SSH</translation>
    </message>
    <message>
        <source>in the Kubernetes pod %1</source>
        <translation>no pod %1 do Kubernetes</translation>
    </message>
    <message>
        <source>in the sandbox</source>
        <translation>no sandbox</translation>
    </message>
    <message>
        <source>The sandbox cannot run on &quot;%1&quot;. Set sandbox.backend to bubblewrap, docker, podman, ssh or kubernetes.</source>
        <translation>O sandbox não pode ser executado em &quot;%1&quot;. Defina sandbox.backend como bubblewrap, docker, podman, ssh ou kubernetes.</translation>
    </message>
    <message>
        <source>The sandbox cannot make %1 writable, because it holds %2. Work in another folder, or set sandbox.workspaceAccess to ro or none.</source>
        <translation>O sandbox não pode tornar %1 gravável, porque contém %2. Trabalhe em outra pasta ou defina sandbox.workspaceAccess como ro ou none.</translation>
    </message>
    <message>
        <source>Bubblewrap is not installed. Install the package bubblewrap.</source>
        <translation>O Bubblewrap não está instalado. Instale o pacote bubblewrap.</translation>
    </message>
    <message>
        <source>Bubblewrap does not work here (%1). It needs the system to allow user namespaces.</source>
        <translation>O Bubblewrap não funciona aqui (%1). Ele precisa que o sistema permita namespaces de usuário.</translation>
    </message>
    <message>
        <source>Cannot create a file in %1. Is the disk full?</source>
        <translation>Não foi possível criar um arquivo em %1. O disco está cheio?</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Passa do limite de %1 MiB.</translation>
    </message>
    <message>
        <source>This file is no longer kept.</source>
        <translation>Este arquivo não está mais guardado.</translation>
    </message>
    <message>
        <source>The database was written by a newer Wheelhouse, and was left as it is. Upgrade Wheelhouse to open it.</source>
        <translation>O banco de dados foi gravado por um Wheelhouse mais novo e foi deixado como está. Atualize o Wheelhouse para abri-lo.</translation>
    </message>
    <message>
        <source>Cannot set files aside in %1: %2. Check its free space and permissions.</source>
        <translation>Não foi possível guardar os arquivos à parte em %1: %2. Verifique o espaço livre e as permissões.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space, then try again.</source>
        <translation>O disco que contém %1 está cheio. Libere espaço e tente de novo.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Quit Wheelhouse, then run `wheelhouse backup restore FOLDER`, or `wheelhouse backup set-aside` to start afresh.</source>
        <translation>O banco de dados %1 está danificado e foi deixado como está. Saia do Wheelhouse e execute `wheelhouse backup restore PASTA`, ou `wheelhouse backup set-aside` para começar do zero.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Check the disk&apos;s free space and the file&apos;s permissions.</source>
        <translation>Não é possível usar %1: %2. Verifique o espaço livre no disco e as permissões do arquivo.</translation>
    </message>
    <message>
        <source>The rest is left out.</source>
        <translation>O resto foi omitido.</translation>
    </message>
    <message>
        <source>There is no process %1. It may have been removed.</source>
        <translation>Não existe o processo %1. Ele pode ter sido removido.</translation>
    </message>
    <message>
        <source>It is not a whole JSON object.</source>
        <translation>Não é um objeto JSON completo.</translation>
    </message>
    <message>
        <source>It has no type.</source>
        <translation>Não tem tipo.</translation>
    </message>
    <message>
        <source>It is not a message of a user, a model or a tool.</source>
        <translation>Não é uma mensagem de usuário, de modelo nem de ferramenta.</translation>
    </message>
    <message>
        <source>It is the result of a call that is missing.</source>
        <translation>É o resultado de uma chamada que está faltando.</translation>
    </message>
    <message>
        <source>**%1 failed:**</source>
        <translation>**%1 falhou:**</translation>
    </message>
    <message>
        <source>**%1 gave:**</source>
        <translation>**%1 retornou:**</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Imagem: %1</translation>
    </message>
    <message>
        <source>**Called %1:**</source>
        <translation>**Chamou %1:**</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>That turn has nothing to redo in %1.</source>
        <translation>Esse turno não tem nada para refazer em %1.</translation>
    </message>
    <message>
        <source>That turn has nothing to undo in %1.</source>
        <translation>Esse turno não tem nada para desfazer em %1.</translation>
    </message>
    <message>
        <source>left, since it cannot be copied</source>
        <translation>mantido, pois não pode ser copiado</translation>
    </message>
    <message>
        <source>no copy was kept</source>
        <translation>nenhuma cópia foi guardada</translation>
    </message>
    <message>
        <source>may hold edits from elsewhere</source>
        <translation>pode ter edições feitas em outro lugar</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>alterado depois</translation>
    </message>
    <message>
        <source>deleted since</source>
        <translation>excluído depois</translation>
    </message>
    <message>
        <source>A folder with other files in it is in the way</source>
        <translation>Uma pasta com outros arquivos está no caminho</translation>
    </message>
    <message>
        <source>%1/ (a folder that it skips)</source>
        <translation>%1/ (uma pasta ignorada)</translation>
    </message>
    <message>
        <source>%1 (larger than %2 MB)</source>
        <translation>%1 (maior que %2 MB)</translation>
    </message>
    <message>
        <source>%1 (cannot be copied)</source>
        <translation>%1 (não pode ser copiado)</translation>
    </message>
    <message>
        <source>commands here, since %1</source>
        <translation>comandos aqui, pois %1</translation>
    </message>
    <message>
        <source>%1 (outside the workspace)</source>
        <translation>%1 (fora do espaço de trabalho)</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>mais %1</translation>
    </message>
    <message>
        <source>An agent is changing that folder right now. Wait for it, or stop it.</source>
        <translation>Um agente está alterando essa pasta agora. Espere terminar ou pare-o.</translation>
    </message>
    <message>
        <source>The undo history was damaged, and is now in %1. Earlier turns cannot be undone; new ones can. Try again.</source>
        <translation>O histórico de desfazer estava danificado e agora está em %1. Os turnos anteriores não podem ser desfeitos; os novos, sim. Tente de novo.</translation>
    </message>
    <message>
        <source>the workspace holds your whole home folder</source>
        <translation>o espaço de trabalho contém toda a sua pasta pessoal</translation>
    </message>
    <message>
        <source>the workspace is Wheelhouse&apos;s state folder</source>
        <translation>o espaço de trabalho é a pasta de estado do Wheelhouse</translation>
    </message>
    <message>
        <source>No changes are on record for that turn. It may be too old.</source>
        <translation>Não há alterações registradas para esse turno. Ele pode ser antigo demais.</translation>
    </message>
    <message>
        <source>There is nothing to redo in %1.</source>
        <translation>Não há nada para refazer em %1.</translation>
    </message>
    <message>
        <source>There is nothing to undo in %1.</source>
        <translation>Não há nada para desfazer em %1.</translation>
    </message>
    <message>
        <source>Its copy is gone.</source>
        <translation>A cópia não existe mais.</translation>
    </message>
    <message>
        <source>the workspace has more than %L1 files (undo.maxFiles)</source>
        <translation>o espaço de trabalho tem mais de %L1 arquivos (undo.maxFiles)</translation>
    </message>
    <message>
        <source>the workspace holds more than %L1 MB (half of undo.maxStoreMb)</source>
        <translation>o espaço de trabalho contém mais de %L1 MB (metade de undo.maxStoreMb)</translation>
    </message>
    <message>
        <source>%L1 tokens</source>
        <translation>%L1 tokens</translation>
    </message>
    <message>
        <source>%1 of %2 this month</source>
        <translation>%1 de %2 neste mês</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>%1 de %2 hoje</translation>
    </message>
    <message>
        <source>%1 has spent its budget, and was not allowed more. Raise the budget in the Usage panel, or retry to be asked again.</source>
        <translation>%1 esgotou o orçamento e não foi autorizado a gastar mais. Aumente o orçamento no painel Uso ou use Repetir para receber a pergunta de novo.</translation>
    </message>
    <message>
        <source>Used %1</source>
        <translation>Usou %1</translation>
    </message>
    <message>
        <source>budget.%1 is spent; a yes allows another %2</source>
        <translation>budget.%1 se esgotou; um sim libera mais %2</translation>
    </message>
    <message>
        <source>go on past its budget</source>
        <translation>continuar além do orçamento</translation>
    </message>
    <message>
        <source>The address is longer than %1 characters.</source>
        <translation>O endereço tem mais de %1 caracteres.</translation>
    </message>
    <message>
        <source>That is not a web address. Give one that starts with https:// or http://.</source>
        <translation>Isso não é um endereço web. Informe um que comece com https:// ou http://.</translation>
    </message>
    <message>
        <source>The address holds a user name or password. Give it without them.</source>
        <translation>O endereço contém um nome de usuário ou uma senha. Informe-o sem eles.</translation>
    </message>
    <message>
        <source>Web search is not set up. For Brave, set BRAVE_API_KEY or tools.web.search.apiKey. For SearXNG, set tools.web.search.baseUrl.</source>
        <translation>A busca na web não está configurada. Para o Brave, defina BRAVE_API_KEY ou tools.web.search.apiKey. Para o SearXNG, defina tools.web.search.baseUrl.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot search with &quot;%1&quot;. Set tools.web.search.provider to brave or searxng.</source>
        <translation>O Wheelhouse não consegue buscar com &quot;%1&quot;. Defina tools.web.search.provider como brave ou searxng.</translation>
    </message>
    <message>
        <source>Set tools.web.search.baseUrl to the search service&apos;s address, starting with https:// or http://.</source>
        <translation>Defina em tools.web.search.baseUrl o endereço do serviço de busca, começando com https:// ou http://.</translation>
    </message>
    <message>
        <source>where needs a comparison in one word, such as: where &apos;size&gt;=10&apos;</source>
        <translation>where precisa de uma comparação em uma só palavra, como: where &apos;size&gt;=10&apos;</translation>
    </message>
    <message>
        <source>pick needs fields, such as: pick id,title</source>
        <translation>pick precisa de campos, como: pick id,title</translation>
    </message>
    <message>
        <source>map takes --wrap or --unwrap, not both.</source>
        <translation>map aceita --wrap ou --unwrap, mas não os dois.</translation>
    </message>
    <message>
        <source>head --n takes a number that is not negative.</source>
        <translation>head --n recebe um número não negativo.</translation>
    </message>
    <message>
        <source>groupBy needs --key.</source>
        <translation>groupBy precisa de --key.</translation>
    </message>
    <message>
        <source>template needs --text or --file.</source>
        <translation>template precisa de --text ou --file.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Tem mais de %1 níveis de aninhamento.</translation>
    </message>
    <message>
        <source>At byte %1: %2</source>
        <translation>No byte %1: %2</translation>
    </message>
    <message>
        <source>There is no template filter &quot;%1&quot;. The filters are %2.</source>
        <translation>Não existe o filtro de template &quot;%1&quot;. Os filtros são %2.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>Há aspas não fechadas.</translation>
    </message>
    <message>
        <source>The mail command &quot;%1&quot; is not supported. Call your mail program with exec.</source>
        <translation>Não há suporte ao comando de e-mail &quot;%1&quot;. Chame seu programa de e-mail com exec.</translation>
    </message>
    <message>
        <source>There is no pipeline command &quot;%1&quot;. The commands are %2.</source>
        <translation>Não existe o comando de pipeline &quot;%1&quot;. Os comandos são %2.</translation>
    </message>
    <message>
        <source>A stage of the pipeline has no command.</source>
        <translation>Um estágio do pipeline não tem comando.</translation>
    </message>
    <message>
        <source>%1 --%2 takes a JSON object.</source>
        <translation>%1 --%2 recebe um objeto JSON.</translation>
    </message>
    <message>
        <source>exec --json: the output is not JSON. %1</source>
        <translation>exec --json: a saída não é JSON. %1</translation>
    </message>
    <message>
        <source>The model&apos;s answer does not fit --output-schema. %1</source>
        <translation>A resposta do modelo não segue --output-schema. %1</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 precisa de --%2.</translation>
    </message>
    <message>
        <source>--stdin takes raw, json or jsonl.</source>
        <translation>--stdin aceita raw, json ou jsonl.</translation>
    </message>
    <message>
        <source>%1 calls a tool in the run&apos;s own session. Leave out --url, --session-key and --dry-run.</source>
        <translation>%1 chama uma ferramenta na sessão da própria execução. Omita --url, --session-key e --dry-run.</translation>
    </message>
    <message>
        <source>The condition cannot be read. Write it like: $check.json.count &gt; 0 &amp;&amp; $ask.approved</source>
        <translation>Não é possível ler a condição. Escreva-a assim: $check.json.count &gt; 0 &amp;&amp; $ask.approved</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>tentativa %1 de %2</translation>
    </message>
    <message>
        <source>A value that stands in shell arithmetic is not a number.</source>
        <translation>Um valor usado em aritmética do shell não é um número.</translation>
    </message>
    <message>
        <source>&quot;$%1.%2&quot; names no earlier step.</source>
        <translation>&quot;$%1.%2&quot; não indica nenhuma etapa anterior.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>um destes: %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>names with values</source>
        <translation>nomes com valores</translation>
    </message>
    <message>
        <source>a list that is not empty</source>
        <translation>uma lista não vazia</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>um número inteiro a partir de 1</translation>
    </message>
    <message>
        <source>a number from 0</source>
        <translation>um número a partir de 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not supported here.</source>
        <translation>Não há suporte a &quot;%1&quot; aqui.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. Did you mean &quot;%2&quot;?</source>
        <translation>&quot;%1&quot; é desconhecido. Você quis dizer &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable. Use letters, digits and _.</source>
        <translation>&quot;%1&quot; não pode ser nome de variável. Use letras, dígitos e _.</translation>
    </message>
    <message>
        <source>A step needs exactly one of run, pipeline, workflow, parallel, for_each and input, or an approval.</source>
        <translation>Uma etapa precisa de exatamente um entre run, pipeline, workflow, parallel, for_each e input, ou de um approval.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is already used.</source>
        <translation>O ID &quot;%1&quot; já está em uso.</translation>
    </message>
    <message>
        <source>&quot;for_each&quot; and &quot;steps&quot; go together.</source>
        <translation>&quot;for_each&quot; e &quot;steps&quot; são usados juntos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>&quot;%1&quot; aparece duas vezes.</translation>
    </message>
    <message>
        <source>The workflow is larger than %1 KiB or nested too deeply. Split it up.</source>
        <translation>O workflow passa de %1 KiB ou tem níveis demais. Divida-o.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Isto não é YAML válido: %1.</translation>
    </message>
    <message>
        <source>%1 runs itself, or lies more than %2 workflows deep.</source>
        <translation>%1 executa a si mesmo ou está a mais de %2 workflows de profundidade.</translation>
    </message>
    <message>
        <source>for_each needs a list, and %1 is none.</source>
        <translation>for_each precisa de uma lista, e %1 não é uma.</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <translation>item %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n itens</numerusform>
        </translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Subcomandos</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>Exibe esta ajuda e sai</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>Exibe a versão e sai</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>Before the form of a command, in its help</comment>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Positionals</source>
        <comment>Arguments with no option&apos;s name</comment>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBRIGATÓRIO</translation>
    </message>
    <message>
        <source>imported before</source>
        <translation>já importado</translation>
    </message>
    <message>
        <source>stays behind</source>
        <translation>fica de fora</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falhou</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>Não há nada novo para importar.</translation>
    </message>
    <message numerus="yes">
        <source>%n items will come over.</source>
        <translation>
            <numerusform>%n item será importado.</numerusform>
            <numerusform>%n itens serão importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in %1 is changed.</source>
        <translation>Nada é alterado em %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>%n item foi importado.</numerusform>
            <numerusform>%n itens foram importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import this? [y/N] </source>
        <translation>Importar isto? [y/N] </translation>
    </message>
    <message numerus="yes">
        <source>%n items could not be imported.</source>
        <translation>
            <numerusform>Não foi possível importar %n item.</numerusform>
            <numerusform>Não foi possível importar %n itens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move in from another program</source>
        <translation>Migra de outro programa</translation>
    </message>
    <message>
        <source>Bring over OpenClaw&apos;s agents, settings and conversations</source>
        <translation>Importa os agentes, as configurações e as conversas do OpenClaw</translation>
    </message>
    <message>
        <source>OpenClaw&apos;s folder, if it is not ~/.openclaw</source>
        <translation>A pasta do OpenClaw, se não for ~/.openclaw</translation>
    </message>
    <message>
        <source>Only show what would come over</source>
        <translation>Só mostra o que seria importado</translation>
    </message>
    <message>
        <source>The file %1 may not have arrived. %2</source>
        <translation>O arquivo %1 pode não ter chegado. %2</translation>
    </message>
    <message>
        <source>send a picture from the web</source>
        <translation>enviar uma imagem da web</translation>
    </message>
    <message>
        <source>For approval buttons, do the same under Callbacks with card.action.trigger.</source>
        <translation>Para os botões de aprovação, faça o mesmo em Callbacks com card.action.trigger.</translation>
    </message>
    <message>
        <source>The scheduled job “%1” failed. %2</source>
        <translation>A tarefa agendada “%1” falhou. %2</translation>
    </message>
    <message>
        <source>The address of a picture must start with http:// or https://, fit in one message and hold no secret.</source>
        <translation>O endereço de uma imagem deve começar com http:// ou https://, caber em uma mensagem e não conter segredos.</translation>
    </message>
    <message>
        <source>%1 takes no files from a bot, only pictures that have a public web address.</source>
        <translation>%1 não aceita arquivos de um bot, só imagens com endereço público na web.</translation>
    </message>
    <message>
        <source>The import was stopped. Run it again to go on.</source>
        <translation>A importação foi interrompida. Execute-a de novo para continuar.</translation>
    </message>
    <message>
        <source>OpenClaw keeps nothing in %1. Name the folder that holds openclaw.json.</source>
        <translation>O OpenClaw não guarda nada em %1. Indique a pasta que contém openclaw.json.</translation>
    </message>
    <message>
        <source>It needs %1, which did not come over.</source>
        <translation>Precisa de %1, que não foi importado.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged lines had to be skipped.</source>
        <translation>
            <numerusform>%n linha danificada foi ignorada.</numerusform>
            <numerusform>%n linhas danificadas foram ignoradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its messages can be read.</source>
        <translation>Não é possível ler nenhuma das mensagens.</translation>
    </message>
    <message>
        <source>Language of the system</source>
        <translation>Idioma do sistema</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Tema do sistema</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema escuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>For the window, the commands and the messages in chats. All but English were translated by a language model.</source>
        <translation>Para a janela, os comandos e as mensagens nos chats. Todos, exceto o inglês, foram traduzidos por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Some files could not be copied, such as %1. Check their permissions and the disk&apos;s free space, then import again.</source>
        <translation>Não foi possível copiar alguns arquivos, como %1. Verifique as permissões e o espaço livre no disco e importe de novo.</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espaços de trabalho</translation>
    </message>
    <message>
        <source>Keys and sign-ins</source>
        <translation>Chaves e logins</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tarefas</translation>
    </message>
    <message>
        <source>Plugins and MCP servers</source>
        <translation>Plugins e servidores MCP</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversas</translation>
    </message>
    <message>
        <source>Its agent no longer exists.</source>
        <translation>O agente correspondente não existe mais.</translation>
    </message>
    <message>
        <source>Wheelhouse has its own, which is kept.</source>
        <translation>O Wheelhouse já tem o seu, que é mantido.</translation>
    </message>
    <message>
        <source>What %1 may run</source>
        <translation>O que %1 pode executar</translation>
    </message>
    <message>
        <source>OpenClaw&apos;s default runs any command without asking. Wheelhouse&apos;s rules hold instead: by default, it asks before a command that no rule allows.</source>
        <translation>Por padrão, o OpenClaw executa qualquer comando sem perguntar. Aqui valem as regras do Wheelhouse: por padrão, ele pergunta antes de um comando que nenhuma regra permite.</translation>
    </message>
    <message>
        <source>Any command runs without asking, as you chose in OpenClaw. You can change that under Permissions.</source>
        <translation>Qualquer comando é executado sem perguntar, como você escolheu no OpenClaw. Você pode mudar isso em Permissões.</translation>
    </message>
    <message>
        <source>The limits that you chose in OpenClaw still hold.</source>
        <translation>Os limites que você escolheu no OpenClaw continuam valendo.</translation>
    </message>
    <message>
        <source>%1 may run it without asking.</source>
        <translation>%1 pode executá-lo sem perguntar.</translation>
    </message>
    <message>
        <source>No rule of Wheelhouse allows just what this entry does, so %1 will ask.</source>
        <translation>Nenhuma regra do Wheelhouse permite exatamente o mesmo que esta entrada, então %1 vai perguntar.</translation>
    </message>
    <message>
        <source>Cannot copy %1. Check its permissions and the disk&apos;s free space.</source>
        <translation>Não foi possível copiar %1. Verifique as permissões e o espaço livre no disco.</translation>
    </message>
    <message>
        <source>%1 keeps changing. Stop OpenClaw, then import again.</source>
        <translation>%1 não para de mudar. Pare o OpenClaw e importe de novo.</translation>
    </message>
    <message>
        <source>%1 is damaged, or in a format that Wheelhouse does not know. Run `openclaw doctor`, then import again.</source>
        <translation>%1 está danificado ou em um formato que o Wheelhouse não conhece. Execute `openclaw doctor` e importe de novo.</translation>
    </message>
    <message>
        <source>Line %1, or a file that it includes, cannot be read. Put it right, then import again.</source>
        <translation>Não é possível ler a linha %1 ou um arquivo que ela inclui. Corrija e importe de novo.</translation>
    </message>
    <message>
        <source>These settings stay behind: %1</source>
        <translation>Estas configurações ficam de fora: %1</translation>
    </message>
    <message>
        <source>The secret of %1 is kept elsewhere. Enter it again.</source>
        <translation>O segredo de %1 fica guardado em outro lugar. Informe-o de novo.</translation>
    </message>
    <message>
        <source>The default model, %1</source>
        <translation>O modelo padrão, %1</translation>
    </message>
    <message>
        <source>Wheelhouse has an agent of this name, so this one becomes %1.</source>
        <translation>O Wheelhouse já tem um agente com este nome, então este passa a ser %1.</translation>
    </message>
    <message>
        <source>Wheelhouse has no provider for its model, %1. Choose another.</source>
        <translation>O Wheelhouse não tem provedor para o modelo dele, %1. Escolha outro.</translation>
    </message>
    <message>
        <source>Some of its limits cannot come over, so it asks before each tool call. You can change that under Permissions.</source>
        <translation>Alguns dos limites dele não podem ser importados, então ele pergunta antes de cada chamada de ferramenta. Você pode mudar isso em Permissões.</translation>
    </message>
    <message>
        <source>It does not exist, so %1 starts with a new one.</source>
        <translation>Ele não existe, então %1 começa com um novo.</translation>
    </message>
    <message>
        <source>%1 gets a copy, with its memory and skills, in %2.</source>
        <translation>%1 recebe uma cópia, com a memória e as skills, em %2.</translation>
    </message>
    <message>
        <source>It lies outside OpenClaw&apos;s folder, so %1 goes on working in it.</source>
        <translation>Ele fica fora da pasta do OpenClaw, então %1 continua trabalhando nele.</translation>
    </message>
    <message>
        <source>Stop it in OpenClaw, then turn it on under Channels.</source>
        <translation>Pare-o no OpenClaw e ative-o em Canais.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot connect to this chat app.</source>
        <translation>O Wheelhouse não se conecta a este app de chat.</translation>
    </message>
    <message>
        <source>Turn it on under Plugins.</source>
        <translation>Ative-o em Plugins.</translation>
    </message>
    <message>
        <source>A plugin is code, so you install it yourself: `wheelhouse plugins install %1`</source>
        <translation>Um plugin é código, então cabe a você instalá-lo: `wheelhouse plugins install %1`</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>Outras configurações</translation>
    </message>
    <message>
        <source>Its result comes as a notification until you choose a recipient.</source>
        <translation>O resultado chega como notificação até você escolher um destinatário.</translation>
    </message>
    <message>
        <source>Stop it in OpenClaw, then resume it under Automations.</source>
        <translation>Pare-a no OpenClaw e retome-a em Automações.</translation>
    </message>
    <message>
        <source>It may have had fewer rights in OpenClaw. Here it has all those of its agent.</source>
        <translation>Ela pode ter tido menos direitos no OpenClaw. Aqui, tem todos os do seu agente.</translation>
    </message>
    <message>
        <source>OpenClaw or one of its plugins made it for its own upkeep.</source>
        <translation>O OpenClaw ou um de seus plugins a criou para a própria manutenção.</translation>
    </message>
    <message>
        <source>It runs only when a script says so, which Wheelhouse&apos;s jobs cannot do.</source>
        <translation>Ela só é executada quando um script manda, o que as tarefas do Wheelhouse não fazem.</translation>
    </message>
    <message>
        <source>This sign-in was granted to another program. Sign in again in Wheelhouse, or add an API key.</source>
        <translation>Este login foi concedido a outro programa. Faça login de novo no Wheelhouse ou adicione uma chave de API.</translation>
    </message>
    <message>
        <source>Wheelhouse does not speak its protocol, %1.</source>
        <translation>O Wheelhouse não é compatível com o protocolo dele, %1.</translation>
    </message>
    <message>
        <source>Wheelhouse has no provider %1 at the address that this key is for.</source>
        <translation>O Wheelhouse não tem um provedor %1 no endereço a que esta chave se destina.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Tem mais de %1 MiB.</translation>
    </message>
    <message>
        <source>It goes to the archive.</source>
        <translation>Vai para as arquivadas.</translation>
    </message>
    <message>
        <source>OpenClaw has put it in cold storage. Open it there once, then import again.</source>
        <translation>O OpenClaw a moveu para o armazenamento frio. Abra-a lá uma vez e importe de novo.</translation>
    </message>
    <message>
        <source>A key may have %L1 characters. Pipe in the key alone.</source>
        <translation>Uma chave pode ter até %L1 caracteres. Envie só a chave pelo pipe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have %L2 characters.</source>
        <translation>&quot;%1&quot; pode ter até %L2 caracteres.</translation>
    </message>
    <message>
        <source>The arguments may have %L1 characters. Pass a file&apos;s path instead.</source>
        <translation>Os argumentos podem ter até %L1 caracteres. Passe o caminho de um arquivo.</translation>
    </message>
    <message>
        <source>The JSON has more than %L1 objects and arrays.</source>
        <translation>O JSON tem mais de %L1 objetos e arrays.</translation>
    </message>
    <message>
        <source>A request may have %1 MiB. Send less at once.</source>
        <translation>Uma solicitação pode ter até %1 MiB. Envie menos por vez.</translation>
    </message>
    <message>
        <source>A value may have %1 MiB.</source>
        <translation>Um valor pode ter até %1 MiB.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>%1 é somente leitura. Permita a gravação ou defina WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>The data comes to more than %1 MiB. Keep it in a file, and pass its path.</source>
        <translation>Os dados passam de %1 MiB. Guarde-os em um arquivo e passe o caminho.</translation>
    </message>
    <message>
        <source>It has more than %L1 values.</source>
        <translation>Tem mais de %L1 valores.</translation>
    </message>
    <message>
        <source>The command printed more than %L1 lines. Have it print fewer.</source>
        <translation>O comando gerou mais de %L1 linhas. Faça-o gerar menos.</translation>
    </message>
    <message>
        <source>Under OAuth &amp; Permissions, add the bot scopes chat:write, im:write, files:read, files:write, reactions:write and users:read.</source>
        <translation>Em OAuth &amp; Permissions, adicione os escopos de bot chat:write, im:write, files:read, files:write, reactions:write e users:read.</translation>
    </message>
    <message>
        <source>State</source>
        <comment>The folder that holds the data</comment>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>What names a session</comment>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Image</source>
        <comment>Of a container</comment>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Muito alto</translation>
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
        <translation>assistant (o padrão), coder, researcher, read-only-researcher ou read-only</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation>
            <numerusform>%n excluído</numerusform>
            <numerusform>%n excluídos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n adicionado</numerusform>
            <numerusform>%n adicionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n alterado</numerusform>
            <numerusform>%n alterados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>%n renomeado</numerusform>
            <numerusform>%n renomeados</numerusform>
        </translation>
    </message>
    <message>
        <source>--state takes: %1</source>
        <translation>--state aceita: %1</translation>
    </message>
    <message>
        <source>Only calls in one state: %1</source>
        <translation>Só as chamadas em um estado: %1</translation>
    </message>
    <message>
        <source>Only calls from this time on, such as 2030-01-31 or 2030-01-31T09:00</source>
        <translation>Só as chamadas a partir deste momento, como 2030-01-31 ou 2030-01-31T09:00</translation>
    </message>
    <message>
        <source>Only calls before this time</source>
        <translation>Só as chamadas antes deste momento</translation>
    </message>
    <message>
        <source>Read-only researcher</source>
        <translation>Pesquisador somente leitura</translation>
    </message>
    <message>
        <source>Reads files and the web. Changes no files and runs nothing.</source>
        <translation>Lê arquivos e a web. Não altera arquivos nem executa nada.</translation>
    </message>
    <message>
        <source>Who is answered. To pair, a stranger gets a code for you to approve. Anyone (open) holds only while no people are listed.</source>
        <translation>Quem recebe resposta. Para parear, um desconhecido recebe um código para você aprovar. Qualquer pessoa (open) só vale enquanto não houver pessoas listadas.</translation>
    </message>
    <message>
        <source>People who pair</source>
        <translation>Pessoas que parearem</translation>
    </message>
    <message>
        <source>Only listed people</source>
        <translation>Só pessoas da lista</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Qualquer pessoa</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>Who is answered in groups: known people in the groups listed (allowlist), anyone in any group (open), or nobody.</source>
        <translation>Quem recebe resposta nos grupos: pessoas conhecidas nos grupos listados (allowlist), qualquer pessoa em qualquer grupo (open) ou ninguém.</translation>
    </message>
    <message>
        <source>Known people in listed groups</source>
        <translation>Pessoas conhecidas nos grupos da lista</translation>
    </message>
    <message>
        <source>Anyone in any group</source>
        <translation>Qualquer pessoa em qualquer grupo</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Person (dm)</source>
        <comment>dm is the config&apos;s other word for it</comment>
        <translation>Pessoa (dm)</translation>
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
        <translation>Quantas sessões os chats privados têm. Com uma para todos (main), cada um vê as mensagens dos outros.</translation>
    </message>
    <message>
        <source>One per person and channel</source>
        <translation>Uma por pessoa e canal</translation>
    </message>
    <message>
        <source>One per person and account</source>
        <translation>Uma por pessoa e conta</translation>
    </message>
    <message>
        <source>One per person</source>
        <translation>Uma por pessoa</translation>
    </message>
    <message>
        <source>One for everybody</source>
        <translation>Uma para todos</translation>
    </message>
    <message>
        <source>This computer alone (loopback and auto), every network (lan), Tailscale&apos;s (tailnet), or the address below (custom).</source>
        <translation>Só este computador (loopback e auto), todas as redes (lan), a do Tailscale (tailnet) ou o endereço abaixo (custom).</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este computador</translation>
    </message>
    <message>
        <source>Every network</source>
        <translation>Todas as redes</translation>
    </message>
    <message>
        <source>Tailscale network</source>
        <translation>Rede do Tailscale</translation>
    </message>
    <message>
        <source>The address below</source>
        <translation>O endereço abaixo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>Tamanho do contexto</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>Todos os comandos</translation>
    </message>
    <message>
        <source>No commands</source>
        <translation>Nenhum comando</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>When no rule allows it</source>
        <translation>Se não houver regra</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Context</source>
        <comment>Of kubectl: a cluster and a user</comment>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>No sessions</source>
        <translation>Nenhuma sessão</translation>
    </message>
    <message>
        <source>Those from chats</source>
        <translation>As dos chats</translation>
    </message>
    <message>
        <source>All but the main one</source>
        <translation>Todas menos a principal</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>Todas as sessões</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Leitura e gravação</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Somente leitura</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Sem acesso</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>A range of numbers</comment>
        <translation>%1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>Every %n days</source>
        <translation>
            <numerusform>A cada %n dia</numerusform>
            <numerusform>A cada %n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hours</source>
        <translation>
            <numerusform>A cada %n hora</numerusform>
            <numerusform>A cada %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>A cada %n minuto</numerusform>
            <numerusform>A cada %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Every %L1 seconds</source>
        <translation>A cada %L1 segundos</translation>
    </message>
    <message>
        <source>%1, on the hour</source>
        <comment>%1 is such as Every 2 hours</comment>
        <translation>%1, na hora cheia</translation>
    </message>
    <message>
        <source>%1, at second %2</source>
        <comment>%1 is such as Every 5 minutes</comment>
        <translation>%1, no segundo %2</translation>
    </message>
    <message>
        <source>%1, in hour %2</source>
        <comment>%1 is such as Every 5 minutes</comment>
        <translation>%1, na hora %2</translation>
    </message>
    <message>
        <source>%1, every hour</source>
        <comment>%1 is such as At minute 5</comment>
        <translation>%1, a cada hora</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>no dia %1 do mês</translation>
    </message>
    <message>
        <source>on the last day of the month</source>
        <translation>no último dia do mês</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <comment>Days of the week</comment>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>on the last %1 of the month</source>
        <translation>%1 (última ocorrência do mês)</translation>
    </message>
    <message>
        <source>on the first %1 of the month</source>
        <translation>%1 (1ª ocorrência do mês)</translation>
    </message>
    <message>
        <source>on the second %1 of the month</source>
        <translation>%1 (2ª ocorrência do mês)</translation>
    </message>
    <message>
        <source>on the third %1 of the month</source>
        <translation>%1 (3ª ocorrência do mês)</translation>
    </message>
    <message>
        <source>on the fourth %1 of the month</source>
        <translation>%1 (4ª ocorrência do mês)</translation>
    </message>
    <message>
        <source>on the fifth %1 of the month</source>
        <translation>%1 (5ª ocorrência do mês)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>%1 is such as At 09:00, and %2 such as on Monday</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, every day</source>
        <comment>%1 is such as At 09:00</comment>
        <translation>%1, todos os dias</translation>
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
        <translation>Para usá-la, copie %1 para a pasta `skills` do espaço de trabalho de um agente.</translation>
    </message>
    <message>
        <source>OpenClaw uses another skill of this name in its place.</source>
        <translation>O OpenClaw usa no lugar dela outra skill com este nome.</translation>
    </message>
    <message>
        <source>It has a loopback address.</source>
        <translation>Ele tem um endereço de loopback.</translation>
    </message>
    <message>
        <source>It has a private address.</source>
        <translation>Ele tem um endereço privado.</translation>
    </message>
    <message>
        <source>It has a link-local address.</source>
        <translation>Ele tem um endereço link-local.</translation>
    </message>
    <message>
        <source>It has a multicast address.</source>
        <translation>Ele tem um endereço multicast.</translation>
    </message>
    <message>
        <source>It has a reserved address.</source>
        <translation>Ele tem um endereço reservado.</translation>
    </message>
    <message>
        <source>%1 is not on the public internet. %2 To allow it, the user can add &quot;%1:%3&quot; to %4.</source>
        <translation>%1 não está na internet pública. %2 Para permiti-lo, o usuário pode adicionar &quot;%1:%3&quot; a %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many. Put a text that has spaces in quotes.</source>
        <translation>O argumento &quot;%1&quot; está sobrando. Coloque entre aspas um texto que tenha espaços.</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>Não existe a opção &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 não aceita valor.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 precisa de um valor.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 só pode ser informado uma vez.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>É preciso informar %1.</translation>
    </message>
    <message>
        <source>The command line cannot be read.</source>
        <translation>Não é possível ler a linha de comando.</translation>
    </message>
    <message>
        <source>See `%1 --help`.</source>
        <translation>Veja `%1 --help`.</translation>
    </message>
    <message>
        <source>This browser is too old to keep the page from contacting other computers. Update it, then open the page again.</source>
        <translation>Este navegador é antigo demais para impedir que a página contate outros computadores. Atualize-o e abra a página novamente.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 quer executar um comando</translation>
    </message>
    <message>
        <source>%1 wants to type into a running program</source>
        <translation>%1 quer digitar em um programa em execução</translation>
    </message>
    <message>
        <source>%1 wants to %2</source>
        <translation>%1 quer %2</translation>
    </message>
    <message>
        <source>%1 wants to read</source>
        <translation>%1 quer ler</translation>
    </message>
    <message>
        <source>%1 wants to change a file</source>
        <translation>%1 quer alterar um arquivo</translation>
    </message>
    <message>
        <source>%1 wants to use %2</source>
        <translation>%1 quer usar %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Ler</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>in one session</source>
        <translation>em uma sessão</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>até %1</translation>
    </message>
    <message>
        <source>always</source>
        <translation>sempre</translation>
    </message>
    <message>
        <source>This path</source>
        <translation>Este caminho</translation>
    </message>
    <message>
        <source>This tool, with any arguments</source>
        <translation>Esta ferramenta, com quaisquer argumentos</translation>
    </message>
    <message>
        <source>Exactly this</source>
        <translation>Exatamente isto</translation>
    </message>
    <message>
        <source>The subcommand</source>
        <translation>O subcomando</translation>
    </message>
    <message>
        <source>The whole program</source>
        <translation>O programa todo</translation>
    </message>
    <message>
        <source>The whole folder</source>
        <translation>A pasta toda</translation>
    </message>
</context>
<context>
    <name>WorkflowEditor</name>
    <message>
        <source>Delete %1?</source>
        <translation>Excluir %1?</translation>
    </message>
    <message>
        <source>Jobs that run it will fail. Its past runs stay.</source>
        <translation>As tarefas que o executam vão falhar. As execuções passadas ficam.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Arguments, as JSON</source>
        <translation>Argumentos, em JSON</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Delete this workflow</source>
        <translation>Excluir este workflow</translation>
    </message>
    <message>
        <source>The workflow&apos;s text</source>
        <translation>O texto do workflow</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Nenhum problema</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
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
        <translation>Novo workflow</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Workflows</translation>
    </message>
</context>
<context>
    <name>WorkflowsPage</name>
    <message>
        <source>New workflow</source>
        <translation>Novo workflow</translation>
    </message>
    <message>
        <source>Jobs, agents and the command line start it by this name.</source>
        <translation>Tarefas, agentes e a linha de comando o iniciam por este nome.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>daily-digest</source>
        <translation>resumo-diario</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Choose a workflow or a run</source>
        <translation>Escolha um workflow ou uma execução</translation>
    </message>
    <message>
        <source>No workflows yet</source>
        <translation>Nenhum workflow ainda</translation>
    </message>
    <message>
        <source>A workflow runs commands and models in fixed steps, and stops where you want to approve.</source>
        <translation>Um workflow executa comandos e modelos em etapas fixas e para onde você quiser aprovar.</translation>
    </message>
</context>
<context>
    <name>ZoomBar</name>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar tudo</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Desktop</name>
    <message>
        <source>No program is set up to open %1. Open it by hand.</source>
        <translation>Nenhum programa está configurado para abrir %1. Abra manualmente.</translation>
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
        <translation>menos de um minuto</translation>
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
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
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
            <numerusform>… e mais %Ln caractere</numerusform>
            <numerusform>… e mais %Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>Not answered in time</source>
        <translation>Sem resposta a tempo</translation>
    </message>
    <message>
        <source>Withdrawn before an answer</source>
        <translation>Retirado antes da resposta</translation>
    </message>
    <message>
        <source>by %1</source>
        <comment>Who answered; ends &quot;Allowed once %1&quot; and its like</comment>
        <translation>por %1</translation>
    </message>
    <message>
        <source>in the window</source>
        <translation>na janela</translation>
    </message>
    <message>
        <source>at the terminal</source>
        <translation>no terminal</translation>
    </message>
    <message>
        <source>Edited and allowed %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Editado e permitido %1</translation>
    </message>
    <message>
        <source>Allowed once %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Permitido uma vez %1</translation>
    </message>
    <message>
        <source>Allowed for the session %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Permitido na sessão %1</translation>
    </message>
    <message>
        <source>Allowed for a time %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Permitido temporariamente %1</translation>
    </message>
    <message>
        <source>Always allowed %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Permitido sempre %1</translation>
    </message>
    <message>
        <source>Denied %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Negado %1</translation>
    </message>
    <message>
        <source>Main session</source>
        <translation>Sessão principal</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Nova sessão</translation>
    </message>
    <message>
        <source>Session of a job</source>
        <translation>Sessão de uma tarefa</translation>
    </message>
</context>
<context>
    <name>wheelhouse::LoginItem</name>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Não foi possível remover %1: %2.</translation>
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
        <translation>A imagem é grande demais para mostrar. Exporte-a.</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Runtime</name>
    <message>
        <source>this computer</source>
        <translation>seu computador</translation>
    </message>
</context>
</TS>
