<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AddAgentDialog</name>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Copy this agent</source>
        <translation>复制此智能体</translation>
    </message>
    <message>
        <source>New agent</source>
        <translation>新建智能体</translation>
    </message>
    <message>
        <source>The copy gets the saved settings and instructions, in a workspace of its own.</source>
        <translation>副本会得到已保存的设置和指令，并有自己的工作区。</translation>
    </message>
    <message>
        <source>It gets a workspace of its own. You can change all of it afterwards.</source>
        <translation>它会有自己的工作区。这些之后都可以修改。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>AddRow</name>
    <message>
        <source>%1: name</source>
        <translation>%1：名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>AgentChoice</name>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
</context>
<context>
    <name>AgentDetail</name>
    <message>
        <source>Start a session</source>
        <translation>开始会话</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Copy the workspace&apos;s path</source>
        <translation>复制工作区路径</translation>
    </message>
    <message>
        <source>Open the workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>设为默认</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>复制…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Instructions •</source>
        <translation>指令 •</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>模型所见</translation>
    </message>
</context>
<context>
    <name>AgentSettingsPage</name>
    <message>
        <source>Identity</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Find a model…</source>
        <translation>查找模型…</translation>
    </message>
    <message>
        <source>Find a fallback…</source>
        <translation>查找备用模型…</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
</context>
<context>
    <name>AgentSidebar</name>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Finished: %1</source>
        <translation>已完成：%1</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>Allow site</source>
        <translation>允许此网站</translation>
    </message>
    <message>
        <source>For the rest of this session</source>
        <translation>在本会话余下的时间内</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>允许…</translation>
    </message>
    <message>
        <source>For this session, for a time or always</source>
        <translation>本会话内、一段时间内或始终</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>OpenClaw adds this command to its allowlist</source>
        <translation>OpenClaw 会把此命令加入它的允许列表</translation>
    </message>
    <message>
        <source>Allow folder…</source>
        <translation>允许文件夹…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Try it on a throw-away copy of the workspace</source>
        <translation>在工作区的临时副本上试运行</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Say why not…</source>
        <translation>说明原因…</translation>
    </message>
    <message>
        <source>Give a reason, or stop the turn</source>
        <translation>给出原因，或停止本轮</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
</context>
<context>
    <name>ApprovalsPanel</name>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>What agents ask to do, across all sessions</source>
        <translation>所有会话中智能体请求执行的操作</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>等待中（%1）</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>已保存的规则</translation>
    </message>
    <message>
        <source>No decisions yet</source>
        <translation>还没有决定</translation>
    </message>
    <message>
        <source>Each request is kept here, with who answered it and what came of it.</source>
        <translation>每个请求都会保存在这里，包括由谁答复以及结果如何。</translation>
    </message>
</context>
<context>
    <name>AttachmentChips</name>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>AuditPage</name>
    <message>
        <source>The audit failed</source>
        <translation>审计失败</translation>
    </message>
    <message>
        <source>The audit found nothing</source>
        <translation>审计未发现问题</translation>
    </message>
    <message>
        <source>Checks the saved rules, secrets and file modes, and the workspaces&apos; files.</source>
        <translation>检查已保存的规则、机密、文件权限以及工作区中的文件。</translation>
    </message>
    <message>
        <source>Checks the saved rules, secrets and file modes.</source>
        <translation>检查已保存的规则、机密和文件权限。</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>重新审计</translation>
    </message>
    <message>
        <source>Deep audit</source>
        <translation>深度审计</translation>
    </message>
    <message>
        <source>Also searches the workspaces for secrets and for links that lead out</source>
        <translation>还会在工作区中查找机密和指向外部的链接</translation>
    </message>
</context>
<context>
    <name>AutomationsPanel</name>
    <message>
        <source>Automations</source>
        <translation>自动化</translation>
    </message>
    <message>
        <source>Work that goes on while you are away</source>
        <translation>你不在时仍会继续的工作</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>工作流</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>A copy of your settings, sessions and jobs</source>
        <translation>你的设置、会话和任务的副本</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>A backup also holds the tool log, canvases, skills, plugins and the agents&apos; own workspaces. It leaves out project folders elsewhere, the undo history and downloaded models.</source>
        <translation>备份还包含工具日志、画布、技能、插件和智能体自己的工作区。不包含别处的项目文件夹、撤销历史和已下载的模型。</translation>
    </message>
    <message>
        <source>Include keys and sign-ins</source>
        <translation>包含密钥和登录信息</translation>
    </message>
    <message>
        <source>They are saved unencrypted. Those in the system keyring are never included.</source>
        <translation>它们以未加密的形式保存。系统密钥环中的始终不包含在内。</translation>
    </message>
    <message>
        <source>Saved the backup %1.</source>
        <translation>已保存备份 %1。</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Quit Wheelhouse, then run this with the backup&apos;s folder:</source>
        <translation>退出 Wheelhouse，然后用备份的文件夹运行此命令：</translation>
    </message>
    <message>
        <source>Where should the backup go?</source>
        <translation>备份保存到哪里？</translation>
    </message>
    <message>
        <source>It gets a folder of its own there, which only you can read.</source>
        <translation>备份会在那里有自己的文件夹，只有你能读取。</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>What your agents have drawn and written</source>
        <translation>智能体画出和写下的内容</translation>
    </message>
    <message>
        <source>Search by title</source>
        <translation>按标题搜索</translation>
    </message>
    <message>
        <source>Canvas items</source>
        <translation>画布内容</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No item has that title</source>
        <translation>没有该标题的内容</translation>
    </message>
    <message>
        <source>Nothing on the canvas yet</source>
        <translation>画布上还没有内容</translation>
    </message>
    <message>
        <source>Ask an agent for a chart, a table, a diagram or a page. It appears here and changes as the agent works on it.</source>
        <translation>让智能体做一张图表、表格、示意图或页面。它会出现在这里，并随智能体的修改而更新。</translation>
    </message>
</context>
<context>
    <name>BudgetCard</name>
    <message>
        <source>Budget of %1</source>
        <translation>%1 的预算</translation>
    </message>
    <message>
        <source>Asks to go on</source>
        <translation>请求继续</translation>
    </message>
    <message>
        <source>Budgets in dollars leave out requests of unknown cost. One in tokens counts any model.</source>
        <translation>按美元计的预算不含费用未知的请求。按 token 计的预算适用于任何模型。</translation>
    </message>
</context>
<context>
    <name>BudgetDialog</name>
    <message>
        <source>Budget of %1</source>
        <translation>%1 的预算</translation>
    </message>
    <message>
        <source>Once it has used this much, the agent waits and asks you before it goes on.</source>
        <translation>用量达到此值后，智能体会停下来询问你是否继续。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>US dollars</source>
        <translation>美元</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>每天的美元数</translation>
    </message>
    <message>
        <source>US dollars a month</source>
        <translation>每月的美元数</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>每天的 token 数</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>每月的 token 数</translation>
    </message>
</context>
<context>
    <name>BulkReview</name>
    <message>
        <source>Allow %1 once</source>
        <translation>允许 %1 一次</translation>
    </message>
    <message>
        <source>Deny %1</source>
        <translation>拒绝 %1</translation>
    </message>
    <message>
        <source>Read on to answer</source>
        <translation>读完后才能答复</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Clear selection</source>
        <translation>清除选择</translation>
    </message>
</context>
<context>
    <name>CallBrowser</name>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
</context>
<context>
    <name>CallDetail</name>
    <message>
        <source>Review request</source>
        <translation>查看请求</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答复</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>退出码</translation>
    </message>
    <message>
        <source>Edited to</source>
        <translation>已改为</translation>
    </message>
    <message>
        <source>Arguments before the edit</source>
        <translation>修改前的参数</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Whole output</source>
        <translation>完整输出</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Open the whole output</source>
        <translation>打开完整输出</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy the whole output</source>
        <translation>复制完整输出</translation>
    </message>
</context>
<context>
    <name>CallRow</name>
    <message>
        <source>Allowed by policy</source>
        <translation>策略允许</translation>
    </message>
    <message>
        <source>Denied by policy</source>
        <translation>策略拒绝</translation>
    </message>
</context>
<context>
    <name>CallStateBadge</name>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
</context>
<context>
    <name>CallsPage</name>
    <message>
        <source>Search arguments and output</source>
        <translation>搜索参数和输出</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>所有工具</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>所有智能体</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>任何状态</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Show new calls as they happen</source>
        <translation>实时显示新的调用</translation>
    </message>
    <message>
        <source>Hold the list still while you read</source>
        <translation>阅读时保持列表不动</translation>
    </message>
    <message>
        <source>No call matches</source>
        <translation>没有匹配的调用</translation>
    </message>
    <message>
        <source>No tool calls yet</source>
        <translation>还没有工具调用</translation>
    </message>
    <message>
        <source>Try other words, or fewer filters.</source>
        <translation>请换个词，或减少筛选条件。</translation>
    </message>
    <message>
        <source>Each command that an agent runs and each file that it reads or writes appears here as it happens.</source>
        <translation>智能体运行的每条命令、读写的每个文件，都会实时出现在这里。</translation>
    </message>
</context>
<context>
    <name>CanvasView</name>
    <message>
        <source>This item cannot be shown</source>
        <translation>无法显示此内容</translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>Redo this file</source>
        <translation>重做此文件</translation>
    </message>
    <message>
        <source>Undo this file</source>
        <translation>撤销此文件</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>显示更多（还有 %n 项）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeRow</name>
    <message>
        <source>Hide the diff</source>
        <translation>隐藏差异</translation>
    </message>
    <message>
        <source>Show the diff</source>
        <translation>显示差异</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>No files changed</source>
        <translation>没有文件被更改</translation>
    </message>
    <message>
        <source>was a file</source>
        <translation>原为文件</translation>
    </message>
    <message>
        <source>was a folder</source>
        <translation>原为文件夹</translation>
    </message>
    <message>
        <source>was a link</source>
        <translation>原为链接</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>too large to show</source>
        <translation>过大，无法显示</translation>
    </message>
    <message>
        <source>may hold secrets</source>
        <translation>可能含有机密</translation>
    </message>
    <message>
        <source>link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>mode %1 → %2</source>
        <translation>权限 %1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <comment>Files</comment>
        <translation>
            <numerusform>删除 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>Files</comment>
        <translation>
            <numerusform>新增 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>更改 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>重命名 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangesCard</name>
    <message>
        <source>Hide the files</source>
        <translation>隐藏文件</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>显示文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Make these changes again</source>
        <translation>重新应用这些更改</translation>
    </message>
    <message>
        <source>Put these files back as they were</source>
        <translation>把这些文件恢复原样</translation>
    </message>
    <message>
        <source>This turn&apos;s commands cannot be undone, since %1.</source>
        <translation>本轮的命令无法撤销，因为%1。</translation>
    </message>
    <message>
        <source>This may overwrite other edits. Nothing has been changed yet.</source>
        <translation>这可能会覆盖其他修改。目前还没有任何更改。</translation>
    </message>
    <message>
        <source>Keep these, redo the rest</source>
        <translation>保留这些，重做其余</translation>
    </message>
    <message>
        <source>Keep these, undo the rest</source>
        <translation>保留这些，撤销其余</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Undo brings them back</source>
        <translation>撤销可以找回它们</translation>
    </message>
    <message>
        <source>Redo brings them back</source>
        <translation>重做可以找回它们</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Not everything could be put back</source>
        <translation>未能全部恢复</translation>
    </message>
</context>
<context>
    <name>ChannelDetail</name>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>People (%1)</source>
        <translation>人员（%1）</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
</context>
<context>
    <name>ChannelState</name>
    <message>
        <source>Connecting</source>
        <translation>连接中</translation>
    </message>
    <message>
        <source>Scan the code</source>
        <translation>请扫码</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>重试中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ChannelsPanel</name>
    <message>
        <source>Fill in this plugin&apos;s settings in the Plugins panel, and turn its channel on here.</source>
        <translation>请在“插件”面板填写此插件的设置，再在这里开启它的渠道。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Reach your agents from chat apps</source>
        <translation>通过聊天应用联系你的智能体</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Left and Right read the values. Plus and Minus zoom.</source>
        <translation>用左右方向键读取数值，用加号和减号缩放。</translation>
    </message>
</context>
<context>
    <name>ChartLegend</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>ChatView</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Scripted tour</source>
        <translation>脚本演示</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Session actions</source>
        <translation>会话操作</translation>
    </message>
    <message>
        <source>These replies are scripted: no model writes them. The tools and approvals are real, in a scratch folder.</source>
        <translation>这些回复来自脚本，并非模型所写。工具和审批是真实的，在临时文件夹中进行。</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>More messages could not be loaded</source>
        <translation>无法加载更多消息</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Drop to attach</source>
        <translation>松开即可添加</translation>
    </message>
    <message>
        <source>Pictures go to the model. Other files are saved in the workspace, for the agent to open.</source>
        <translation>图片会发给模型。其他文件保存在工作区，供智能体打开。</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>The config, the providers in use and optional programs</source>
        <translation>配置、在用的提供商和可选程序</translation>
    </message>
    <message>
        <source>Nothing keeps your agents from working</source>
        <translation>没有妨碍智能体工作的问题</translation>
    </message>
    <message>
        <source>Something needs fixing</source>
        <translation>有问题需要处理</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>The check could not run</source>
        <translation>无法进行检查</translation>
    </message>
    <message>
        <source>Show setting</source>
        <translation>显示设置</translation>
    </message>
</context>
<context>
    <name>CloseGuard</name>
    <message>
        <source>Leave the agents running unseen?</source>
        <translation>让智能体在无人查看时继续运行？</translation>
    </message>
    <message>
        <source>Quit and stop the agents?</source>
        <translation>退出并停止智能体？</translation>
    </message>
    <message>
        <source>Switch and stop the agents here?</source>
        <translation>切换并停止这里的智能体？</translation>
    </message>
    <message>
        <source>They run inside this window, so their work ends with it. Requests that wait for you are kept.</source>
        <translation>它们在此窗口内运行，窗口关闭后工作也会结束。等待你处理的请求会保留。</translation>
    </message>
    <message>
        <source>They run in another Wheelhouse process, and go on working after this window has closed.</source>
        <translation>它们在另一个 Wheelhouse 进程中运行，此窗口关闭后会继续工作。</translation>
    </message>
    <message>
        <source>Leave them running</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>停止并退出</translation>
    </message>
    <message>
        <source>Stop and switch</source>
        <translation>停止并切换</translation>
    </message>
    <message>
        <source>Keep the window open</source>
        <translation>保持窗口打开</translation>
    </message>
    <message>
        <source>Turns under way: %1</source>
        <translation>进行中的轮次：%1</translation>
    </message>
    <message>
        <source>Background processes: %1</source>
        <translation>后台进程：%1</translation>
    </message>
</context>
<context>
    <name>CodeBlock</name>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>复制代码</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Text editor</source>
        <translation>文本编辑器</translation>
    </message>
    <message>
        <source>Escape leaves the editor.</source>
        <translation>按 Esc 离开编辑器。</translation>
    </message>
</context>
<context>
    <name>CollectionRow</name>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1（继承）</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
</context>
<context>
    <name>CommandEdit</name>
    <message>
        <source>The command to run</source>
        <translation>要运行的命令</translation>
    </message>
    <message>
        <source>With its invisible characters spelled out</source>
        <translation>已标出其中的不可见字符</translation>
    </message>
    <message>
        <source>Run this instead</source>
        <translation>改为运行此命令</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The agent is told what ran.</source>
        <translation>智能体会得知实际运行的内容。</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Run commands</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Look for programs</source>
        <translation>查找程序</translation>
    </message>
    <message>
        <source>Show notifications</source>
        <translation>显示通知</translation>
    </message>
    <message>
        <source>Show canvas items</source>
        <translation>显示画布内容</translation>
    </message>
    <message>
        <source>Use its browser</source>
        <translation>使用它的浏览器</translation>
    </message>
    <message>
        <source>See its screen</source>
        <translation>查看它的屏幕</translation>
    </message>
    <message>
        <source>Take photos</source>
        <translation>拍照</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Not used by agents</source>
        <translation>智能体不使用</translation>
    </message>
</context>
<context>
    <name>CommandPreview</name>
    <message>
        <source>Trying it on a throw-away copy of the workspace…</source>
        <translation>正在工作区的临时副本上试运行…</translation>
    </message>
    <message>
        <source>Partial preview: %1</source>
        <translation>部分预览：%1</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>预览：%1</translation>
    </message>
    <message>
        <source>No preview is available</source>
        <translation>无法预览</translation>
    </message>
    <message>
        <source>Nothing has changed yet. What it would do outside the workspace is not shown.</source>
        <translation>目前没有任何更改。它在工作区之外的操作不会显示。</translation>
    </message>
</context>
<context>
    <name>CommandTester</name>
    <message>
        <source>Try a command</source>
        <translation>测试命令</translation>
    </message>
    <message>
        <source>Nothing here is run</source>
        <translation>这里不会运行任何命令</translation>
    </message>
    <message>
        <source>See the verdict and its reasons as you type, with unsaved changes applied.</source>
        <translation>边输入边查看判定及其理由，未保存的更改也会计入。</translation>
    </message>
    <message>
        <source>Would run</source>
        <translation>会运行</translation>
    </message>
    <message>
        <source>Would ask</source>
        <translation>会询问</translation>
    </message>
    <message>
        <source>Would be denied</source>
        <translation>会被拒绝</translation>
    </message>
</context>
<context>
    <name>CompactionFold</name>
    <message>
        <source>Older messages were summarized for the model</source>
        <translation>较早的消息已为模型做了摘要</translation>
    </message>
</context>
<context>
    <name>ConnectionButton</name>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Showing the agents on %1. Click to connect elsewhere</source>
        <translation>正在显示 %1 上的智能体。点击可连接到别处</translation>
    </message>
</context>
<context>
    <name>ConnectionDialog</name>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>OpenClaw: Sessions, Approvals and Logs</source>
        <translation>OpenClaw：会话、审批和日志</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>忘记 %1</translation>
    </message>
</context>
<context>
    <name>ConnectionPage</name>
    <message>
        <source>Stopped until you put this right</source>
        <translation>已停止，等待你处理</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>正在重试</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>Connected as %1</source>
        <translation>已作为 %1 连接</translation>
    </message>
    <message>
        <source>Write to it from %1. Whoever asks to pair appears under People.</source>
        <translation>请从 %1 给它发消息。请求配对的人会出现在“人员”中。</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>Scan this with %1</source>
        <translation>用 %1 扫描此码</translation>
    </message>
    <message>
        <source>It links that phone&apos;s account to this computer.</source>
        <translation>这会把该手机上的账号关联到这台电脑。</translation>
    </message>
    <message>
        <source>Know the risk</source>
        <translation>了解风险</translation>
    </message>
    <message>
        <source>How to set it up</source>
        <translation>设置方法</translation>
    </message>
</context>
<context>
    <name>ConnectionStep</name>
    <message>
        <source>Connect to %1</source>
        <translation>连接到 %1</translation>
    </message>
    <message>
        <source>Address, such as http://localhost:8000/v1</source>
        <translation>地址，例如 http://localhost:8000/v1</translation>
    </message>
    <message>
        <source>Using the key in %1</source>
        <translation>正在使用 %1 中的密钥</translation>
    </message>
    <message>
        <source>Using a saved profile</source>
        <translation>正在使用已保存的凭据</translation>
    </message>
    <message>
        <source>Using the saved key</source>
        <translation>正在使用已保存的密钥</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>API key, if the server wants one</source>
        <translation>API 密钥（如果服务器需要）</translation>
    </message>
    <message>
        <source>Get a key</source>
        <translation>获取密钥</translation>
    </message>
    <message>
        <source>No browser opened. Go to %1 by hand.</source>
        <translation>未能打开浏览器。请手动访问 %1。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>测试中…</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Connect to your server</source>
        <translation>连接到你的服务器</translation>
    </message>
</context>
<context>
    <name>ContextMeter</name>
    <message>
        <source>Summarizing…</source>
        <translation>正在摘要…</translation>
    </message>
    <message>
        <source>%1% of context</source>
        <translation>上下文已用 %1%</translation>
    </message>
    <message>
        <source>About %1 of %2 tokens</source>
        <translation>约 %1 / %2 个 token</translation>
    </message>
    <message>
        <source>To make room, the model summarizes the older messages. You can still read and search them all.</source>
        <translation>为腾出空间，模型会对较早的消息做摘要。你仍然可以阅读和搜索全部消息。</translation>
    </message>
    <message>
        <source>This model&apos;s window is a guess. You can enter it in the provider&apos;s settings.</source>
        <translation>此模型的上下文窗口是估计值。可以在提供商的设置中填写。</translation>
    </message>
    <message>
        <source>There is too little to summarize.</source>
        <translation>内容太少，无需摘要。</translation>
    </message>
    <message>
        <source>Summarize now</source>
        <translation>立即摘要</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>CredentialForm</name>
    <message>
        <source>Saved. Type here to replace it</source>
        <translation>已保存。在此输入可替换</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>粘贴到这里</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save and turn on</source>
        <translation>保存并开启</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>It works. The account is %1.</source>
        <translation>可以使用。账号是 %1。</translation>
    </message>
</context>
<context>
    <name>DailyChart</name>
    <message>
        <source>d MMM</source>
        <comment>A format of QDateTime</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Tokens by day</source>
        <translation>每日 token 用量</translation>
    </message>
    <message>
        <source>US dollars by day</source>
        <translation>每日费用（美元）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
</context>
<context>
    <name>DeleteAgentDialog</name>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>What it is doing stops, and its settings and saved grants go. Its sessions stay, and so does its workspace, %1.</source>
        <translation>它正在做的事会停止，设置和已保存的授权会被删除。它的会话和工作区 %1 会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>DeviceBadge</name>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
</context>
<context>
    <name>DeviceDetail</name>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Node: takes commands, and can see and change nothing here</source>
        <translation>节点：接收命令，不能查看或更改这里的任何内容</translation>
    </message>
    <message>
        <source>Client with every right, the config included</source>
        <translation>拥有全部权限（包括配置）的客户端</translation>
    </message>
    <message>
        <source>read sessions and logs</source>
        <translation>读取会话和日志</translation>
    </message>
    <message>
        <source>chat and call tools</source>
        <translation>聊天和调用工具</translation>
    </message>
    <message>
        <source>answer requests</source>
        <translation>答复请求</translation>
    </message>
    <message>
        <source>pair devices</source>
        <translation>配对设备</translation>
    </message>
    <message>
        <source>Client with no rights</source>
        <translation>没有任何权限的客户端</translation>
    </message>
    <message>
        <source>Client that can: %1</source>
        <translation>客户端，可以：%1</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>移除“%1”？</translation>
    </message>
    <message>
        <source>Revoke this role of “%1”?</source>
        <translation>收回“%1”的这个角色？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Disconnect this device and forget it</source>
        <translation>断开并忘记此设备</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>已配对</translation>
    </message>
    <message>
        <source>This device asks for more rights</source>
        <translation>此设备请求更多权限</translation>
    </message>
    <message>
        <source>This device asks to pair</source>
        <translation>此设备请求配对</translation>
    </message>
    <message>
        <source>It chose its own name. Pair it only if you started it just now.</source>
        <translation>名称是它自己起的。只有确实是你刚启动的设备才配对。</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>This node offers commands</source>
        <translation>此节点提供命令</translation>
    </message>
    <message>
        <source>Once you approve them, agents can ask to use them. The node’s own rules still apply.</source>
        <translation>批准后，智能体可以请求使用这些命令。节点自己的规则仍然有效。</translation>
    </message>
    <message>
        <source>Approve commands</source>
        <translation>批准命令</translation>
    </message>
    <message>
        <source>Approved commands</source>
        <translation>已批准的命令</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>It is disconnected now, which stops the commands that run on it. To come back, it needs the gateway’s token.</source>
        <translation>它会立即断开，在其上运行的命令也会停止。再次接入需要网关的令牌。</translation>
    </message>
</context>
<context>
    <name>DiagramBlock</name>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>This diagram could not be drawn</source>
        <translation>无法绘制此示意图</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>DiffView</name>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>显示更多（还有 %n 项）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Disclosure</name>
    <message>
        <source>What it runs</source>
        <translation>它运行什么</translation>
    </message>
    <message>
        <source>It starts no program.</source>
        <translation>它不启动任何程序。</translation>
    </message>
    <message>
        <source>What it asks for</source>
        <translation>它请求什么</translation>
    </message>
    <message>
        <source>It declares no permissions.</source>
        <translation>它没有声明任何权限。</translation>
    </message>
    <message>
        <source>That is its author’s word, and does not limit what its programs can do.</source>
        <translation>这只是作者的声明，并不限制其程序的行为。</translation>
    </message>
    <message>
        <source>Its tools</source>
        <translation>它的工具</translation>
    </message>
    <message>
        <source>None that are known before it runs.</source>
        <translation>运行之前无法得知。</translation>
    </message>
    <message>
        <source>Each call passes your permissions, and appears in the log.</source>
        <translation>每次调用都会经过你的权限检查，并记入日志。</translation>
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
        <translation>文件夹</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Skills that people have shared</source>
        <translation>大家分享的技能</translation>
    </message>
    <message>
        <source>OpenClaw tool plugins</source>
        <translation>OpenClaw 工具插件</translation>
    </message>
    <message>
        <source>A plugin on %1</source>
        <translation>%1 上的插件</translation>
    </message>
    <message>
        <source>A command or an address</source>
        <translation>命令或地址</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>No recent call would have gone differently.</source>
        <translation>最近的调用结果都不会改变。</translation>
    </message>
    <message>
        <source>Unsaved: %1</source>
        <translation>未保存：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n 项未保存的更改</numerusform>
        </translation>
    </message>
    <message>
        <source>The config was changed elsewhere. The pages show your changes on top of it.</source>
        <translation>配置已在别处更改。各页面显示的是在其基础上叠加你的更改。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>保留我的更改</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>DraftDialog</name>
    <message>
        <source>Before you save</source>
        <translation>保存之前</translation>
    </message>
    <message>
        <source>Recent calls were put to the saved rules and to the changed ones. Nothing was run.</source>
        <translation>已分别用保存的规则和更改后的规则判定最近的调用，没有运行任何内容。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>DraftPage</name>
    <message>
        <source>Permissions cannot be shown</source>
        <translation>无法显示权限</translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes in the permission settings make everything ask. The first:</source>
        <translation>
            <numerusform>权限设置中有 %n 处错误，因此所有操作都会询问。第一处：</numerusform>
        </translation>
    </message>
    <message>
        <source>A mistake in the permission settings makes everything ask</source>
        <translation>权限设置中有一处错误，因此所有操作都会询问</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>EmptyTimeline</name>
    <message>
        <source>This session could not be loaded</source>
        <translation>无法加载此会话</translation>
    </message>
    <message>
        <source>Choose a model to begin</source>
        <translation>选择一个模型开始</translation>
    </message>
    <message>
        <source>What should %1 work on?</source>
        <translation>要让 %1 做什么？</translation>
    </message>
    <message>
        <source>Wheelhouse works with a hosted model, or one that runs on this computer.</source>
        <translation>Wheelhouse 可以使用托管模型，也可以使用在这台电脑上运行的模型。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>Work in a project folder…</source>
        <translation>在项目文件夹中工作…</translation>
    </message>
    <message>
        <source>You see each step here as it happens. What its permissions do not cover waits for your approval, or is refused.</source>
        <translation>每一步都会实时显示在这里。超出其权限的操作会等待你批准，或被拒绝。</translation>
    </message>
</context>
<context>
    <name>EnableDialog</name>
    <message>
        <source>Enable %1?</source>
        <translation>启用 %1？</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>It could not be read</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>ExportButtons</name>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片（PNG）</translation>
    </message>
    <message>
        <source>Drawing (SVG)</source>
        <translation>矢量图（SVG）</translation>
    </message>
    <message>
        <source>Data (CSV)</source>
        <translation>数据（CSV）</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>There is no picture yet.</source>
        <translation>还没有图片。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>FailureBanner</name>
    <message>
        <source>The provider refused the key</source>
        <translation>提供商拒绝了密钥</translation>
    </message>
    <message>
        <source>The config has a mistake</source>
        <translation>配置有错误</translation>
    </message>
    <message>
        <source>The turn went on after a failure</source>
        <translation>本轮在出错后继续进行</translation>
    </message>
    <message>
        <source>This turn was interrupted</source>
        <translation>本轮被中断</translation>
    </message>
    <message>
        <source>The model was repeating itself</source>
        <translation>模型在不断重复</translation>
    </message>
    <message>
        <source>The connection to the model failed</source>
        <translation>连接模型失败</translation>
    </message>
    <message>
        <source>No model is set up</source>
        <translation>尚未设置模型</translation>
    </message>
    <message>
        <source>The provider reported an error</source>
        <translation>提供商报告了错误</translation>
    </message>
    <message>
        <source>The provider is limiting requests</source>
        <translation>提供商正在限制请求</translation>
    </message>
    <message>
        <source>Wheelhouse cannot save</source>
        <translation>Wheelhouse 无法保存</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>Model set-up</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>Open config</source>
        <translation>打开配置</translation>
    </message>
</context>
<context>
    <name>FenceDiagram</name>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>Show more (%1 left)</source>
        <translation>显示更多（还有 %1 项）</translation>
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
        <translation>未知</translation>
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
        <translation>配置文件</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>// No settings yet. Start with { }</source>
        <translation>// 还没有设置。从 { } 开始</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Ignored, since only OpenClaw reads them: %1</source>
        <translation>以下内容只有 OpenClaw 会读取，已忽略：%1</translation>
    </message>
    <message>
        <source>The file changed while you edited it. Keeping yours undoes that change.</source>
        <translation>你编辑期间文件发生了更改。保留你的版本会撤销那次更改。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Find a panel, an action, an agent, a session or a setting</source>
        <translation>查找面板、操作、智能体、会话或设置</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>没有这个名称的内容。</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>全局查找</translation>
    </message>
</context>
<context>
    <name>FindingCard</name>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
</context>
<context>
    <name>FolderSource</name>
    <message>
        <source>Install from a folder</source>
        <translation>从文件夹安装</translation>
    </message>
    <message>
        <source>A Workova or OpenClaw plugin’s folder, an OpenCode tool’s file, or a packed .tgz. The name of an npm package works too. You see what it would run before anything does.</source>
        <translation>Workova 或 OpenClaw 插件的文件夹、OpenCode 工具文件，或打包的 .tgz。也可以填 npm 包名。运行之前你会先看到它将运行什么。</translation>
    </message>
    <message>
        <source>Path, such as ~/projects/my-plugin</source>
        <translation>路径，例如 ~/projects/my-plugin</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Choose the plugin’s folder</source>
        <translation>选择插件的文件夹</translation>
    </message>
</context>
<context>
    <name>FormPage</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Settings that mention “%1”</source>
        <translation>提到“%1”的设置</translation>
    </message>
    <message>
        <source>The services that run models, and their keys</source>
        <translation>运行模型的服务及其密钥</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>没有匹配的设置</translation>
    </message>
    <message>
        <source>Try fewer words, or a key such as tools.exec.</source>
        <translation>请少用几个词，或输入 tools.exec 这样的键名。</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>GateCard</name>
    <message>
        <source>A step needs your approval</source>
        <translation>有一个步骤需要你批准</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答复</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答复</translation>
    </message>
    <message>
        <source>Your answer, as JSON</source>
        <translation>你的答复（JSON）</translation>
    </message>
    <message>
        <source>It must fit %1</source>
        <translation>必须符合 %1</translation>
    </message>
</context>
<context>
    <name>GroupRow</name>
    <message>
        <source>Unfolded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Earlier versions of the config. A restore can be undone here too</source>
        <translation>配置的早期版本。恢复操作也可以在这里撤销</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>No earlier versions</source>
        <translation>没有早期版本</translation>
    </message>
    <message>
        <source>Each time the config changes, here or in an editor, the version before it is kept.</source>
        <translation>每当配置在这里或在编辑器中被更改，之前的版本都会保留。</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>Before the last change</source>
        <translation>上次更改之前</translation>
    </message>
    <message numerus="yes">
        <source>%n changes ago</source>
        <translation>
            <numerusform>%n 次更改之前</numerusform>
        </translation>
    </message>
    <message>
        <source>This version reads the same as the config does now. Only a secret could differ.</source>
        <translation>此版本与当前配置看起来相同，只有机密可能不同。</translation>
    </message>
    <message>
        <source>Restoring would change %1</source>
        <translation>恢复将更改 %1</translation>
    </message>
</context>
<context>
    <name>HubSkill</name>
    <message>
        <source>For %1</source>
        <translation>用于 %1</translation>
    </message>
    <message>
        <source>For which agent</source>
        <translation>用于哪个智能体</translation>
    </message>
    <message>
        <source>Install anyway…</source>
        <translation>仍要安装…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>%1 was not installed</source>
        <translation>%1 未安装</translation>
    </message>
    <message>
        <source>ClawHub has blocked this skill as malware</source>
        <translation>ClawHub 已将此技能作为恶意软件封禁</translation>
    </message>
    <message>
        <source>ClawHub marks this skill as suspicious</source>
        <translation>ClawHub 将此技能标记为可疑</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>What installing does</source>
        <translation>安装会做什么</translation>
    </message>
    <message>
        <source>It puts the skill’s files into the agent’s workspace, and runs nothing. The model may then read its instructions. What they tell it to do passes your permissions.</source>
        <translation>它只把技能的文件放进智能体的工作区，不运行任何内容。之后模型可以读取其中的指令，而指令要求的操作仍要经过你的权限检查。</translation>
    </message>
    <message>
        <source>New in this version</source>
        <translation>此版本的新内容</translation>
    </message>
    <message>
        <source>Install a suspicious skill?</source>
        <translation>安装可疑的技能？</translation>
    </message>
    <message>
        <source>Its instructions may try to turn your agent against you.</source>
        <translation>它的指令可能会诱使智能体做出对你不利的事。</translation>
    </message>
    <message>
        <source>Install anyway</source>
        <translation>仍要安装</translation>
    </message>
</context>
<context>
    <name>InstallProgress</name>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>InstallReview</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Install, leave off</source>
        <translation>安装但不启用</translation>
    </message>
    <message>
        <source>Install and enable</source>
        <translation>安装并启用</translation>
    </message>
    <message>
        <source>That did not go through</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>It cannot be installed</source>
        <translation>无法安装</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Nothing of it has run, and nothing will until you enable it.</source>
        <translation>它还没有运行过，在你启用之前也不会运行。</translation>
    </message>
    <message>
        <source>It replaces the installed plugin %1.</source>
        <translation>它会替换已安装的插件 %1。</translation>
    </message>
    <message>
        <source>No plugin could be read from there</source>
        <translation>无法从那里读取插件</translation>
    </message>
</context>
<context>
    <name>InstalledPage</name>
    <message>
        <source>Search what is installed</source>
        <translation>搜索已安装的内容</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>共 %L1 项</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Plugins only</source>
        <translation>仅插件</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>需要处理</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Skills of %1</source>
        <translation>%1 的技能</translation>
    </message>
    <message>
        <source>Whose skills</source>
        <translation>谁的技能</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Try other words, or show everything.</source>
        <translation>请换个词，或显示全部。</translation>
    </message>
    <message>
        <source>Nothing is installed yet</source>
        <translation>还没有安装任何内容</translation>
    </message>
    <message>
        <source>Plugins and MCP servers give your agents more tools, and skills teach them a task.</source>
        <translation>插件和 MCP 服务器为智能体提供更多工具，技能则教它们完成某项任务。</translation>
    </message>
    <message>
        <source>Find some</source>
        <translation>去找找</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
</context>
<context>
    <name>InstructionsPage</name>
    <message>
        <source>How the agent goes about its work.</source>
        <translation>智能体的工作方式。</translation>
    </message>
    <message>
        <source>Its manner and tone.</source>
        <translation>它的风格和语气。</translation>
    </message>
    <message>
        <source>Notes on its tools. They grant nothing.</source>
        <translation>关于工具的说明，不授予任何权限。</translation>
    </message>
    <message>
        <source>Who the agent is.</source>
        <translation>智能体是谁。</translation>
    </message>
    <message>
        <source>What it should know about you.</source>
        <translation>它应当了解的你的情况。</translation>
    </message>
    <message>
        <source>Lasting facts. The agent adds to them itself.</source>
        <translation>长期记忆。智能体会自行补充。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln characters</source>
        <translation>
            <numerusform>%Ln 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty file is not given to the model.</source>
        <translation>空文件不会提供给模型。</translation>
    </message>
    <message>
        <source>This file cannot be edited here</source>
        <translation>此文件无法在这里编辑</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>无法打开工作区</translation>
    </message>
    <message>
        <source>%1 has changed on disk as well</source>
        <translation>磁盘上的 %1 也已更改</translation>
    </message>
    <message>
        <source>Unsaved changes to %1</source>
        <translation>%1 有未保存的更改</translation>
    </message>
</context>
<context>
    <name>ItemCard</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln rows</source>
        <translation>
            <numerusform>显示全部 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>继续阅读</translation>
    </message>
</context>
<context>
    <name>ItemDetail</name>
    <message>
        <source>Back to the board</source>
        <translation>返回画板</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>View</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Open its session</source>
        <translation>打开它的会话</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>All of its versions go, also from the conversation. This cannot be undone.</source>
        <translation>它的所有版本都会删除，对话中的也一样。此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>ItemTypes</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>流程图</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>JobDetail</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>立即运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>移除“%1”？</translation>
    </message>
    <message>
        <source>It was paused because it kept failing. Put the cause right, and resume it.</source>
        <translation>它因连续失败而被暂停。请排除原因后继续。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下次</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>%1, which made it</source>
        <translation>%1（创建者）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>A notification</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>To the session %1</source>
        <translation>发到会话 %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>发到 %1</translation>
    </message>
    <message>
        <source>Only in the history</source>
        <translation>仅保存在历史中</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>It has not run yet. Run it once now: if it has to ask for something, you can allow that for good.</source>
        <translation>它还没有运行过。现在运行一次吧：如果它需要询问，你可以选择始终允许。</translation>
    </message>
    <message>
        <source>Its history goes with it, and a run that is under way stops.</source>
        <translation>它的历史会一并删除，正在进行的运行会停止。</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Ask an agent</source>
        <translation>交给智能体</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Run a workflow</source>
        <translation>运行工作流</translation>
    </message>
    <message>
        <source>What is the agent to do?</source>
        <translation>要智能体做什么？</translation>
    </message>
    <message>
        <source>A bash line, run in the agent’s workspace</source>
        <translation>一行 bash 命令，在智能体的工作区中运行</translation>
    </message>
    <message>
        <source>The name of a saved workflow, a file or a pipeline</source>
        <translation>已保存工作流的名称、文件或管道</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>In a session of its own</source>
        <translation>在独立的会话中</translation>
    </message>
    <message>
        <source>In the agent’s main session</source>
        <translation>在智能体的主会话中</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>补运行</translation>
    </message>
    <message>
        <source>Run once if its time went by during sleep or downtime</source>
        <translation>若因休眠或停机错过时间，则补运行一次</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Notify me</source>
        <translation>通知我</translation>
    </message>
    <message>
        <source>Post in a session</source>
        <translation>发到会话</translation>
    </message>
    <message>
        <source>Send to a channel</source>
        <translation>发到渠道</translation>
    </message>
    <message>
        <source>Only keep it</source>
        <translation>仅保存</translation>
    </message>
    <message>
        <source>Where the result goes</source>
        <translation>结果去向</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>保存任务</translation>
    </message>
</context>
<context>
    <name>JobTemplates</name>
    <message>
        <source>Daily digest</source>
        <translation>每日摘要</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>从模板开始</translation>
    </message>
    <message>
        <source>Search the web for yesterday’s most useful articles on open-source AI agents. Give me the best five, each with its link and two sentences on why it matters. Leave out those listed in digest-seen.md, and add today’s links to that file.</source>
        <translation>在网上搜索昨天关于开源 AI 智能体最有用的文章。选出最好的五篇，每篇附上链接，并用两句话说明它为何重要。略去 digest-seen.md 中已列出的文章，并把今天的链接加入该文件。</translation>
    </message>
    <message>
        <source>Backup check</source>
        <translation>备份检查</translation>
    </message>
</context>
<context>
    <name>JobsPage</name>
    <message>
        <source>New job</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Start Wheelhouse at login</source>
        <translation>登录时启动 Wheelhouse</translation>
    </message>
    <message>
        <source>No job runs by itself, because Scheduled jobs are turned off in Settings.</source>
        <translation>设置中已关闭“定时任务”，因此任务不会自动运行。</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>还没有任务</translation>
    </message>
    <message>
        <source>A job gives an agent a task, or runs a command or a workflow, at the times that you choose. Start from a template above, or ask an agent to schedule something.</source>
        <translation>任务会在你选定的时间给智能体派活，或运行命令、工作流。可以从上面的模板开始，也可以让智能体来安排。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Add a node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Run this on the other computer, with this computer’s address for HOST. Then pair it here.</source>
        <translation>在另一台电脑上运行此命令，把 HOST 换成这台电脑的地址，然后在这里配对。</translation>
    </message>
    <message>
        <source>Only this computer can reach the gateway now. To let others in, set “Listen on” to lan under Settings, Gateway. On this computer, or through an SSH tunnel, run:</source>
        <translation>目前只有这台电脑能访问网关。要让其他电脑接入，请在“设置”的“网关”中把“监听范围”设为 lan。在这台电脑上或通过 SSH 隧道运行：</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>TOKEN is gateway.auth.token of the config or, if it has none, what the file gateway.token in %1 holds.</source>
        <translation>TOKEN 是配置中的 gateway.auth.token；若未设置，则是 %1 中 gateway.token 文件的内容。</translation>
    </message>
</context>
<context>
    <name>LanguagePicker</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Translated by a language model. It may hold mistakes.</source>
        <translatorcomment>This whole catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>由语言模型翻译，可能有误。</translation>
    </message>
</context>
<context>
    <name>LimitField</name>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>ListPlaceholder</name>
    <message>
        <source>This list could not be loaded</source>
        <translation>无法加载此列表</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>LivePageButton</name>
    <message>
        <source>Open live page</source>
        <translation>打开实时页面</translation>
    </message>
    <message>
        <source>No browser opened. The page is at %1</source>
        <translation>未能打开浏览器。页面地址是 %1</translation>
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
        <translation>%1 · 适合 %2 GB 内存的电脑</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>正在校验文件…</translation>
    </message>
    <message>
        <source>The file is gone from %1</source>
        <translation>文件已不在 %1</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Free its memory until the next message</source>
        <translation>释放内存，直到下一条消息</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>LocalModelStep</name>
    <message>
        <source>Pick a model to run on this computer</source>
        <translation>选择在这台电脑上运行的模型</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Or a file of your own, such as ~/models/small.gguf</source>
        <translation>或你自己的文件，例如 ~/models/small.gguf</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Add file</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>Wheelhouse forgets the model. Your file stays where it is.</source>
        <translation>Wheelhouse 会忘记此模型。你的文件保持不变。</translation>
    </message>
    <message>
        <source>What was downloaded is deleted.</source>
        <translation>已下载的内容会被删除。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>LogsPanel</name>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Everything that agents do, as it happens</source>
        <translation>实时查看智能体所做的一切</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Processes (%1)</source>
        <translation>进程（%1）</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
</context>
<context>
    <name>LongText</name>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Wheelhouse on %1</source>
        <translation>%1 上的 Wheelhouse</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>新会话</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>继续所有智能体</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>暂停所有智能体</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Connect to another computer</source>
        <translation>连接到另一台电脑</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Automations</source>
        <translation>自动化</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n waiting)</source>
        <translation>
            <numerusform>%1（%n 个等待中）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkdownView</name>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>%1 for %2: %3</source>
        <translation>%2 的 %1：%3</translation>
    </message>
</context>
<context>
    <name>MessageInput</name>
    <message>
        <source>Queue a message for after this turn</source>
        <translation>消息将排在本轮之后</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>给 %1 发消息</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Attach files or pictures. You can also drop or paste them.</source>
        <translation>添加文件或图片。也可以拖入或粘贴。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop this turn and its commands (Esc)</source>
        <translation>停止本轮及其命令（Esc）</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Enter sends. Shift+Enter starts a new line.</source>
        <translation>Enter 发送，Shift+Enter 换行。</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>Find a fallback</source>
        <translation>查找备用模型</translation>
    </message>
    <message>
        <source>Find a model</source>
        <translation>查找模型</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Search, or type a model’s name</source>
        <translation>搜索，或输入模型名称</translation>
    </message>
    <message>
        <source>Its models could not be listed</source>
        <translation>无法列出它的模型</translation>
    </message>
    <message>
        <source>No listed model matches</source>
        <translation>列表中没有匹配的模型</translation>
    </message>
    <message>
        <source>Choose a provider</source>
        <translation>选择提供商</translation>
    </message>
    <message>
        <source>The name is taken as you type it.</source>
        <translation>名称将按输入原样使用。</translation>
    </message>
    <message>
        <source>Others appear here once Settings has their key.</source>
        <translation>在设置中填入密钥后，其他提供商会出现在这里。</translation>
    </message>
</context>
<context>
    <name>ModelStep</name>
    <message>
        <source>Pick a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Connected. Search the list, or type a model’s name</source>
        <translation>已连接。搜索列表，或输入模型名称</translation>
    </message>
    <message>
        <source>Connected, but the server lists no models. Type a model’s name</source>
        <translation>已连接，但服务器没有列出模型。请输入模型名称</translation>
    </message>
    <message>
        <source>Test the connection to list its models, or type a name</source>
        <translation>测试连接以列出模型，或输入名称</translation>
    </message>
</context>
<context>
    <name>MoveInGroup</name>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>再显示 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>另有 %n 项未列出。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveInPage</name>
    <message>
        <source>Choose OpenClaw&apos;s folder</source>
        <translation>选择 OpenClaw 的文件夹</translation>
    </message>
    <message>
        <source>Import from OpenClaw</source>
        <translation>从 OpenClaw 导入</translation>
    </message>
    <message>
        <source>Nothing in %1 is changed.</source>
        <translation>%1 中的内容不会被更改。</translation>
    </message>
    <message>
        <source>Choose folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation>没有可导入的内容</translation>
    </message>
    <message>
        <source>Importing. You can go on working meanwhile.</source>
        <translation>正在导入。你可以继续工作。</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>没有新的内容可导入。</translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>已导入 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>What you have in Wheelhouse is kept. Secrets go to its secret store.</source>
        <translation>Wheelhouse 中已有的内容会保留。机密会存入它的机密存储。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Open sessions</source>
        <translation>打开会话</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>MoveInRow</name>
    <message>
        <source>Please read</source>
        <translation>请阅读</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>之前已导入</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>不会导入</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>MoveInTotals</name>
    <message>
        <source>Came over</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Will come over</source>
        <translation>将导入</translation>
    </message>
    <message>
        <source>Paused on arrival</source>
        <translation>导入后暂停</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>之前已导入</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>不会导入</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>NodesPanel</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>The computers and devices that use this gateway</source>
        <translation>使用此网关的电脑和设备</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>No nodes or devices</source>
        <translation>没有节点或设备</translation>
    </message>
    <message>
        <source>A node is another computer on which agents can run commands, under its own rules. It appears here when it asks to pair, as do phones and other clients.</source>
        <translation>节点是另一台电脑，智能体可以按它自己的规则在上面运行命令。它请求配对时会出现在这里，手机和其他客户端也一样。</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>%1 is out of reach</source>
        <translation>无法连接 %1</translation>
    </message>
    <message>
        <source>The runtime is out of reach</source>
        <translation>无法连接运行时</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>All agents are paused</source>
        <translation>所有智能体已暂停</translation>
    </message>
    <message>
        <source>No model is asked and no tool starts, even if you allow it. What was under way finishes.</source>
        <translation>不会请求模型，也不会启动工具，即使你已允许。进行中的操作会完成。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The config file has a mistake</source>
        <translation>配置文件有错误</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Other programs cannot reach the gateway</source>
        <translation>其他程序无法连接网关</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>NpmPackage</name>
    <message>
        <source>Download and review</source>
        <translation>下载并查看</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>接下来会怎样</translation>
    </message>
    <message>
        <source>The package is downloaded and unpacked, without its install scripts. You see its README, what it would run and what it asks for, and then decide.</source>
        <translation>软件包会被下载并解压，但不运行安装脚本。你可以先查看它的 README、将运行的内容和请求的权限，再做决定。</translation>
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
        <translation>收起</translation>
    </message>
    <message>
        <source>Show earlier output</source>
        <translation>显示更早的输出</translation>
    </message>
    <message>
        <source>Only the end is shown. Copy takes the earlier part too.</source>
        <translation>只显示了末尾。复制时也会包含前面的部分。</translation>
    </message>
</context>
<context>
    <name>PairingCard</name>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
</context>
<context>
    <name>PairingForm</name>
    <message>
        <source>Add a Wheelhouse or OpenClaw gateway</source>
        <translation>添加 Wheelhouse 或 OpenClaw 网关</translation>
    </message>
    <message>
        <source>Address, such as studio:18789</source>
        <translation>地址，例如 studio:18789</translation>
    </message>
    <message>
        <source>Its token</source>
        <translation>它的令牌</translation>
    </message>
    <message>
        <source>Is this the gateway&apos;s certificate?</source>
        <translation>这是该网关的证书吗？</translation>
    </message>
    <message>
        <source>This is not the certificate that you trusted before</source>
        <translation>这不是你之前信任的证书</translation>
    </message>
    <message>
        <source>Waiting for the gateway to let this computer in</source>
        <translation>正在等待网关允许这台电脑接入</translation>
    </message>
    <message>
        <source>Go on only if “wheelhouse status” on that computer shows the same fingerprint. The token has not been sent.</source>
        <translation>只有那台电脑上的“wheelhouse status”显示相同的指纹时才继续。令牌尚未发送。</translation>
    </message>
    <message>
        <source>Run this on that computer. For OpenClaw, start it with “openclaw”.</source>
        <translation>在那台电脑上运行此命令。如果是 OpenClaw，请以“openclaw”开头。</translation>
    </message>
    <message>
        <source>The token is used once, to pair, and is not kept.</source>
        <translation>令牌只在配对时使用一次，不会保存。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>信任并连接</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
</context>
<context>
    <name>PathDialog</name>
    <message numerus="yes">
        <source>Choose %n files</source>
        <translation>
            <numerusform>选择 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Path of a file</source>
        <translation>文件路径</translation>
    </message>
    <message>
        <source>Path, such as ~/projects/site</source>
        <translation>路径，例如 ~/projects/site</translation>
    </message>
    <message>
        <source>Go to the folder above</source>
        <translation>转到上一级文件夹</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>文件夹和文件</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>No file to choose here</source>
        <translation>这里没有可选的文件</translation>
    </message>
    <message>
        <source>No folders inside</source>
        <translation>没有子文件夹</translation>
    </message>
    <message>
        <source>No folder matches</source>
        <translation>没有匹配的文件夹</translation>
    </message>
</context>
<context>
    <name>PathNotice</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>PeoplePage</name>
    <message>
        <source>Asking to pair</source>
        <translation>请求配对</translation>
    </message>
    <message>
        <source>ID %1. Pair only if they tell you the code %2.</source>
        <translation>ID %1。只有对方告诉你配对码 %2 时才配对。</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>已配对</translation>
    </message>
    <message>
        <source>They can talk to the agent. An owner can also answer its requests for approval.</source>
        <translation>他们可以与智能体交谈。所有者还可以答复它的审批请求。</translation>
    </message>
    <message>
        <source>Nobody is paired. Write to the bot yourself: it answers with a code, and you appear here.</source>
        <translation>还没有人配对。请自己给机器人发消息：它会回复一个配对码，你就会出现在这里。</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>Make owner</source>
        <translation>设为所有者</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>取消配对</translation>
    </message>
    <message>
        <source>Private chats</source>
        <translation>私聊</translation>
    </message>
    <message>
        <source>Who gets an answer from the agent.</source>
        <translation>谁能得到智能体的回复。</translation>
    </message>
    <message>
        <source>People who pair</source>
        <translation>已配对的人</translation>
    </message>
    <message>
        <source>Only listed people</source>
        <translation>仅列表中的人</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Anyone, once the list is removed</source>
        <translation>移除列表后，任何人</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>群组</translation>
    </message>
    <message>
        <source>There it answers when it is mentioned.</source>
        <translation>在群里，它被提及时才回复。</translation>
    </message>
    <message>
        <source>Known people in listed groups</source>
        <translation>所列群组中的已知人员</translation>
    </message>
    <message>
        <source>Anyone in any group</source>
        <translation>任何群组中的任何人</translation>
    </message>
    <message>
        <source>Strangers can use the agent, read its workspace and spend on its model.</source>
        <translation>陌生人将能使用智能体、读取它的工作区并产生模型费用。</translation>
    </message>
    <message>
        <source>Edit the lists in Settings</source>
        <translation>在设置中编辑列表</translation>
    </message>
</context>
<context>
    <name>PeriodFilter</name>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>任何时间</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>本周</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>上周</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>上月</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
</context>
<context>
    <name>PermissionsPanel</name>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>What agents may do. Deny beats ask, and ask beats allow.</source>
        <translation>智能体可以做什么。拒绝优先于询问，询问优先于允许。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>This picture cannot be shown.</source>
        <translation>无法显示此图片。</translation>
    </message>
</context>
<context>
    <name>PictureStrip</name>
    <message>
        <source>Enlarge %1</source>
        <translation>放大%1</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>This could not be drawn</source>
        <translation>无法绘制</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PluginDetail</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Settings •</source>
        <translation>设置 •</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>运行状况</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Fill in its settings</source>
        <translation>填写设置</translation>
    </message>
</context>
<context>
    <name>PluginHeader</name>
    <message>
        <source>Turn off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Enable…</source>
        <translation>启用…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Set its permissions</source>
        <translation>设置它的权限</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>It stops, and its tools and settings go. What you installed it from stays where it is.</source>
        <translation>它会停止，其工具和设置会被删除。安装所用的源文件保持不变。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>PluginLog</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The log is empty</source>
        <translation>日志为空</translation>
    </message>
    <message>
        <source>What it reports while it runs appears here. Its calls are in the Logs panel.</source>
        <translation>它运行时报告的内容会出现在这里。它的调用见“日志”面板。</translation>
    </message>
</context>
<context>
    <name>PluginSettingsPage</name>
    <message>
        <source>Nothing to set</source>
        <translation>无需设置</translation>
    </message>
    <message>
        <source>It declares no settings.</source>
        <translation>它没有声明任何设置。</translation>
    </message>
</context>
<context>
    <name>PluginTools</name>
    <message>
        <source>No tools are known</source>
        <translation>没有已知的工具</translation>
    </message>
    <message>
        <source>It has not named any.</source>
        <translation>它没有列出任何工具。</translation>
    </message>
    <message>
        <source>Some plugins name their tools only once they are enabled.</source>
        <translation>有些插件启用后才会列出工具。</translation>
    </message>
</context>
<context>
    <name>PluginsPanel</name>
    <message>
        <source>Plugins</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Tools, MCP servers and skills for your agents</source>
        <translation>智能体的工具、MCP 服务器和技能</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>发现</translation>
    </message>
</context>
<context>
    <name>Presence</name>
    <message>
        <source>Nothing is waiting</source>
        <translation>没有等待中的请求</translation>
    </message>
    <message>
        <source>Open Wheelhouse</source>
        <translation>打开 Wheelhouse</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>暂停所有智能体</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>All agents are paused. %1</source>
        <translation>所有智能体已暂停。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n 个等待你处理</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreviewPage</name>
    <message numerus="yes">
        <source>Each request to %1 starts with these %Ln characters.</source>
        <translation>
            <numerusform>发往 %1 的每个请求都以这 %Ln 个字符开头。</numerusform>
        </translation>
    </message>
    <message>
        <source>This agent has no model yet. Once it has one, each request starts with this.</source>
        <translation>此智能体还没有模型。有了模型后，每个请求都以这些内容开头。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
    <message>
        <source>The files before them use up the cap on all bootstrap files. Shorten those, or raise the cap.</source>
        <translation>前面的文件已用完引导文件的总量上限。请缩短那些文件，或提高上限。</translation>
    </message>
    <message numerus="yes">
        <source>System prompt · %Ln characters</source>
        <translation>
            <numerusform>系统提示词 · %Ln 个字符</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tools · %Ln characters</source>
        <translation>
            <numerusform>工具 · %Ln 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>No tool is offered.</source>
        <translation>未提供任何工具。</translation>
    </message>
    <message>
        <source>This agent cannot start a turn</source>
        <translation>此智能体无法开始新的轮次</translation>
    </message>
</context>
<context>
    <name>PreviewRow</name>
    <message>
        <source>Cut</source>
        <translation>已截断</translation>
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
        <translation>运行中</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>ProcessesPage</name>
    <message>
        <source>No background processes</source>
        <translation>没有后台进程</translation>
    </message>
    <message>
        <source>A command that an agent leaves running, such as a server or a long build, appears here.</source>
        <translation>智能体留在后台运行的命令（如服务器或耗时的构建）会出现在这里。</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>进程 %1</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>End this process and all that it started</source>
        <translation>结束此进程及其启动的所有进程</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>退出码</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
</context>
<context>
    <name>ProfileCard</name>
    <message>
        <source>The key in the config or the environment</source>
        <translation>配置或环境变量中的密钥</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>已登录</translation>
    </message>
    <message>
        <source>No credit</source>
        <translation>余额不足</translation>
    </message>
    <message>
        <source>Rate limited</source>
        <translation>已被限流</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Rests until %1. %2</source>
        <translation>冷却至 %1。%2</translation>
    </message>
    <message>
        <source>End the cool-down</source>
        <translation>结束冷却</translation>
    </message>
</context>
<context>
    <name>ProfileCards</name>
    <message>
        <source>There is no key or sign-in yet.</source>
        <translation>还没有密钥或登录。</translation>
    </message>
    <message>
        <source>When a profile is refused or limited, it rests and the provider’s next one takes over.</source>
        <translation>某个凭据被拒绝或限流时会进入冷却，由该提供商的下一个凭据接替。</translation>
    </message>
    <message>
        <source>Removed from this computer. It stays valid until you revoke it with the provider.</source>
        <translation>已从这台电脑移除。在你向提供商吊销之前，它仍然有效。</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>添加凭据</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Name, such as work</source>
        <translation>名称，例如 work</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>添加密钥</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>To use it again, you will have to sign in or enter the key.</source>
        <translation>要再次使用，需要重新登录或输入密钥。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>ProfilesPage</name>
    <message>
        <source>A profile is a set of tools that agents can share. Copy a built-in one to change it.</source>
        <translation>方案是智能体可以共用的一组工具。要修改内置方案，请先复制。</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>复制…</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>ProviderCard</name>
    <message>
        <source>No key</source>
        <translation>无密钥</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>密钥已保存</translation>
    </message>
    <message>
        <source>Key in environment</source>
        <translation>密钥来自环境变量</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>测试中…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Save to test</source>
        <translation>保存后测试</translation>
    </message>
    <message>
        <source>Remove this provider</source>
        <translation>移除此提供商</translation>
    </message>
    <message>
        <source>Connected. Models on offer: %1</source>
        <translation>已连接。可用模型：%1</translation>
    </message>
</context>
<context>
    <name>ProviderCards</name>
    <message>
        <source>The config names no provider yet. A vendor whose key is in the environment works without one.</source>
        <translation>配置中还没有提供商。密钥在环境变量中的厂商无需配置即可使用。</translation>
    </message>
    <message>
        <source>A vendor, or a name of your own</source>
        <translation>厂商，或自定义名称</translation>
    </message>
    <message>
        <source>Add provider</source>
        <translation>添加提供商</translation>
    </message>
</context>
<context>
    <name>ProviderForm</name>
    <message>
        <source>Welcome to Wheelhouse</source>
        <translation>欢迎使用 Wheelhouse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Give your agent a model, and choose what it may do unasked</source>
        <translation>为智能体选择模型，并决定它可以不经询问做什么</translation>
    </message>
    <message>
        <source>Your agent uses %1</source>
        <translation>你的智能体使用 %1</translation>
    </message>
    <message>
        <source>How careful should the agent be?</source>
        <translation>智能体应该多谨慎？</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>谨慎</translation>
    </message>
    <message>
        <source>Asks before every command, even a harmless one.</source>
        <translation>每条命令都先询问，即使无害。</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Runs harmless commands. Asks about the rest.</source>
        <translation>直接运行无害的命令，其余先询问。</translation>
    </message>
    <message>
        <source>Trusting</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Runs any command unasked, with all your rights.</source>
        <translation>不经询问运行任何命令，拥有你的全部权限。</translation>
    </message>
    <message>
        <source>The model runs on %1, and needs no account.</source>
        <translation>模型在 %1 上运行，不需要账号。</translation>
    </message>
    <message>
        <source>A key that you type stays on %1, and goes only to this provider.</source>
        <translation>你输入的密钥保存在 %1 上，只会发给此提供商。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Coming from OpenClaw?</source>
        <translation>之前用 OpenClaw？</translation>
    </message>
    <message>
        <source>Bring your agents, keys, jobs and conversations along.</source>
        <translation>把你的智能体、密钥、任务和对话一起带过来。</translation>
    </message>
    <message>
        <source>Preview the import</source>
        <translation>预览导入</translation>
    </message>
</context>
<context>
    <name>ProviderList</name>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Key found</source>
        <translation>已找到密钥</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>密钥已保存</translation>
    </message>
</context>
<context>
    <name>QueryPlaceholder</name>
    <message>
        <source>This could not be loaded</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>QueuedMessages</name>
    <message>
        <source>Queued messages</source>
        <translation>排队中的消息</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Pause all agents</source>
        <translation>暂停所有智能体</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>继续所有智能体</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>全局查找</translation>
    </message>
    <message>
        <source>Find anything (Ctrl+K)</source>
        <translation>全局查找（Ctrl+K）</translation>
    </message>
    <message>
        <source>Change the theme</source>
        <translation>更改主题</translation>
    </message>
    <message>
        <source>Theme: light</source>
        <translation>主题：浅色</translation>
    </message>
    <message>
        <source>Theme: dark</source>
        <translation>主题：深色</translation>
    </message>
    <message>
        <source>Theme: as the system</source>
        <translation>主题：跟随系统</translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n 个等待中</numerusform>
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
        <translation>没有 README</translation>
    </message>
    <message>
        <source>Its author has not included one.</source>
        <translation>作者没有提供。</translation>
    </message>
</context>
<context>
    <name>ReasoningFold</name>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
</context>
<context>
    <name>ReasoningPicker</name>
    <message>
        <source>Agent&apos;s default</source>
        <translation>智能体的默认值</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>很高</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Reasoning: %1</source>
        <translation>推理：%1</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>How hard the model thinks in this session</source>
        <translation>模型在此会话中的思考力度</translation>
    </message>
</context>
<context>
    <name>RecipientPicker</name>
    <message>
        <source>No chat app is set up yet.</source>
        <translation>尚未设置聊天应用。</translation>
    </message>
    <message>
        <source>Open Channels</source>
        <translation>打开渠道</translation>
    </message>
    <message>
        <source>Another chat…</source>
        <translation>其他聊天…</translation>
    </message>
    <message>
        <source>Choose who gets it</source>
        <translation>选择接收人</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>接收者</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>ID of the person or group</source>
        <translation>用户或群组的 ID</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Tell the agent why, or what to do instead (optional)</source>
        <translation>告诉智能体原因，或应该怎么做（可选）</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Deny and stop the turn</source>
        <translation>拒绝并停止本轮</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RegistryPage</name>
    <message>
        <source>Search %1</source>
        <translation>搜索 %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Find something on %1</source>
        <translation>在 %1 上查找</translation>
    </message>
    <message>
        <source>Nothing is sent until you search. Anyone can publish there, so look over what you install.</source>
        <translation>搜索之前不会发送任何内容。任何人都能在那里发布，安装前请仔细查看。</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>%1 has nothing for “%2”.</source>
        <translation>%1 上没有与“%2”相关的内容。</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
</context>
<context>
    <name>ReplyEnding</name>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Cut off at the model&apos;s length limit</source>
        <translation>因达到模型的长度上限而截断</translation>
    </message>
    <message>
        <source>The model gave no answer</source>
        <translation>模型没有给出回答</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>复制消息</translation>
    </message>
    <message>
        <source>Retry from your message</source>
        <translation>从你的消息重试</translation>
    </message>
    <message>
        <source>Fork from here</source>
        <translation>从这里分支</translation>
    </message>
</context>
<context>
    <name>RequestCard</name>
    <message>
        <source>on %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>位于 %1，%2</translation>
    </message>
    <message>
        <source>It would type</source>
        <translation>它将输入</translation>
    </message>
    <message>
        <source>This holds invisible or direction-changing characters. Each is shown by its code, such as &lt;U+200B&gt;.</source>
        <translation>其中含有不可见或改变文字方向的字符。每个都以编码显示，例如 &lt;U+200B&gt;。</translation>
    </message>
    <message>
        <source>outside the sandbox, on %1</source>
        <translation>在沙箱之外的 %1 上</translation>
    </message>
</context>
<context>
    <name>RoutingPage</name>
    <message>
        <source>Everything in %1</source>
        <translation>%1 中的全部</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>人员 %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>群组 %1</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Answers wherever no exception applies.</source>
        <translation>没有例外适用时由它回复。</translation>
    </message>
    <message>
        <source>The default agent</source>
        <translation>默认智能体</translation>
    </message>
    <message>
        <source>Sessions for private chats</source>
        <translation>私聊的会话</translation>
    </message>
    <message>
        <source>For all channels. A group always has its own.</source>
        <translation>适用于所有渠道。群组始终有自己的会话。</translation>
    </message>
    <message>
        <source>One per person and channel</source>
        <translation>每人每渠道一个</translation>
    </message>
    <message>
        <source>One per person</source>
        <translation>每人一个</translation>
    </message>
    <message>
        <source>One for everybody</source>
        <translation>所有人共用一个</translation>
    </message>
    <message>
        <source>Everybody who may talk shares one conversation, and can learn what the others wrote.</source>
        <translation>所有可以交谈的人共用一个对话，并可能得知其他人写了什么。</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>交给 %1</translation>
    </message>
    <message>
        <source>Remove this exception</source>
        <translation>移除此例外</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群组</translation>
    </message>
    <message>
        <source>Kind of chat</source>
        <translation>聊天类型</translation>
    </message>
    <message>
        <source>Its ID</source>
        <translation>它的 ID</translation>
    </message>
    <message>
        <source>Agent for this chat</source>
        <translation>此聊天的智能体</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>RuleChoice</name>
    <message>
        <source>This session</source>
        <translation>本会话</translation>
    </message>
    <message>
        <source>Allow for this session</source>
        <translation>本会话内允许</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 分钟</translation>
    </message>
    <message>
        <source>Allow for 15 minutes</source>
        <translation>允许 15 分钟</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>Allow for 1 hour</source>
        <translation>允许 1 小时</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 小时</translation>
    </message>
    <message>
        <source>Allow for 8 hours</source>
        <translation>允许 8 小时</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How wide</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>%1 will do this without asking, in %2:</source>
        <translation>%1 将在 %2 中不经询问执行：</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RuleForm</name>
    <message>
        <source>Command rules</source>
        <translation>命令规则</translation>
    </message>
    <message>
        <source>A new rule, such as git log *</source>
        <translation>新规则，例如 git log *</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>添加规则</translation>
    </message>
</context>
<context>
    <name>RuleHint</name>
    <message numerus="yes">
        <source>You have allowed this %n times.</source>
        <translation>
            <numerusform>你已允许此命令 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have allowed commands like this %n times.</source>
        <translation>
            <numerusform>你已允许此类命令 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make it a rule…</source>
        <translation>设为规则…</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>No command rules</source>
        <translation>没有命令规则</translation>
    </message>
    <message>
        <source>Read-only commands in the workspace need none. A last * in a rule takes any further arguments.</source>
        <translation>工作区内的只读命令不需要规则。规则末尾的 * 匹配其后的任意参数。</translation>
    </message>
    <message>
        <source>any code</source>
        <translation>任意代码</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>移除规则</translation>
    </message>
    <message numerus="yes">
        <source>%1 · matched %2 of %n recent calls</source>
        <translation>
            <numerusform>%1 · 匹配最近 %n 次调用中的 %2 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>No saved rules</source>
        <translation>没有已保存的规则</translation>
    </message>
    <message>
        <source>Allowed without asking</source>
        <translation>无需询问即可执行</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>仅限于</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>有效期</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>已保存的规则</translation>
    </message>
    <message>
        <source>Allowing a request for a session, for a time or always saves a rule. You can take it back here. The Permissions panel suggests rules for commands that you keep allowing.</source>
        <translation>在一个会话内、一段时间内或始终允许某个请求，都会保存一条规则。你可以在这里收回。“权限”面板会为你反复允许的命令建议规则。</translation>
    </message>
</context>
<context>
    <name>RunBadge</name>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>已错过</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Not delivered: %1</source>
        <translation>未送达：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln 个 token</numerusform>
        </translation>
    </message>
    <message>
        <source>the run before it had not ended</source>
        <translation>上一次运行尚未结束</translation>
    </message>
    <message>
        <source>Wheelhouse could not run it in time</source>
        <translation>Wheelhouse 未能按时运行它</translation>
    </message>
    <message>
        <source>late for %1</source>
        <translation>补 %1 的运行</translation>
    </message>
    <message>
        <source>started by hand</source>
        <translation>手动启动</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>RunStates</name>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>需要批准</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>需要答复</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Cancel run</source>
        <translation>取消运行</translation>
    </message>
</context>
<context>
    <name>SandboxNotice</name>
    <message>
        <source>Until you save</source>
        <translation>保存之前</translation>
    </message>
    <message>
        <source>In effect now</source>
        <translation>当前生效</translation>
    </message>
</context>
<context>
    <name>SaveBar</name>
    <message>
        <source>Changed in the file as well: %1</source>
        <translation>文件中也有更改：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n 项未保存的更改</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScheduleBuilder</name>
    <message>
        <source>Write the time as 08:30 or 17:00.</source>
        <translation>请按 08:30 或 17:00 的格式填写时间。</translation>
    </message>
    <message>
        <source>Choose at least one day.</source>
        <translation>请至少选择一天。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>按天</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>On</source>
        <comment>Before the days of the week</comment>
        <translation>每周</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>%1 日</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>最后一天</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>每月的哪一天</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>每隔</translation>
    </message>
    <message>
        <source>Length of the interval</source>
        <translation>间隔长度</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Cron 表达式</translation>
    </message>
    <message>
        <source>in</source>
        <comment>a time zone follows</comment>
        <translation>时区</translation>
    </message>
    <message>
        <source>This computer’s time zone</source>
        <translation>这台电脑的时区</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
</context>
<context>
    <name>SchedulePreview</name>
    <message>
        <source>That time has passed.</source>
        <translation>该时间已过。</translation>
    </message>
    <message>
        <source>Next runs in %1</source>
        <translation>接下来的运行（%1）</translation>
    </message>
</context>
<context>
    <name>ScrollPane</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>SearchNotice</name>
    <message>
        <source>This agent cannot search the web yet. That takes a Brave key or a SearXNG server.</source>
        <translation>此智能体还不能搜索网页。这需要 Brave 密钥或 SearXNG 服务器。</translation>
    </message>
    <message>
        <source>Set up search</source>
        <translation>设置搜索</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Still indexing: only the oldest %1% of the messages were searched.</source>
        <translation>仍在建立索引：只搜索了最早的 %1% 的消息。</translation>
    </message>
    <message>
        <source>Matching messages</source>
        <translation>匹配的消息</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>搜索失败</translation>
    </message>
    <message>
        <source>No message matches</source>
        <translation>没有匹配的消息</translation>
    </message>
    <message>
        <source>Search again in a moment.</source>
        <translation>请稍后再搜索。</translation>
    </message>
    <message>
        <source>All sessions were searched, the archive too.</source>
        <translation>已搜索所有会话，包括归档。</translation>
    </message>
</context>
<context>
    <name>ServerSource</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Its tools’ names start with this.</source>
        <translation>它的工具名称以此开头。</translation>
    </message>
    <message>
        <source>Command or URL</source>
        <translation>命令或 URL</translation>
    </message>
    <message>
        <source>Such as “npx -y some-server”, or an https:// address.</source>
        <translation>例如“npx -y some-server”，或一个 https:// 地址。</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>For keys that the server needs.</source>
        <translation>用于服务器需要的密钥。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Such as Authorization.</source>
        <translation>例如 Authorization。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>添加 MCP 服务器</translation>
    </message>
    <message>
        <source>What it connects to</source>
        <translation>它连接到哪里</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>将运行什么</translation>
    </message>
    <message>
        <source>The server gets these headers and the arguments of each call.</source>
        <translation>服务器会收到这些请求头和每次调用的参数。</translation>
    </message>
    <message>
        <source>The program runs as you, and can do what you can. Calls to its tools pass your permissions.</source>
        <translation>该程序以你的身份运行，你能做的它都能做。对其工具的调用会经过你的权限检查。</translation>
    </message>
    <message>
        <source>That did not go through</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>Add and enable</source>
        <translation>添加并启用</translation>
    </message>
</context>
<context>
    <name>SessionDialogs</name>
    <message>
        <source>Rename session</source>
        <translation>重命名会话</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Leave empty to name it after its first message</source>
        <translation>留空则以第一条消息命名</translation>
    </message>
    <message>
        <source>Delete this session?</source>
        <translation>删除此会话？</translation>
    </message>
    <message>
        <source>“%1” and its tool log will be gone for good, and anything that it is running will stop. Files in its workspace stay.</source>
        <translation>“%1”及其工具日志将被永久删除，它正在运行的一切都会停止。工作区中的文件会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Edit and resend</source>
        <translation>编辑并重发</translation>
    </message>
    <message>
        <source>The agent answers anew from this message. If you wrote more after it, the conversation as it was goes to the archive. Changes to files stay.</source>
        <translation>智能体会从这条消息起重新回答。如果你之后还写过消息，原来的对话会移入归档。对文件的更改会保留。</translation>
    </message>
    <message>
        <source>Resend</source>
        <translation>重发</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>你的消息</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>打开项目文件夹</translation>
    </message>
    <message>
        <source>The new session uses this folder as its workspace. The agent can read and change the files in it.</source>
        <translation>新会话以此文件夹为工作区。智能体可以读取和修改其中的文件。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>SessionFiles</name>
    <message>
        <source>Attach files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Import a transcript</source>
        <translation>导入对话记录</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n older pictures did not fit</source>
        <translation>
            <numerusform>%n 张较早的图片未能容纳</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SessionItem</name>
    <message>
        <source>Sub-agent · %1</source>
        <translation>子智能体 · %1</translation>
    </message>
    <message>
        <source>Scripted tour</source>
        <translation>脚本演示</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
</context>
<context>
    <name>SessionLink</name>
    <message>
        <source>Open session</source>
        <translation>打开会话</translation>
    </message>
</context>
<context>
    <name>SessionMenu</name>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Export as Markdown</source>
        <translation>导出为 Markdown</translation>
    </message>
    <message>
        <source>Export as JSONL</source>
        <translation>导出为 JSONL</translation>
    </message>
    <message>
        <source>Take out of the archive</source>
        <translation>移出归档</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Copy session key</source>
        <translation>复制会话键</translation>
    </message>
</context>
<context>
    <name>SessionSidebar</name>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>New session in a project folder…</source>
        <translation>在项目文件夹中新建会话…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New session (Ctrl+N)</source>
        <translation>新会话（Ctrl+N）</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>与 %1</translation>
    </message>
    <message>
        <source>Search messages</source>
        <translation>搜索消息</translation>
    </message>
    <message>
        <source>End the search (Esc)</source>
        <translation>结束搜索（Esc）</translation>
    </message>
    <message>
        <source>Back to the sessions</source>
        <translation>返回会话</translation>
    </message>
    <message>
        <source>Show the archive</source>
        <translation>显示归档</translation>
    </message>
    <message>
        <source>Import a transcript…</source>
        <translation>导入对话记录…</translation>
    </message>
    <message>
        <source>Sessions could not be loaded</source>
        <translation>无法加载会话</translation>
    </message>
    <message>
        <source>The archive is empty</source>
        <translation>归档为空</translation>
    </message>
    <message>
        <source>No sessions yet</source>
        <translation>还没有会话</translation>
    </message>
    <message>
        <source>Archived sessions wait here, and a search still finds them.</source>
        <translation>归档的会话保存在这里，搜索时仍能找到。</translation>
    </message>
    <message>
        <source>Your first message starts one.</source>
        <translation>发出第一条消息即可开始。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>SettingsSidebar</name>
    <message>
        <source>Config file</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>搜索设置</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Local model</source>
        <translation>本地模型</translation>
    </message>
</context>
<context>
    <name>SignInFlow</name>
    <message>
        <source>Waiting for you in the browser</source>
        <translation>请在浏览器中继续</translation>
    </message>
    <message>
        <source>It will end on a page that does not load. Paste that page&apos;s address below.</source>
        <translation>最后会停在一个无法加载的页面。请把该页面的地址粘贴到下面。</translation>
    </message>
    <message>
        <source>If none opened, copy the address and open it on this computer.</source>
        <translation>如果浏览器没有打开，请复制地址并在这台电脑上打开。</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Paste the address, and press Enter</source>
        <translation>粘贴地址并按 Enter</translation>
    </message>
    <message>
        <source>Address of the page that did not load</source>
        <translation>无法加载的页面的地址</translation>
    </message>
</context>
<context>
    <name>SkillChoices</name>
    <message>
        <source>No skill has this name.</source>
        <translation>没有这个名称的技能。</translation>
    </message>
    <message>
        <source>The skills that are set for all agents</source>
        <translation>为所有智能体设置的技能</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>所有技能</translation>
    </message>
    <message>
        <source>Also those that are added later.</source>
        <translation>也包括以后添加的技能。</translation>
    </message>
    <message>
        <source>There are none yet. Put them in the workspace’s skills folder.</source>
        <translation>还没有技能。请把它们放进工作区的 skills 文件夹。</translation>
    </message>
</context>
<context>
    <name>SkillDetail</name>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Ask ClawHub for a newer version</source>
        <translation>向 ClawHub 查询新版本</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>It was not updated</source>
        <translation>未更新</translation>
    </message>
    <message>
        <source>Updated to %1</source>
        <translation>已更新到 %1</translation>
    </message>
    <message>
        <source>This is the newest version</source>
        <translation>已是最新版本</translation>
    </message>
    <message>
        <source>Update anyway</source>
        <translation>仍要更新</translation>
    </message>
    <message>
        <source>It was not removed</source>
        <translation>未移除</translation>
    </message>
    <message>
        <source>Remove anyway</source>
        <translation>仍要移除</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>Its folder is deleted. If it has been edited or pinned, you are asked once more.</source>
        <translation>它的文件夹会被删除。如果它被编辑过或已固定版本，会再询问你一次。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>SkillSuggestions</name>
    <message>
        <source>Commands and skills</source>
        <translation>命令和技能</translation>
    </message>
    <message>
        <source>Up and Down choose  ·  Tab or Enter completes  ·  Esc closes</source>
        <translation>上下键选择  ·  Tab 或 Enter 补全  ·  Esc 关闭</translation>
    </message>
</context>
<context>
    <name>SourcePage</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Previous part</source>
        <translation>上一部分</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>第 %1 部分，共 %2 部分</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>下一部分</translation>
    </message>
    <message>
        <source>No files to show</source>
        <translation>没有可显示的文件</translation>
    </message>
    <message>
        <source>Its code is kept elsewhere. The overview says what it runs.</source>
        <translation>它的代码保存在别处。概览中说明了它运行什么。</translation>
    </message>
</context>
<context>
    <name>SourceView</name>
    <message>
        <source>… The rest is left out here. Export the source to have all of it.</source>
        <translation>… 其余部分已略去。导出源码即可得到全部内容。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>The source could not be loaded</source>
        <translation>无法加载源码</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Unusable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>This skill cannot be used</source>
        <translation>此技能无法使用</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This agent does not get it</source>
        <translation>此智能体不会得到它</translation>
    </message>
    <message>
        <source>It is not among the skills that are chosen for the agent in the Agents panel.</source>
        <translation>它不在“智能体”面板中为该智能体选定的技能之列。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Off, because it has changed</source>
        <translation>已关闭，因为它有变动</translation>
    </message>
    <message>
        <source>It is no longer what you enabled. Look it over, and enable it again if you trust the change.</source>
        <translation>它已不是你当初启用的内容。请查看，信任这些变动的话再重新启用。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>It was stopped, and starts again on its next use</source>
        <translation>它已被停止，下次使用时会重新启动</translation>
    </message>
    <message>
        <source>Its log may say why.</source>
        <translation>它的日志中可能有原因。</translation>
    </message>
    <message>
        <source>It cannot be used as it is</source>
        <translation>它目前无法使用</translation>
    </message>
    <message>
        <source>Off until you enable it</source>
        <translation>启用之前保持关闭</translation>
    </message>
    <message>
        <source>It was found in a workspace, where an agent or a cloned project can put files. Nothing of it runs while it is off.</source>
        <translation>它是在工作区中发现的，而智能体或克隆的项目都能往那里放文件。关闭期间它不会运行任何内容。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Workova plugin</source>
        <translation>Workova 插件</translation>
    </message>
    <message>
        <source>OpenClaw plugin</source>
        <translation>OpenClaw 插件</translation>
    </message>
    <message>
        <source>OpenCode tool</source>
        <translation>OpenCode 工具</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Idle. It starts when it is needed</source>
        <translation>空闲，需要时启动</translation>
    </message>
    <message>
        <source>Installed by you</source>
        <translation>由你安装</translation>
    </message>
    <message>
        <source>Found in your home folder</source>
        <translation>在你的主文件夹中发现</translation>
    </message>
    <message>
        <source>Found in a workspace</source>
        <translation>在工作区中发现</translation>
    </message>
    <message>
        <source>Named in the config file</source>
        <translation>在配置文件中指定</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>未设置</translation>
    </message>
</context>
<context>
    <name>SubAgentsBanner</name>
    <message>
        <source>Sub-agents are at work. Their replies will come here.</source>
        <translation>子智能体正在工作，它们的回复会出现在这里。</translation>
    </message>
    <message>
        <source>Stop them</source>
        <translation>停止它们</translation>
    </message>
</context>
<context>
    <name>SuggestedRules</name>
    <message>
        <source>Suggested rules</source>
        <translation>建议的规则</translation>
    </message>
    <message>
        <source>A command that you have allowed three times and never denied appears here.</source>
        <translation>你允许过三次且从未拒绝的命令会出现在这里。</translation>
    </message>
    <message numerus="yes">
        <source>Allowed %n times for %1</source>
        <translation>
            <numerusform>已为 %1 允许 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>set here</source>
        <translation>在此设置</translation>
    </message>
    <message>
        <source>for all agents</source>
        <translation>适用于所有智能体</translation>
    </message>
    <message>
        <source>by profile</source>
        <translation>按方案</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>已列出</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>所有智能体</translation>
    </message>
</context>
<context>
    <name>TimelineList</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>Working…</source>
        <translation>工作中…</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>复制消息</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>等待你的答复</translation>
    </message>
    <message>
        <source>Jump to latest</source>
        <translation>跳到最新</translation>
    </message>
</context>
<context>
    <name>ToolCard</name>
    <message>
        <source>Denied by policy</source>
        <translation>策略拒绝</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ToolEntry</name>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
</context>
<context>
    <name>ToolHeader</name>
    <message>
        <source>Hide details</source>
        <translation>隐藏详情</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>显示详情</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>Brought in by your message</source>
        <translation>由你的消息引入</translation>
    </message>
    <message>
        <source>Sent to background</source>
        <translation>已转到后台</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>即将执行</translation>
    </message>
</context>
<context>
    <name>ToolTrial</name>
    <message>
        <source>Agents get it only once a permission setting names %1.</source>
        <translation>只有权限设置中写明 %1 后，智能体才会得到它。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Enable the plugin first.</source>
        <translation>请先启用插件。</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>(no output)</source>
        <translation>（无输出）</translation>
    </message>
    <message>
        <source>The model knows it as %1</source>
        <translation>模型看到的名称是 %1</translation>
    </message>
</context>
<context>
    <name>ToolsPage</name>
    <message>
        <source>An allowed tool still has its commands and paths judged. A denied tool is not offered to the model.</source>
        <translation>即使工具被允许，它的命令和路径仍会被判定。被拒绝的工具不会提供给模型。</translation>
    </message>
    <message>
        <source>profile: %1</source>
        <translation>方案：%1</translation>
    </message>
    <message>
        <source>no profile</source>
        <translation>无方案</translation>
    </message>
    <message>
        <source>As for all agents</source>
        <translation>与所有智能体相同</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>无方案</translation>
    </message>
</context>
<context>
    <name>TourOffer</name>
    <message>
        <source>No model yet?</source>
        <translation>还没有模型？</translation>
    </message>
    <message>
        <source>A script plays the model, with real tools and approvals in a scratch folder.</source>
        <translation>由脚本扮演模型，在临时文件夹中使用真实的工具和审批。</translation>
    </message>
    <message>
        <source>Take the scripted tour</source>
        <translation>体验脚本演示</translation>
    </message>
</context>
<context>
    <name>TurnFailure</name>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>UnavailablePanel</name>
    <message>
        <source>Not available on OpenClaw</source>
        <translation>在 OpenClaw 上不可用</translation>
    </message>
    <message>
        <source>%1 runs OpenClaw, where Sessions, Approvals and Logs work. For the rest, use OpenClaw&apos;s own tools.</source>
        <translation>%1 运行的是 OpenClaw，可以使用会话、审批和日志。其余功能请使用 OpenClaw 自己的工具。</translation>
    </message>
    <message>
        <source>Connect elsewhere…</source>
        <translation>连接到别处…</translation>
    </message>
</context>
<context>
    <name>Undelivered</name>
    <message>
        <source>Not delivered (%1)</source>
        <translation>未送达（%1）</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>一个文件</translation>
    </message>
    <message>
        <source>It may have reached %1. %2</source>
        <translation>可能已送达 %1。%2</translation>
    </message>
    <message>
        <source>It did not reach %1. %2</source>
        <translation>未能送达 %1。%2</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>重新发送</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>UndoNote</name>
    <message>
        <source>Undo will not cover %1.</source>
        <translation>撤销不包括%1。</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Use the file’s</source>
        <translation>使用文件中的</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>UnsavedGuard</name>
    <message>
        <source>Discard your changes?</source>
        <translation>放弃你的更改？</translation>
    </message>
    <message>
        <source>What you changed here has not been saved.</source>
        <translation>你在这里所做的更改尚未保存。</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>继续编辑</translation>
    </message>
</context>
<context>
    <name>UsagePanel</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Budget…</source>
        <translation>预算…</translation>
    </message>
    <message>
        <source>The usage could not be loaded</source>
        <translation>无法加载用量</translation>
    </message>
    <message>
        <source>Nothing used in these days</source>
        <translation>这些天没有用量</translation>
    </message>
    <message>
        <source>Tokens, cost and tool calls add up here as agents work, and stay when a session is deleted.</source>
        <translation>智能体工作时，token、费用和工具调用会在这里累计，删除会话后仍然保留。</translation>
    </message>
</context>
<context>
    <name>UsageReport</name>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>平均耗时</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>In US dollars</source>
        <translation>以美元计</translation>
    </message>
    <message>
        <source>%1 out, %2 cached</source>
        <translation>输出 %1，缓存 %2</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A cost is unknown, or marked + if partly so, where a model has no price or its provider counted no tokens. Set a price in Settings, under the provider&apos;s models.</source>
        <translation>模型没有价格或提供商未统计 token 时，费用为未知；部分未知则标有 +。可在设置中该提供商的模型下填写价格。</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message numerus="yes">
        <source>Not known for %1 of %Ln requests</source>
        <translation>
            <numerusform>%Ln 个请求中有 %1 个未知</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Requests to a model</comment>
        <translation>
            <numerusform>%Ln 次失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln 次失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln 次被拒绝</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsageSidebar</name>
    <message>
        <source>All agents</source>
        <translation>所有智能体</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 个 token</translation>
    </message>
    <message>
        <source>No requests</source>
        <translation>没有请求</translation>
    </message>
</context>
<context>
    <name>UserMessage</name>
    <message>
        <source>Edit and resend</source>
        <translation>编辑并重发</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>复制消息</translation>
    </message>
</context>
<context>
    <name>ValueField</name>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1（继承）</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>VerdictList</name>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
</context>
<context>
    <name>VersionStepper</name>
    <message>
        <source>Earlier version</source>
        <translation>上一个版本</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>第 %1 版，共 %2 版</translation>
    </message>
    <message>
        <source>Later version</source>
        <translation>下一个版本</translation>
    </message>
</context>
<context>
    <name>WaitingPage</name>
    <message>
        <source>Nothing is waiting for you</source>
        <translation>没有等待你处理的请求</translation>
    </message>
    <message>
        <source>When an agent wants to do something that no rule allows, it stops and asks here and in its session.</source>
        <translation>当智能体想做的事没有规则允许时，它会停下来，在这里和它的会话中询问。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Alt+A allows · Alt+D denies · Alt+P previews · Alt+S, Alt+E and Alt+R open the rest · Space selects</source>
        <translation>Alt+A 允许 · Alt+D 拒绝 · Alt+P 预览 · Alt+S、Alt+E 和 Alt+R 打开其余操作 · 空格键选择</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Alt+A allows · Alt+D denies · Space selects</source>
        <translation>Alt+A 允许 · Alt+D 拒绝 · 空格键选择</translation>
    </message>
</context>
<context>
    <name>WaitingTime</name>
    <message>
        <source>Waiting %1 · %2 left</source>
        <translation>已等待 %1 · 剩余 %2</translation>
    </message>
</context>
<context>
    <name>Wheelhouse</name>
    <message>
        <source>The message was not sent: an earlier turn of this session waits for an approval. Answer it in the window, or see: wheelhouse approvals list</source>
        <translation>消息未发送：此会话中较早的一轮正在等待审批。请在窗口中答复，或查看：wheelhouse approvals list</translation>
    </message>
    <message>
        <source>Queued behind the turn that is running in this session.</source>
        <translation>已排在此会话正在进行的轮次之后。</translation>
    </message>
    <message>
        <source>All agents are paused. This waits for: wheelhouse resume</source>
        <translation>所有智能体已暂停。正在等待：wheelhouse resume</translation>
    </message>
    <message>
        <source>The turn was stopped.</source>
        <translation>本轮已停止。</translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s length limit. Ask it to go on, or raise the model&apos;s maxTokens.</source>
        <translation>回复因达到模型的长度上限而截断。请让它继续，或提高模型的 maxTokens。</translation>
    </message>
    <message>
        <source>The model ended the turn without a word.</source>
        <translation>模型没有回复就结束了本轮。</translation>
    </message>
    <message>
        <source>Send a message and print the reply</source>
        <translation>发送消息并输出回复</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>WORKSPACE</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Added %1, which works in %2.
Talk to it with: wheelhouse agent --session agent:%1:main -m TEXT</source>
        <translation>已添加 %1，它在 %2 中工作。
与它交谈：wheelhouse agent --session agent:%1:main -m TEXT</translation>
    </message>
    <message>
        <source>That folder had bootstrap files already. They stay as they are.</source>
        <translation>该文件夹已有引导文件，保持不变。</translation>
    </message>
    <message>
        <source>A copy has the settings of its original. Leave out --template and --model.</source>
        <translation>副本沿用原智能体的设置。请去掉 --template 和 --model。</translation>
    </message>
    <message>
        <source>Deleted %1. Its sessions stay, and so does its workspace, %2.
The default agent is %3.</source>
        <translation>已删除 %1。它的会话和工作区 %2 会保留。
默认智能体是 %3。</translation>
    </message>
    <message>
        <source>The agent&apos;s id, from agents list</source>
        <translation>智能体的 ID，见 agents list</translation>
    </message>
    <message>
        <source>List, add and delete agents</source>
        <translation>列出、添加和删除智能体</translation>
    </message>
    <message>
        <source>Show the agents</source>
        <translation>显示智能体</translation>
    </message>
    <message>
        <source>Add an agent, with a workspace of its own</source>
        <translation>添加智能体，并为它建立工作区</translation>
    </message>
    <message>
        <source>The name to show</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Start from this agent, not from a template</source>
        <translation>以此智能体而非模板为起点</translation>
    </message>
    <message>
        <source>Without this, an id is made from the name</source>
        <translation>不指定则根据名称生成 ID</translation>
    </message>
    <message>
        <source>As provider/model</source>
        <translation>格式为 provider/model</translation>
    </message>
    <message>
        <source>The folder in which it works</source>
        <translation>它工作所在的文件夹</translation>
    </message>
    <message>
        <source>Delete an agent. Its workspace and sessions stay</source>
        <translation>删除智能体，保留其工作区和会话</translation>
    </message>
    <message>
        <source>Choose the agent that answers when none is named</source>
        <translation>选择未指定时负责回复的智能体</translation>
    </message>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 想运行一条命令</translation>
    </message>
    <message>
        <source>%1 wants to type into a running command</source>
        <translation>%1 想向运行中的命令输入内容</translation>
    </message>
    <message>
        <source>%1 wants to %2</source>
        <translation>%1 想%2</translation>
    </message>
    <message>
        <source>%1 wants to use %2</source>
        <translation>%1 想使用 %2</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>位于 %1，%2</translation>
    </message>
    <message>
        <source>Undo will not cover %1.</source>
        <translation>撤销不包括%1。</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>预览：%1</translation>
    </message>
    <message>
        <source>Partial preview: %1</source>
        <translation>部分预览：%1</translation>
    </message>
    <message>
        <source>No files changed</source>
        <translation>没有文件被更改</translation>
    </message>
    <message>
        <source>Nothing has changed yet. What it would do outside the workspace is not shown.</source>
        <translation>目前没有任何更改。它在工作区之外的操作不会显示。</translation>
    </message>
    <message>
        <source>  rule, %1: %2</source>
        <translation>  规则，%1：%2</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>rate limited, rests until %1</source>
        <translation>已被限流，冷却至 %1</translation>
    </message>
    <message>
        <source>no credit, rests until %1</source>
        <translation>余额不足，冷却至 %1</translation>
    </message>
    <message>
        <source>refused, rests until %1</source>
        <translation>被拒绝，冷却至 %1</translation>
    </message>
    <message>
        <source>PROFILE</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>ACCOUNT</source>
        <translation>账号</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>There is no profile. Add one with “wheelhouse auth add” or “auth login”.</source>
        <translation>没有凭据。请用“wheelhouse auth add”或“auth login”添加。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>API key:</source>
        <translation>API 密钥：</translation>
    </message>
    <message>
        <source>If the browser ends on a page that does not load, paste its address:</source>
        <translation>如果浏览器停在无法加载的页面，请粘贴它的地址：</translation>
    </message>
    <message>
        <source>That is not the address of this sign-in.</source>
        <translation>这不是本次登录的地址。</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>已退出登录。</translation>
    </message>
    <message>
        <source>Removed from this computer. It stays valid until you revoke it with the provider.</source>
        <translation>已从这台电脑移除。在你向提供商吊销之前，它仍然有效。</translation>
    </message>
    <message>
        <source>It is ready to be tried again.</source>
        <translation>现在可以再次尝试。</translation>
    </message>
    <message>
        <source>Only print the address to sign in at</source>
        <translation>只输出登录地址</translation>
    </message>
    <message>
        <source>Sign in at:
%1</source>
        <translation>请在此登录：
%1</translation>
    </message>
    <message>
        <source>Such as openai</source>
        <translation>例如 openai</translation>
    </message>
    <message>
        <source>What to call the profile, such as work</source>
        <translation>凭据的名称，例如 work</translation>
    </message>
    <message>
        <source>Such as openai:work</source>
        <translation>例如 openai:work</translation>
    </message>
    <message>
        <source>Sign in to model providers, and keep spare keys</source>
        <translation>登录模型提供商，并保存备用密钥</translation>
    </message>
    <message>
        <source>Show each profile and its state</source>
        <translation>显示每个凭据及其状态</translation>
    </message>
    <message>
        <source>Sign in through the browser</source>
        <translation>通过浏览器登录</translation>
    </message>
    <message>
        <source>Add an API key, typed or from standard input</source>
        <translation>添加 API 密钥，可键入或从标准输入读取</translation>
    </message>
    <message>
        <source>Sign out, or forget a key</source>
        <translation>退出登录，或忘记密钥</translation>
    </message>
    <message>
        <source>End a profile’s cool-down</source>
        <translation>结束凭据的冷却</translation>
    </message>
    <message>
        <source>Secrets: included, unencrypted. Those in the system keyring are not.</source>
        <translation>机密：已包含，未加密。系统密钥环中的不包含在内。</translation>
    </message>
    <message>
        <source>Secrets: saved keys, sign-ins and tokens are not included. Any that are written in the config, a conversation or a workspace are.</source>
        <translation>机密：不包含已保存的密钥、登录和令牌。写在配置、对话或工作区中的则包含在内。</translation>
    </message>
    <message>
        <source>Holds: %1
Sessions: %2
%3
Left out: undo history, downloaded models, workspaces outside the state folder, and files that the config includes.</source>
        <translation>包含：%1
会话：%2
%3
不包含：撤销历史、已下载的模型、状态文件夹之外的工作区，以及配置引用的文件。</translation>
    </message>
    <message>
        <source>Wheelhouse is running. Quit its window and stop its gateway, then try again.</source>
        <translation>Wheelhouse 正在运行。请退出窗口并停止网关，然后重试。</translation>
    </message>
    <message>
        <source>Saved the backup %1.
%2</source>
        <translation>已保存备份 %1。
%2</translation>
    </message>
    <message>
        <source>Restored the backup of %1.
%2
What it replaced is in %3.</source>
        <translation>已恢复 %1 的备份。
%2
被替换的内容在 %3。</translation>
    </message>
    <message>
        <source>%1
Agents are paused, because the backup holds turns or jobs that may have run since. Stop those that you do not want again, then run `wheelhouse resume`.</source>
        <translation>%1
智能体已暂停，因为备份中的一些轮次或任务可能在此后已经运行过。请停止不想重复的那些，再运行 `wheelhouse resume`。</translation>
    </message>
    <message>
        <source>The database is now in %1. Wheelhouse starts with an empty one, and keeps your settings, keys and workspaces.</source>
        <translation>数据库现在位于 %1。Wheelhouse 将以空数据库启动，并保留你的设置、密钥和工作区。</translation>
    </message>
    <message>
        <source>Save and restore sessions, settings and workspaces</source>
        <translation>保存和恢复会话、设置和工作区</translation>
    </message>
    <message>
        <source>Copy them into a new folder, also while Wheelhouse runs</source>
        <translation>把它们复制到新文件夹，Wheelhouse 运行时也可以</translation>
    </message>
    <message>
        <source>Its path (default: a dated name in your home folder)</source>
        <translation>备份路径（默认：主文件夹中带日期的名称）</translation>
    </message>
    <message>
        <source>Include saved keys, sign-ins and tokens</source>
        <translation>包含已保存的密钥、登录和令牌</translation>
    </message>
    <message>
        <source>Go back to a backup, and set aside what it replaces</source>
        <translation>恢复到某个备份，并留存被替换的内容</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Move a damaged database out of the way, to start with an empty one</source>
        <translation>移走损坏的数据库，以空数据库重新开始</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The canvas is empty.</source>
        <translation>画布为空。</translation>
    </message>
    <message>
        <source>--at takes the number of a version.</source>
        <translation>--at 需要版本号。</translation>
    </message>
    <message>
        <source>%1 exists. Name a file with --output.</source>
        <translation>%1 已存在。请用 --output 指定文件。</translation>
    </message>
    <message>
        <source>The item&apos;s name in the session, or its id</source>
        <translation>内容在会话中的名称，或它的 ID</translation>
    </message>
    <message>
        <source>The number of an earlier version</source>
        <translation>早期版本的编号</translation>
    </message>
    <message>
        <source>List and export charts, tables, diagrams and pages</source>
        <translation>列出和导出图表、表格、示意图和页面</translation>
    </message>
    <message>
        <source>List the items, last changed first</source>
        <translation>列出内容，最近更改的在前</translation>
    </message>
    <message>
        <source>Only those of this session</source>
        <translation>仅限此会话的内容</translation>
    </message>
    <message>
        <source>Save an item as a file</source>
        <translation>把内容保存为文件</translation>
    </message>
    <message>
        <source>The file. By default it is named after the item</source>
        <translation>文件。默认以内容命名</translation>
    </message>
    <message>
        <source>png, svg, csv or source. By default, as the file&apos;s name ends</source>
        <translation>png、svg、csv 或 source。默认按文件扩展名</translation>
    </message>
    <message>
        <source>light or dark</source>
        <translation>light 或 dark</translation>
    </message>
    <message>
        <source>Print the address of an HTML item&apos;s live page</source>
        <translation>输出 HTML 内容的实时页面地址</translation>
    </message>
    <message>
        <source>Delete an item with all its versions</source>
        <translation>删除内容及其所有版本</translation>
    </message>
    <message>
        <source>  (undone)</source>
        <translation>  （已撤销）</translation>
    </message>
    <message>
        <source>  and %1 more</source>
        <translation>  另有 %1 项</translation>
    </message>
    <message>
        <source>CHANNEL</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>WAITING</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>UNDELIVERED</source>
        <translation>未送达</translation>
    </message>
    <message>
        <source>LAST ERROR</source>
        <translation>最近的错误</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>ERROR</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>All messages were delivered.</source>
        <translation>所有消息均已送达。</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>配对码</translation>
    </message>
    <message>
        <source>Nobody is paired.</source>
        <translation>还没有人配对。</translation>
    </message>
    <message>
        <source>Waiting for: wheelhouse pairing approve CHANNEL CODE</source>
        <translation>正在等待：wheelhouse pairing approve CHANNEL CODE</translation>
    </message>
    <message>
        <source>Paired.</source>
        <translation>已配对。</translation>
    </message>
    <message>
        <source>Rejected.</source>
        <translation>已拒绝。</translation>
    </message>
    <message>
        <source>%1 The message may have arrived, and is not sent again.</source>
        <translation>%1 消息可能已送达，不会再次发送。</translation>
    </message>
    <message>
        <source>Sent to %1:%2.</source>
        <translation>已发送到 %1:%2。</translation>
    </message>
    <message>
        <source>Not sent yet. It waits in the outbox for the window or the gateway. %1</source>
        <translation>尚未发送。它在发件箱中等待窗口或网关。%1</translation>
    </message>
    <message>
        <source>Such as telegram</source>
        <translation>例如 telegram</translation>
    </message>
    <message>
        <source>The code that the person got</source>
        <translation>对方收到的配对码</translation>
    </message>
    <message>
        <source>From: wheelhouse channels outbox</source>
        <translation>见：wheelhouse channels outbox</translation>
    </message>
    <message>
        <source>Look after the chat apps that reach your agents</source>
        <translation>管理连接到智能体的聊天应用</translation>
    </message>
    <message>
        <source>Show each channel&apos;s state</source>
        <translation>显示各渠道的状态</translation>
    </message>
    <message>
        <source>Show the messages that were not delivered</source>
        <translation>显示未送达的消息</translation>
    </message>
    <message>
        <source>Send one of them again</source>
        <translation>重新发送其中一条</translation>
    </message>
    <message>
        <source>Queued.</source>
        <translation>已排队。</translation>
    </message>
    <message>
        <source>Give one of them up</source>
        <translation>放弃其中一条</translation>
    </message>
    <message>
        <source>Discarded.</source>
        <translation>已放弃。</translation>
    </message>
    <message>
        <source>Choose who may talk to your agents from a chat app</source>
        <translation>选择谁可以通过聊天应用与智能体交谈</translation>
    </message>
    <message>
        <source>Show paired people, and those who wait</source>
        <translation>显示已配对和等待中的人</translation>
    </message>
    <message>
        <source>Let a waiting person talk</source>
        <translation>允许等待中的人交谈</translation>
    </message>
    <message>
        <source>This is you: get approval requests there, and answer them</source>
        <translation>这是你本人：在那里接收并答复审批请求</translation>
    </message>
    <message>
        <source>Turn a waiting person away</source>
        <translation>拒绝等待中的人</translation>
    </message>
    <message>
        <source>End a person&apos;s pairing</source>
        <translation>解除某人的配对</translation>
    </message>
    <message>
        <source>Their user id</source>
        <translation>对方的用户 ID</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>已移除。</translation>
    </message>
    <message>
        <source>Write to a chat app</source>
        <translation>向聊天应用发消息</translation>
    </message>
    <message>
        <source>Send a message or a file</source>
        <translation>发送消息或文件</translation>
    </message>
    <message>
        <source>me, an id, or channel:id</source>
        <translation>me、ID 或 channel:id</translation>
    </message>
    <message>
        <source>The text, in Markdown</source>
        <translation>文本，使用 Markdown</translation>
    </message>
    <message>
        <source>The channel, if the target does not tell</source>
        <translation>渠道（无法从目标判断时）</translation>
    </message>
    <message>
        <source>A file to send</source>
        <translation>要发送的文件</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 输出结果</translation>
    </message>
    <message>
        <source>The session&apos;s name or key (default: main)</source>
        <translation>会话的名称或键（默认：main）</translation>
    </message>
    <message>
        <source>The agent&apos;s id (default: the default agent)</source>
        <translation>智能体的 ID（默认：默认智能体）</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Waiting for work that would end with this command. Ctrl+C ends it now.</source>
        <translation>正在等待会随此命令结束的工作。按 Ctrl+C 立即结束。</translation>
    </message>
    <message>
        <source>Ended, as no window or gateway runs that could keep it: %1</source>
        <translation>没有正在运行的窗口或网关可以接管，已结束：%1</translation>
    </message>
    <message>
        <source>A control center for AI agents. With no command, opens the window.</source>
        <translation>AI 智能体的控制中心。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Ignored, since only OpenClaw reads them: %1</source>
        <translation>以下内容只有 OpenClaw 会读取，已忽略：%1</translation>
    </message>
    <message>
        <source>The config is valid.</source>
        <translation>配置有效。</translation>
    </message>
    <message>
        <source>There is no config file, so the defaults apply.</source>
        <translation>没有配置文件，因此使用默认值。</translation>
    </message>
    <message>
        <source>Such as tools.exec.ask</source>
        <translation>例如 tools.exec.ask</translation>
    </message>
    <message>
        <source>JSON5, or plain text</source>
        <translation>JSON5 或纯文本</translation>
    </message>
    <message>
        <source>Read and change single settings</source>
        <translation>读取和更改单个设置</translation>
    </message>
    <message>
        <source>Print a setting, or its default</source>
        <translation>输出设置或其默认值</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Return a setting to its default</source>
        <translation>把设置恢复为默认值</translation>
    </message>
    <message>
        <source>Check the config for mistakes</source>
        <translation>检查配置中的错误</translation>
    </message>
    <message>
        <source>Print where the config file is</source>
        <translation>输出配置文件的位置</translation>
    </message>
    <message>
        <source>
Name of a new entry in %1 (Enter for none):</source>
        <translation>
%1 中新条目的名称（按 Enter 跳过）：</translation>
    </message>
    <message>
        <source>
Change %1? [y/N]</source>
        <translation>
更改%1？[y/N]</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. Choose one of: %2.</source>
        <translation>没有“%1”这一节。请从以下选择：%2。</translation>
    </message>
    <message>
        <source>Which section?</source>
        <translation>哪一节？</translation>
    </message>
    <message>
        <source>There is no terminal to ask at. Give each change as --set KEY=VALUE.</source>
        <translation>没有可供询问的终端。请用 --set KEY=VALUE 给出每项更改。</translation>
    </message>
    <message>
        <source>Enter keeps a value, and - returns it to its default.</source>
        <translation>按 Enter 保留原值，输入 - 恢复默认值。</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>已停止。未保存任何内容。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, such as ui.theme=dark.</source>
        <translation>--set 需要 KEY=VALUE，例如 ui.theme=dark。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Go through a section of the settings, or change several at once</source>
        <translation>逐项设置某一节，或一次更改多项</translation>
    </message>
    <message>
        <source>The section to ask about, such as models or tools</source>
        <translation>要询问的节，例如 models 或 tools</translation>
    </message>
    <message>
        <source>KEY=VALUE, with KEY starting from the section; asks nothing</source>
        <translation>KEY=VALUE，KEY 从该节算起；不会询问</translation>
    </message>
    <message>
        <source>The value for %1 is not JSON5: %2</source>
        <translation>%1 的值不是 JSON5：%2</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下次</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>上次</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>There are no jobs.</source>
        <translation>没有任务。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>It has not run yet.</source>
        <translation>它还没有运行过。</translation>
    </message>
    <message>
        <source>--count takes 1 to %1.</source>
        <translation>--count 的范围是 1 到 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs are called &quot;%1&quot;. Take an id from: wheelhouse cron list</source>
        <translation>
            <numerusform>有 %n 个任务名为“%1”。请从这里获取 ID：wheelhouse cron list</numerusform>
        </translation>
    </message>
    <message>
        <source>--tz goes with --schedule.</source>
        <translation>--tz 需与 --schedule 一起使用。</translation>
    </message>
    <message>
        <source>Give one of --message, --command and --workflow.</source>
        <translation>请给出 --message、--command 和 --workflow 中的一个。</translation>
    </message>
    <message>
        <source>No job runs at the moment. Jobs need the window or a gateway (wheelhouse gateway install), with cron.enabled on and agents not paused.</source>
        <translation>目前不会运行任何任务。任务需要窗口或网关（wheelhouse gateway install），且 cron.enabled 已开启、智能体未暂停。</translation>
    </message>
    <message>
        <source>What it is called</source>
        <translation>它的名称</translation>
    </message>
    <message>
        <source>A cron expression, &quot;every 2h&quot;, &quot;in 20m&quot; or a time in ISO 8601</source>
        <translation>cron 表达式、“every 2h”、“in 20m”或 ISO 8601 时间</translation>
    </message>
    <message>
        <source>The time zone. By default, this computer&apos;s</source>
        <translation>时区。默认为这台电脑的时区</translation>
    </message>
    <message>
        <source>What the agent is to do</source>
        <translation>要智能体做的事</translation>
    </message>
    <message>
        <source>A bash line to run instead</source>
        <translation>改为运行的一行 bash 命令</translation>
    </message>
    <message>
        <source>A workflow to run instead</source>
        <translation>改为运行的工作流</translation>
    </message>
    <message>
        <source>Whose rights it has</source>
        <translation>使用谁的权限</translation>
    </message>
    <message>
        <source>Where it runs: isolated (the default), main or a key</source>
        <translation>运行位置：isolated（默认）、main 或会话键</translation>
    </message>
    <message>
        <source>Where its result goes: none, notify, session or announce</source>
        <translation>结果去向：none、notify、session 或 announce</translation>
    </message>
    <message>
        <source>The recipient in a channel, or the session</source>
        <translation>渠道中的接收者，或会话</translation>
    </message>
    <message>
        <source>The channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Record a time that went by as missed, and do not run late</source>
        <translation>把过去的时间记为错过，不补运行</translation>
    </message>
    <message>
        <source>Its id or name</source>
        <translation>它的 ID 或名称</translation>
    </message>
    <message>
        <source>Schedule jobs</source>
        <translation>安排定时任务</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Change a job</source>
        <translation>更改任务</translation>
    </message>
    <message>
        <source>List the jobs</source>
        <translation>列出任务</translation>
    </message>
    <message>
        <source>Show a job&apos;s history</source>
        <translation>显示任务的历史</translation>
    </message>
    <message>
        <source>Run a job now, and print its result</source>
        <translation>立即运行任务并输出结果</translation>
    </message>
    <message>
        <source>Keep a job from running</source>
        <translation>暂停任务</translation>
    </message>
    <message>
        <source>Let a paused job run again</source>
        <translation>让已暂停的任务继续运行</translation>
    </message>
    <message>
        <source>Remove a job and its history</source>
        <translation>移除任务及其历史</translation>
    </message>
    <message>
        <source>Show when a schedule is due</source>
        <translation>显示计划的到期时间</translation>
    </message>
    <message>
        <source>A cron expression</source>
        <translation>cron 表达式</translation>
    </message>
    <message>
        <source>Only times after this one. By default, now</source>
        <translation>仅显示此时间之后的。默认为现在</translation>
    </message>
    <message>
        <source>How many. By default, 5</source>
        <translation>数量。默认为 5</translation>
    </message>
    <message>
        <source>DEVICE</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>RIGHTS</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>CONNECTED</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No device is paired.</source>
        <translation>没有已配对的设备。</translation>
    </message>
    <message>
        <source>Waiting for: wheelhouse devices approve REQUEST</source>
        <translation>正在等待：wheelhouse devices approve REQUEST</translation>
    </message>
    <message>
        <source>Several ids start with %1. Give more of it.</source>
        <translation>有多个 ID 以 %1 开头。请多给几位。</translation>
    </message>
    <message>
        <source>The request&apos;s id, or its start</source>
        <translation>请求的 ID 或其开头部分</translation>
    </message>
    <message>
        <source>The device&apos;s id, or its start</source>
        <translation>设备的 ID 或其开头部分</translation>
    </message>
    <message>
        <source>operator (the default) or node</source>
        <translation>operator（默认）或 node</translation>
    </message>
    <message>
        <source>Pair the phones, computers and programs that use the gateway</source>
        <translation>配对使用网关的手机、电脑和程序</translation>
    </message>
    <message>
        <source>Show paired devices, and those that wait</source>
        <translation>显示已配对和等待中的设备</translation>
    </message>
    <message>
        <source>Let a waiting device in</source>
        <translation>允许等待中的设备接入</translation>
    </message>
    <message>
        <source>Paired. The device can connect now.</source>
        <translation>已配对。该设备现在可以连接。</translation>
    </message>
    <message>
        <source>Turn a waiting device away</source>
        <translation>拒绝等待中的设备</translation>
    </message>
    <message>
        <source>Disconnect a device and forget it</source>
        <translation>断开并忘记设备</translation>
    </message>
    <message>
        <source>Take one role from a device</source>
        <translation>收回设备的一个角色</translation>
    </message>
    <message>
        <source>Revoked. The device must pair again for that role.</source>
        <translation>已收回。该设备需要重新配对才能获得此角色。</translation>
    </message>
    <message>
        <source>Replace a device&apos;s token</source>
        <translation>更换设备的令牌</translation>
    </message>
    <message>
        <source>Replaced. The device gets the new one by showing the gateway&apos;s token.</source>
        <translation>已更换。设备出示网关的令牌即可获得新令牌。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fix the problems above, then run doctor again.</source>
        <translation>请修复上述问题，然后再次运行 doctor。</translation>
    </message>
    <message>
        <source>Check the config, the providers in use and optional programs</source>
        <translation>检查配置、在用的提供商和可选程序</translation>
    </message>
    <message>
        <source>--params must be a JSON object, such as &apos;{&quot;limit&quot;: 5}&apos;.</source>
        <translation>--params 必须是 JSON 对象，例如 &apos;{&quot;limit&quot;: 5}&apos;。</translation>
    </message>
    <message>
        <source>--token, --fingerprint and --scope need --url.</source>
        <translation>--token、--fingerprint 和 --scope 需要 --url。</translation>
    </message>
    <message>
        <source>Call a method of this runtime or of a gateway elsewhere, and print its result as JSON</source>
        <translation>调用此运行时或别处网关的方法，并以 JSON 输出结果</translation>
    </message>
    <message>
        <source>Such as health or sessions.list</source>
        <translation>例如 health 或 sessions.list</translation>
    </message>
    <message>
        <source>A JSON object</source>
        <translation>JSON 对象</translation>
    </message>
    <message>
        <source>Another gateway, such as wss://HOST:18789</source>
        <translation>另一个网关，例如 wss://HOST:18789</translation>
    </message>
    <message>
        <source>Its token (default: $WHEELHOUSE_GATEWAY_TOKEN). Not needed once paired</source>
        <translation>它的令牌（默认：$WHEELHOUSE_GATEWAY_TOKEN）。配对后不再需要</translation>
    </message>
    <message>
        <source>The SHA-256 of its certificate</source>
        <translation>其证书的 SHA-256</translation>
    </message>
    <message>
        <source>A scope to ask for (default: operator.admin)</source>
        <translation>要申请的权限范围（默认：operator.admin）</translation>
    </message>
    <message>
        <source>A Wheelhouse window or gateway is already running on this state folder, and serves the gateway. Stop it first, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>已有 Wheelhouse 窗口或网关在此状态文件夹上运行并提供网关服务。请先停止它，或设置 WHEELHOUSE_STATE_DIR。</translation>
    </message>
    <message>
        <source>Waiting for another wheelhouse command to finish its work.</source>
        <translation>正在等待另一条 wheelhouse 命令完成。</translation>
    </message>
    <message>
        <source>The gateway listens on %1</source>
        <translation>网关正在监听 %1</translation>
    </message>
    <message>
        <source>Its certificate has the fingerprint %1</source>
        <translation>其证书的指纹是 %1</translation>
    </message>
    <message>
        <source>Run the runtime and its WebSocket gateway, with no window</source>
        <translation>运行运行时及其 WebSocket 网关，不打开窗口</translation>
    </message>
    <message>
        <source>There are more. Add words, or raise --limit.</source>
        <translation>还有更多结果。请增加关键词，或提高 --limit。</translation>
    </message>
    <message>
        <source>No message matches.</source>
        <translation>没有匹配的消息。</translation>
    </message>
    <message>
        <source>Only the oldest %1% of the messages were searched. Each search indexes more, and a running window or gateway indexes the rest.</source>
        <translation>只搜索了最早的 %1% 的消息。每次搜索都会索引更多，运行中的窗口或网关会索引其余部分。</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 to 100.</source>
        <translation>--limit 需要 1 到 100 的整数。</translation>
    </message>
    <message>
        <source>There is too little to summarize.</source>
        <translation>内容太少，无需摘要。</translation>
    </message>
    <message>
        <source>Summarized: from about %L1 tokens to %L2.</source>
        <translation>已摘要：从约 %L1 个 token 减到 %L2 个。</translation>
    </message>
    <message>
        <source>Find messages by their words, newest first</source>
        <translation>按关键词查找消息，最新的在前</translation>
    </message>
    <message>
        <source>Words that must all occur, or a &quot;phrase&quot;</source>
        <translation>必须全部出现的词，或一个 &quot;短语&quot;</translation>
    </message>
    <message>
        <source>Only in this session</source>
        <translation>仅限此会话</translation>
    </message>
    <message>
        <source>Only in this agent&apos;s sessions</source>
        <translation>仅限此智能体的会话</translation>
    </message>
    <message>
        <source>How many to show (20, at most 100)</source>
        <translation>显示数量（20，最多 100）</translation>
    </message>
    <message>
        <source>Summarize a session&apos;s older messages, to free the context window</source>
        <translation>摘要会话中较早的消息，以腾出上下文窗口</translation>
    </message>
    <message>
        <source>The session (main)</source>
        <translation>会话（main）</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Ready. To use it: wheelhouse config set agents.defaults.model %1</source>
        <translation>已就绪。要使用它：wheelhouse config set agents.defaults.model %1</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>正在校验文件…</translation>
    </message>
    <message>
        <source>Downloaded %1%</source>
        <translation>已下载 %1%</translation>
    </message>
    <message>
        <source>A .gguf file</source>
        <translation>.gguf 文件</translation>
    </message>
    <message>
        <source>A suggested model, or owner/repository/file.gguf on the hub</source>
        <translation>推荐的模型，或模型库上的 owner/repository/file.gguf</translation>
    </message>
    <message>
        <source>As “local list” shows it</source>
        <translation>以“local list”显示的为准</translation>
    </message>
    <message>
        <source>Run a model on this computer, with no account</source>
        <translation>在这台电脑上运行模型，无需账号</translation>
    </message>
    <message>
        <source>Show your models and the suggested ones</source>
        <translation>显示你的模型和推荐的模型</translation>
    </message>
    <message>
        <source>Download a model, or go on with that</source>
        <translation>下载模型，或继续下载</translation>
    </message>
    <message>
        <source>Use a model file where it is</source>
        <translation>就地使用模型文件</translation>
    </message>
    <message>
        <source>Delete a download, or forget a file of your own</source>
        <translation>删除已下载的模型，或忘记你自己的文件</translation>
    </message>
    <message>
        <source>Free the memory that a model holds</source>
        <translation>释放模型占用的内存</translation>
    </message>
    <message>
        <source>There is no display to open the window on. These work in a terminal:
  wheelhouse onboard            choose a provider and a model
  wheelhouse agent -m &quot;Hello&quot;   talk to the agent
  wheelhouse gateway            run with no window
  wheelhouse --help             list every command
In a checkout, ./run stands for wheelhouse.</source>
        <translation>没有可用来打开窗口的显示器。以下命令可在终端中使用：
  wheelhouse onboard            选择提供商和模型
  wheelhouse agent -m &quot;Hello&quot;   与智能体交谈
  wheelhouse gateway            无窗口运行
  wheelhouse --help             列出所有命令
在源码目录中，用 ./run 代替 wheelhouse。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>No node is paired. On the other computer, see: wheelhouse node run --help</source>
        <translation>没有已配对的节点。请在另一台电脑上查看：wheelhouse node run --help</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>%1 offers %2.
To approve that: wheelhouse nodes approve %3</source>
        <translation>%1 提供 %2。
要批准：wheelhouse nodes approve %3</translation>
    </message>
    <message>
        <source>This node has no commands that wait for approval.</source>
        <translation>此节点没有等待批准的命令。</translation>
    </message>
    <message>
        <source>--params must be a JSON object, such as &apos;{&quot;bins&quot;: [&quot;git&quot;]}&apos;.</source>
        <translation>--params 必须是 JSON 对象，例如 &apos;{&quot;bins&quot;: [&quot;git&quot;]}&apos;。</translation>
    </message>
    <message>
        <source>The node&apos;s name, or the start of its id</source>
        <translation>节点的名称，或其 ID 的开头部分</translation>
    </message>
    <message>
        <source>Approve and use the computers that joined this gateway</source>
        <translation>批准并使用加入此网关的电脑</translation>
    </message>
    <message>
        <source>Show the nodes, and the commands that wait for approval</source>
        <translation>显示节点及等待批准的命令</translation>
    </message>
    <message>
        <source>Approve the commands that a node offers</source>
        <translation>批准节点提供的命令</translation>
    </message>
    <message>
        <source>Approved: %1.</source>
        <translation>已批准：%1。</translation>
    </message>
    <message>
        <source>Turn down the commands that a node offers</source>
        <translation>拒绝节点提供的命令</translation>
    </message>
    <message>
        <source>Rejected its offer of: %1.</source>
        <translation>已拒绝它提供的：%1。</translation>
    </message>
    <message>
        <source>Disconnect a node and forget it</source>
        <translation>断开并忘记节点</translation>
    </message>
    <message>
        <source>Run a command line on a node, with the agent&apos;s rights</source>
        <translation>以智能体的权限在节点上运行命令行</translation>
    </message>
    <message>
        <source>A line for bash, in quotes</source>
        <translation>一行 bash 命令，加引号</translation>
    </message>
    <message>
        <source>The folder on the node (default: its workspace)</source>
        <translation>节点上的文件夹（默认：它的工作区）</translation>
    </message>
    <message>
        <source>Send a node one of its commands, and print its answer as JSON</source>
        <translation>向节点发送它的一条命令，并以 JSON 输出应答</translation>
    </message>
    <message>
        <source>Such as system.which</source>
        <translation>例如 system.which</translation>
    </message>
    <message>
        <source>This computer cannot offer &quot;%1&quot;. It can offer: %2.</source>
        <translation>这台电脑无法提供“%1”。它可以提供：%2。</translation>
    </message>
    <message>
        <source>Lend this computer to a gateway&apos;s agents</source>
        <translation>把这台电脑借给某个网关的智能体</translation>
    </message>
    <message>
        <source>Join a gateway as a node. This computer&apos;s own rules and approvals apply to all that it asks</source>
        <translation>作为节点加入网关。网关的所有请求都受这台电脑自己的规则和审批约束</translation>
    </message>
    <message>
        <source>The gateway, such as wss://HOST:18789</source>
        <translation>网关，例如 wss://HOST:18789</translation>
    </message>
    <message>
        <source>This node&apos;s name there (default: the host name)</source>
        <translation>此节点在那里的名称（默认：主机名）</translation>
    </message>
    <message>
        <source>Offer only these, such as system.run,system.which (default: all that work here)</source>
        <translation>只提供这些命令，例如 system.run,system.which（默认：这里可用的全部）</translation>
    </message>
    <message>
        <source>There is no terminal to ask at. Give --%1.</source>
        <translation>没有可供询问的终端。请给出 --%1。</translation>
    </message>
    <message>
        <source>Stopped. No setting was changed.</source>
        <translation>已停止。未更改任何设置。</translation>
    </message>
    <message>
        <source>Number or name [1]:</source>
        <translation>编号或名称 [1]：</translation>
    </message>
    <message>
        <source>%1, running on this computer</source>
        <translation>%1，正在这台电脑上运行</translation>
    </message>
    <message>
        <source>%1, key found</source>
        <translation>%1，已找到密钥</translation>
    </message>
    <message>
        <source>A local model, with no account</source>
        <translation>本地模型，无需账号</translation>
    </message>
    <message>
        <source>Where does your model run?</source>
        <translation>你的模型在哪里运行？</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有提供商“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Type an API key</source>
        <translation>输入 API 密钥</translation>
    </message>
    <message>
        <source>How do you connect?</source>
        <translation>用什么方式连接？</translation>
    </message>
    <message>
        <source>The server&apos;s address, up to and with /v1:</source>
        <translation>服务器地址，到 /v1 为止（含）：</translation>
    </message>
    <message>
        <source>API key (not shown):</source>
        <translation>API 密钥（不显示）：</translation>
    </message>
    <message>
        <source>How careful should the agent be?</source>
        <translation>智能体应该多谨慎？</translation>
    </message>
    <message>
        <source>Harmless commands run; anything else asks</source>
        <translation>无害的命令直接运行，其余先询问</translation>
    </message>
    <message>
        <source>Every command asks</source>
        <translation>每条命令都先询问</translation>
    </message>
    <message>
        <source>Commands run without asking</source>
        <translation>命令不经询问直接运行</translation>
    </message>
    <message>
        <source>Connected. Which model?</source>
        <translation>已连接。使用哪个模型？</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>需下载 %1</translation>
    </message>
    <message>
        <source>Which model? The path of a .gguf file will do too.</source>
        <translation>使用哪个模型？也可以输入 .gguf 文件的路径。</translation>
    </message>
    <message>
        <source>The agent now uses %1. Try: wheelhouse agent -m &quot;Hello&quot;</source>
        <translation>智能体现在使用 %1。试试：wheelhouse agent -m &quot;你好&quot;</translation>
    </message>
    <message>
        <source>Choose a provider and a model; asks for what the options leave out</source>
        <translation>选择提供商和模型；选项中未给出的会询问</translation>
    </message>
    <message>
        <source>Such as anthropic, openai, ollama, gguf or custom</source>
        <translation>例如 anthropic、openai、ollama、gguf 或 custom</translation>
    </message>
    <message>
        <source>The server&apos;s address, if not the usual one</source>
        <translation>服务器地址（如果不是通常的地址）</translation>
    </message>
    <message>
        <source>Read the API key from standard input</source>
        <translation>从标准输入读取 API 密钥</translation>
    </message>
    <message>
        <source>The model&apos;s id at the provider</source>
        <translation>模型在提供商处的 ID</translation>
    </message>
    <message>
        <source>careful, balanced (the default) or trusting</source>
        <translation>careful、balanced（默认）或 trusting</translation>
    </message>
    <message>
        <source>Nothing waits for an answer.</source>
        <translation>没有等待答复的请求。</translation>
    </message>
    <message>
        <source>--for takes once, session, always, or a time such as 30m or 2h.</source>
        <translation>--for 需要 once、session、always，或 30m、2h 这样的时长。</translation>
    </message>
    <message>
        <source>The request&apos;s id, from approvals list</source>
        <translation>请求的 ID，见 approvals list</translation>
    </message>
    <message>
        <source>See and answer the requests that wait</source>
        <translation>查看并答复等待中的请求</translation>
    </message>
    <message>
        <source>Show the requests that wait</source>
        <translation>显示等待中的请求</translation>
    </message>
    <message>
        <source>Try a waiting command on a throw-away copy of the workspace</source>
        <translation>在工作区的临时副本上试运行等待中的命令</translation>
    </message>
    <message>
        <source>Allow a request</source>
        <translation>允许请求</translation>
    </message>
    <message>
        <source>once (the default), session, always, or a time such as 30m or 2h</source>
        <translation>once（默认）、session、always，或 30m、2h 这样的时长</translation>
    </message>
    <message>
        <source>Which rule to save: exact (the default), subcommand, program or folder</source>
        <translation>保存哪种规则：exact（默认）、subcommand、program 或 folder</translation>
    </message>
    <message>
        <source>Run this command in its place</source>
        <translation>改为运行此命令</translation>
    </message>
    <message>
        <source>Deny a request</source>
        <translation>拒绝请求</translation>
    </message>
    <message>
        <source>Told to the model</source>
        <translation>告诉模型的话</translation>
    </message>
    <message>
        <source>Also stop the turn</source>
        <translation>同时停止本轮</translation>
    </message>
    <message>
        <source>Ask what the rules would decide</source>
        <translation>查询规则会如何判定</translation>
    </message>
    <message>
        <source>Print the verdict on a command or a tool, and run nothing</source>
        <translation>输出对命令或工具的判定，不运行任何内容</translation>
    </message>
    <message>
        <source>A line of bash</source>
        <translation>一行 bash 命令</translation>
    </message>
    <message>
        <source>A tool&apos;s name</source>
        <translation>工具名称</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>暂停所有智能体</translation>
    </message>
    <message>
        <source>Let paused agents go on</source>
        <translation>让已暂停的智能体继续</translation>
    </message>
    <message>
        <source>Cannot start node: %1. Install Node.js 18 or later.</source>
        <translation>无法启动 node：%1。请安装 Node.js 18 或更高版本。</translation>
    </message>
    <message>
        <source>The plugin&apos;s folder, if it is not the current one</source>
        <translation>插件的文件夹（如果不是当前文件夹）</translation>
    </message>
    <message>
        <source>The entry file, if it is not the one in package.json</source>
        <translation>入口文件（如果不是 package.json 中指定的）</translation>
    </message>
    <message>
        <source>Start a new tool plugin in TypeScript</source>
        <translation>用 TypeScript 新建工具插件</translation>
    </message>
    <message>
        <source>The plugin&apos;s id</source>
        <translation>插件的 ID</translation>
    </message>
    <message>
        <source>The name that people see</source>
        <translation>显示给用户的名称</translation>
    </message>
    <message>
        <source>The folder to make, if it is not named like the id</source>
        <translation>要创建的文件夹（如果与 ID 不同名）</translation>
    </message>
    <message>
        <source>Write a tool plugin&apos;s manifest from its entry</source>
        <translation>根据入口文件生成工具插件的清单</translation>
    </message>
    <message>
        <source>Write nothing, and fail if it is out of date</source>
        <translation>不写入任何内容，清单过期则失败</translation>
    </message>
    <message>
        <source>Check that a tool plugin&apos;s entry, manifest and package.json agree</source>
        <translation>检查工具插件的入口、清单和 package.json 是否一致</translation>
    </message>
    <message>
        <source>Run a tool plugin&apos;s tests, with nothing installed</source>
        <translation>运行工具插件的测试，无需安装任何内容</translation>
    </message>
    <message>
        <source>--input takes a JSON object, such as &apos;{&quot;%1&quot;: &quot;…&quot;}&apos;.</source>
        <translation>--input 需要 JSON 对象，例如 &apos;{&quot;%1&quot;: &quot;…&quot;}&apos;。</translation>
    </message>
    <message>
        <source>%1 is valid.</source>
        <translation>%1 有效。</translation>
    </message>
    <message>
        <source>Replace the installed one, and enable it? [y/N] </source>
        <translation>替换已安装的版本并启用？[y/N] </translation>
    </message>
    <message>
        <source>Install and enable it? [y/N] </source>
        <translation>安装并启用？[y/N] </translation>
    </message>
    <message>
        <source>Nothing was installed. To install it unasked, add --yes.</source>
        <translation>未安装任何内容。要不经询问直接安装，请加 --yes。</translation>
    </message>
    <message>
        <source>Enable it? [y/N] </source>
        <translation>启用它？[y/N] </translation>
    </message>
    <message>
        <source>Write each variable or header as NAME=VALUE.</source>
        <translation>请按 NAME=VALUE 的格式写每个变量或请求头。</translation>
    </message>
    <message>
        <source>Do not ask first</source>
        <translation>不先询问</translation>
    </message>
    <message>
        <source>Install, enable and write plugins</source>
        <translation>安装、启用和编写插件</translation>
    </message>
    <message>
        <source>List the plugins and MCP servers</source>
        <translation>列出插件和 MCP 服务器</translation>
    </message>
    <message>
        <source>Show what a plugin runs, its tools and its log</source>
        <translation>显示插件运行的内容、它的工具和日志</translation>
    </message>
    <message>
        <source>Show what a plugin will run, then install and enable it</source>
        <translation>显示插件将运行什么，然后安装并启用</translation>
    </message>
    <message>
        <source>A folder, a script, an archive or an npm package</source>
        <translation>文件夹、脚本、压缩包或 npm 包</translation>
    </message>
    <message>
        <source>Let a plugin run, with the files that it has now</source>
        <translation>允许插件以当前的文件运行</translation>
    </message>
    <message>
        <source>Stop a plugin and keep it off</source>
        <translation>停止插件并保持关闭</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 已关闭。</translation>
    </message>
    <message>
        <source>Delete an installed plugin or an MCP server, and its settings</source>
        <translation>删除已安装的插件或 MCP 服务器及其设置</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 已移除。</translation>
    </message>
    <message>
        <source>Add an MCP server, by its command or its address</source>
        <translation>通过命令或地址添加 MCP 服务器</translation>
    </message>
    <message>
        <source>A name for it</source>
        <translation>给它起的名称</translation>
    </message>
    <message>
        <source>The program and its arguments. Double quotes group words</source>
        <translation>程序及其参数。用双引号把多个词括在一起</translation>
    </message>
    <message>
        <source>Its address, in place of a command</source>
        <translation>它的地址，用来代替命令</translation>
    </message>
    <message>
        <source>A variable for the program, as NAME=VALUE</source>
        <translation>程序的变量，格式为 NAME=VALUE</translation>
    </message>
    <message>
        <source>An HTTP header, as NAME=VALUE</source>
        <translation>HTTP 请求头，格式为 NAME=VALUE</translation>
    </message>
    <message>
        <source>The same as plugins list</source>
        <translation>同 plugins list</translation>
    </message>
    <message>
        <source>The same as plugins info</source>
        <translation>同 plugins info</translation>
    </message>
    <message>
        <source>JSON with a pluginId</source>
        <translation>含有 pluginId 的 JSON</translation>
    </message>
    <message>
        <source>Check a plugin&apos;s manifest, without running it</source>
        <translation>检查插件的清单，不运行插件</translation>
    </message>
    <message>
        <source>JSON with a path</source>
        <translation>含有 path 的 JSON</translation>
    </message>
    <message>
        <source>off, changed</source>
        <translation>关闭，有变动</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>on, failing</source>
        <translation>开启，出错</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>There are no plugins. To add one, run: wheelhouse plugins install PATH_OR_PACKAGE</source>
        <translation>没有插件。要添加，请运行：wheelhouse plugins install PATH_OR_PACKAGE</translation>
    </message>
    <message>
        <source>About</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Runs on this computer, with your rights</source>
        <translation>以你的权限在这台电脑上运行</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>%1 is enabled.</source>
        <translation>%1 已启用。</translation>
    </message>
    <message>
        <source>%1 is enabled for sessions in %2.</source>
        <translation>已为 %2 中的会话启用 %1。</translation>
    </message>
    <message>
        <source>The audit found nothing.</source>
        <translation>审计未发现问题。</translation>
    </message>
    <message>
        <source>Find and fix risky settings</source>
        <translation>查找并修复有风险的设置</translation>
    </message>
    <message>
        <source>List risky settings and exposed files, each with a fix</source>
        <translation>列出有风险的设置和暴露的文件，并给出修复方法</translation>
    </message>
    <message>
        <source>Also search the workspaces for secrets and links that lead out</source>
        <translation>同时在工作区中查找机密和指向外部的链接</translation>
    </message>
    <message>
        <source>Carry out the fix of one finding</source>
        <translation>修复一项问题</translation>
    </message>
    <message>
        <source>The finding&apos;s id, from security audit</source>
        <translation>问题的 ID，见 security audit</translation>
    </message>
    <message>
        <source>Wheelhouse did not write %1, and leaves it alone. Move it away first.</source>
        <translation>%1 不是 Wheelhouse 写的，不会改动它。请先把它移走。</translation>
    </message>
    <message>
        <source>systemctl --user %1 failed: %2
It needs a login session under systemd. With --unit-only, only the unit file changes.</source>
        <translation>systemctl --user %1 失败：%2
它需要 systemd 下的登录会话。加 --unit-only 则只更改单元文件。</translation>
    </message>
    <message>
        <source>Wrote %1. To start it: systemctl --user enable --now %2</source>
        <translation>已写入 %1。要启动它：systemctl --user enable --now %2</translation>
    </message>
    <message>
        <source>Wrote %1. The gateway starts now and at each login.
Its log: journalctl --user -u %2
To keep it running after you log out: loginctl enable-linger
It does not see API keys in your shell&apos;s variables. Save them with: wheelhouse onboard</source>
        <translation>已写入 %1。网关现在启动，以后每次登录时也会启动。
它的日志：journalctl --user -u %2
要在注销后继续运行：loginctl enable-linger
它看不到 shell 变量中的 API 密钥。请用此命令保存：wheelhouse onboard</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>无法移除 %1：%2。</translation>
    </message>
    <message>
        <source>Removed %1. Your config and sessions stay.</source>
        <translation>已移除 %1。你的配置和会话会保留。</translation>
    </message>
    <message>
        <source>The service is not installed.</source>
        <translation>服务未安装。</translation>
    </message>
    <message>
        <source>Change the unit file, and do not call systemctl</source>
        <translation>只更改单元文件，不调用 systemctl</translation>
    </message>
    <message>
        <source>Run the gateway as a systemd user service, now and at each login</source>
        <translation>把网关作为 systemd 用户服务运行，现在及每次登录时启动</translation>
    </message>
    <message>
        <source>Stop that service and remove it</source>
        <translation>停止并移除该服务</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>There are no sessions.</source>
        <translation>没有会话。</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 to 1,000.</source>
        <translation>--limit 需要 1 到 1,000 的数字。</translation>
    </message>
    <message>
        <source>Older pictures that did not fit: %1</source>
        <translation>未能容纳的较早图片：%1</translation>
    </message>
    <message>
        <source>Skipped line %1: %2</source>
        <translation>已跳过第 %1 行：%2</translation>
    </message>
    <message>
        <source>Further lines skipped: %1</source>
        <translation>另外跳过的行数：%1</translation>
    </message>
    <message>
        <source>List, search, export and import conversations</source>
        <translation>列出、搜索、导出和导入对话</translation>
    </message>
    <message>
        <source>List sessions, the pinned and then the newest first</source>
        <translation>列出会话，置顶的在前，其次按最新排序</translation>
    </message>
    <message>
        <source>List the archive instead</source>
        <translation>改为列出归档</translation>
    </message>
    <message>
        <source>How many; 100 by default</source>
        <translation>数量，默认 100</translation>
    </message>
    <message>
        <source>Print or save a session&apos;s transcript</source>
        <translation>输出或保存会话的对话记录</translation>
    </message>
    <message>
        <source>The file. By default it is printed</source>
        <translation>文件。默认直接输出</translation>
    </message>
    <message>
        <source>jsonl or markdown. By default jsonl, unless the file ends in .md</source>
        <translation>jsonl 或 markdown。默认为 jsonl，文件以 .md 结尾时除外</translation>
    </message>
    <message>
        <source>Make a session of a JSONL transcript, and print its key</source>
        <translation>用 JSONL 对话记录创建会话，并输出它的键</translation>
    </message>
    <message>
        <source>A transcript from Wheelhouse or OpenClaw</source>
        <translation>Wheelhouse 或 OpenClaw 的对话记录</translation>
    </message>
    <message>
        <source>Earlier messages are left out. --limit shows more.</source>
        <translation>已略去较早的消息。用 --limit 显示更多。</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 up.</source>
        <translation>--limit 需要不小于 1 的整数。</translation>
    </message>
    <message>
        <source>There is no session %1. Run: wheelhouse sessions list</source>
        <translation>没有会话 %1。请运行：wheelhouse sessions list</translation>
    </message>
    <message>
        <source>The session&apos;s name or key</source>
        <translation>会话的名称或键</translation>
    </message>
    <message>
        <source>Print a session&apos;s latest messages</source>
        <translation>输出会话最近的消息</translation>
    </message>
    <message>
        <source>How many (default: 50)</source>
        <translation>数量（默认：50）</translation>
    </message>
    <message>
        <source>Give a session a title</source>
        <translation>为会话设置标题</translation>
    </message>
    <message>
        <source>The new title</source>
        <translation>新标题</translation>
    </message>
    <message>
        <source>Renamed.</source>
        <translation>已重命名。</translation>
    </message>
    <message>
        <source>Stop a session, and remove its messages and tool calls for good</source>
        <translation>停止会话，并永久删除其消息和工具调用</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>未选用</translation>
    </message>
    <message>
        <source>It is not in this agent&apos;s list of skills.</source>
        <translation>它不在此智能体的技能列表中。</translation>
    </message>
    <message>
        <source>There are no skills. To add one, save skills/&lt;name&gt;/SKILL.md in the agent&apos;s workspace.</source>
        <translation>没有技能。要添加，请在智能体的工作区中保存 skills/&lt;name&gt;/SKILL.md。</translation>
    </message>
    <message>
        <source>%1 To go ahead, add --force.</source>
        <translation>%1 要继续，请加 --force。</translation>
    </message>
    <message>
        <source>Go ahead? [y/N] </source>
        <translation>继续？[y/N] </translation>
    </message>
    <message>
        <source>ClawHub has no skill that fits. Try other words.</source>
        <translation>ClawHub 上没有合适的技能。请换个词。</translation>
    </message>
    <message>
        <source>Installed %1 %2 in %3</source>
        <translation>已把 %1 %2 安装到 %3</translation>
    </message>
    <message>
        <source>Updated %1 from %2 to %3</source>
        <translation>已把 %1 从 %2 更新到 %3</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>  To go ahead: wheelhouse skills update %1 --force</source>
        <translation>  要继续：wheelhouse skills update %1 --force</translation>
    </message>
    <message>
        <source>There is nothing to update.</source>
        <translation>没有需要更新的内容。</translation>
    </message>
    <message>
        <source>Some skills could not be updated.</source>
        <translation>有些技能未能更新。</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>已移除 %1</translation>
    </message>
    <message>
        <source>Sent %1 %2. It shows once ClawHub has checked it.</source>
        <translation>已提交 %1 %2。ClawHub 检查后才会显示。</translation>
    </message>
    <message>
        <source>Published %1 %2</source>
        <translation>已发布 %1 %2</translation>
    </message>
    <message>
        <source>Its name on ClawHub: name or @owner/name</source>
        <translation>它在 ClawHub 上的名称：name 或 @owner/name</translation>
    </message>
    <message>
        <source>Say yes to whatever would be asked</source>
        <translation>对所有询问都回答是</translation>
    </message>
    <message>
        <source>List skills, and get or publish them on ClawHub</source>
        <translation>列出技能，以及在 ClawHub 上获取或发布技能</translation>
    </message>
    <message>
        <source>List an agent&apos;s skills, with the cause for each that it cannot use</source>
        <translation>列出智能体的技能，并说明不可用的原因</translation>
    </message>
    <message>
        <source>Search ClawHub</source>
        <translation>搜索 ClawHub</translation>
    </message>
    <message>
        <source>What the skill should do</source>
        <translation>技能应该做什么</translation>
    </message>
    <message>
        <source>Install a skill from ClawHub in an agent&apos;s workspace</source>
        <translation>把 ClawHub 上的技能安装到智能体的工作区</translation>
    </message>
    <message>
        <source>The version (default: the latest)</source>
        <translation>版本（默认：最新）</translation>
    </message>
    <message>
        <source>Update skills that came from ClawHub</source>
        <translation>更新来自 ClawHub 的技能</translation>
    </message>
    <message>
        <source>One skill (default: all)</source>
        <translation>某一个技能（默认：全部）</translation>
    </message>
    <message>
        <source>Remove a skill that came from ClawHub</source>
        <translation>移除来自 ClawHub 的技能</translation>
    </message>
    <message>
        <source>Publish a skill on ClawHub, under the MIT-0 licence</source>
        <translation>以 MIT-0 许可证在 ClawHub 上发布技能</translation>
    </message>
    <message>
        <source>The folder with its SKILL.md</source>
        <translation>含有 SKILL.md 的文件夹</translation>
    </message>
    <message>
        <source>Such as 1.2.0</source>
        <translation>例如 1.2.0</translation>
    </message>
    <message>
        <source>The name to install it by (default: from the folder&apos;s)</source>
        <translation>安装时使用的名称（默认：取自文件夹名）</translation>
    </message>
    <message>
        <source>The name to show (default: the folder&apos;s)</source>
        <translation>显示名称（默认：文件夹名）</translation>
    </message>
    <message>
        <source>Who publishes it (default: you)</source>
        <translation>发布者（默认：你）</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>更新内容</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>running since %1, as process %2</source>
        <translation>自 %1 起运行，进程号 %2</translation>
    </message>
    <message>
        <source>not running. Open the window, or run: wheelhouse gateway</source>
        <translation>未运行。请打开窗口，或运行：wheelhouse gateway</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>网关</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>智能体 %1</translation>
    </message>
    <message>
        <source>no model yet. Run: wheelhouse onboard</source>
        <translation>尚无模型。请运行：wheelhouse onboard</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>%1 waiting. Run: wheelhouse approvals list</source>
        <translation>%1 个等待中。请运行：wheelhouse approvals list</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>all agents. Run: wheelhouse resume</source>
        <translation>所有智能体。请运行：wheelhouse resume</translation>
    </message>
    <message>
        <source>Show whether Wheelhouse runs, where its gateway listens, and what waits for you</source>
        <translation>显示 Wheelhouse 是否在运行、网关的监听位置以及等待你处理的事项</translation>
    </message>
    <message>
        <source>Trying it on a throw-away copy of the workspace…</source>
        <translation>正在工作区的临时副本上试运行…</translation>
    </message>
    <message>
        <source>No preview is available. %1</source>
        <translation>无法预览。%1</translation>
    </message>
    <message>
        <source>&quot;Always&quot; saves a rule for this folder: %1</source>
        <translation>“始终”会为此文件夹保存一条规则：%1</translation>
    </message>
    <message>
        <source>[y] once</source>
        <translation>[y] 一次</translation>
    </message>
    <message>
        <source>[n] no</source>
        <translation>[n] 否</translation>
    </message>
    <message>
        <source>[a] always</source>
        <translation>[a] 始终</translation>
    </message>
    <message>
        <source>[y] for this session</source>
        <translation>[y] 本会话内</translation>
    </message>
    <message>
        <source>[o] once</source>
        <translation>[o] 一次</translation>
    </message>
    <message>
        <source>[p] preview</source>
        <translation>[p] 预览</translation>
    </message>
    <message>
        <source>Allow? %1:</source>
        <translation>允许吗？%1：</translation>
    </message>
    <message>
        <source>Waiting for an answer in the window, or from: wheelhouse approvals allow %1</source>
        <translation>正在等待窗口中的答复，或：wheelhouse approvals allow %1</translation>
    </message>
    <message>
        <source>Denied, as there is no terminal, window or gateway to ask.</source>
        <translation>没有可供询问的终端、窗口或网关，已拒绝。</translation>
    </message>
    <message>
        <source>--input takes a JSON object, such as &apos;{&quot;path&quot;: &quot;.&quot;}&apos;. %1</source>
        <translation>--input 需要 JSON 对象，例如 &apos;{&quot;path&quot;: &quot;.&quot;}&apos;。%1</translation>
    </message>
    <message>
        <source>--filter takes: tools</source>
        <translation>--filter 可选：tools</translation>
    </message>
    <message>
        <source>--limit takes a number.</source>
        <translation>--limit 需要数字。</translation>
    </message>
    <message>
        <source>List the tools, or call one</source>
        <translation>列出或调用工具</translation>
    </message>
    <message>
        <source>List the tools</source>
        <translation>列出工具</translation>
    </message>
    <message>
        <source>Call a tool with the agent&apos;s rights</source>
        <translation>以智能体的权限调用工具</translation>
    </message>
    <message>
        <source>The tool, such as read_file</source>
        <translation>工具，例如 read_file</translation>
    </message>
    <message>
        <source>Its arguments, as a JSON object</source>
        <translation>它的参数，JSON 对象</translation>
    </message>
    <message>
        <source>Print the latest tool calls</source>
        <translation>输出最近的工具调用</translation>
    </message>
    <message>
        <source>Which log: tools</source>
        <translation>哪种日志：tools</translation>
    </message>
    <message>
        <source>Go on printing calls as they happen</source>
        <translation>持续输出新的调用</translation>
    </message>
    <message>
        <source>How many earlier calls (default: 50, at most 1000)</source>
        <translation>之前的调用数量（默认：50，最多 1000）</translation>
    </message>
    <message>
        <source>Its commands are not covered, since %1.</source>
        <translation>不包括它的命令，因为%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>This may overwrite other edits:</source>
        <translation>这可能会覆盖其他修改：</translation>
    </message>
    <message>
        <source>[k]eep those, [o]verwrite them, or [C]ancel? </source>
        <translation>[k] 保留，[o] 覆盖，还是 [C] 取消？ </translation>
    </message>
    <message>
        <source>Nothing was changed. Add --on-conflict keep or --on-conflict overwrite.</source>
        <translation>未做任何更改。请加 --on-conflict keep 或 --on-conflict overwrite。</translation>
    </message>
    <message>
        <source>Redo this? [y/N] </source>
        <translation>重做？[y/N] </translation>
    </message>
    <message>
        <source>Undo this? [y/N] </source>
        <translation>撤销？[y/N] </translation>
    </message>
    <message>
        <source>Nothing was changed. --yes goes ahead unasked.</source>
        <translation>未做任何更改。加 --yes 可不经询问直接进行。</translation>
    </message>
    <message>
        <source>Could not be put back; mend the cause and run it again:</source>
        <translation>未能恢复；请排除原因后再次运行：</translation>
    </message>
    <message>
        <source>Kept as they are:</source>
        <translation>保持不变：</translation>
    </message>
    <message>
        <source>These held other edits:</source>
        <translation>这些文件含有其他修改：</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Not covered:</source>
        <translation>不包括：</translation>
    </message>
    <message>
        <source>What that turn&apos;s commands changed could not be undone.</source>
        <translation>该轮命令所做的更改无法撤销。</translation>
    </message>
    <message>
        <source>Take back what the session&apos;s last turn did to files</source>
        <translation>撤销会话最近一轮对文件的更改</translation>
    </message>
    <message>
        <source>Bring back what was undone</source>
        <translation>恢复已撤销的更改</translation>
    </message>
    <message>
        <source>Another turn, by its id in --list</source>
        <translation>另一轮，用 --list 中的 ID 指定</translation>
    </message>
    <message>
        <source>Only this file or folder, by its path in the workspace</source>
        <translation>仅此文件或文件夹，用它在工作区中的路径指定</translation>
    </message>
    <message>
        <source>For files with other edits: ask (default), keep or overwrite</source>
        <translation>对含有其他修改的文件：ask（默认）、keep 或 overwrite</translation>
    </message>
    <message>
        <source>Only list the turns that changed files</source>
        <translation>只列出更改过文件的轮次</translation>
    </message>
    <message>
        <source>Only show the turn&apos;s changes</source>
        <translation>只显示该轮的更改</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 + unknown</source>
        <translation>%1 + 未知</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Mean ms</source>
        <translation>平均毫秒</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Longest ms</source>
        <translation>最长毫秒</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>asks before it goes on</source>
        <translation>继续之前会询问</translation>
    </message>
    <message>
        <source>requests of unknown cost are not counted</source>
        <translation>不计费用未知的请求</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Nothing was used in these days.</source>
        <translation>这些天没有用量。</translation>
    </message>
    <message>
        <source>Show tokens, cost, tool calls and budgets</source>
        <translation>显示 token、费用、工具调用和预算</translation>
    </message>
    <message>
        <source>How many days, up to today. By default, 30</source>
        <translation>截至今天的天数。默认为 30</translation>
    </message>
    <message>
        <source>Only this agent</source>
        <translation>仅限此智能体</translation>
    </message>
    <message>
        <source>The run has not ended.</source>
        <translation>运行尚未结束。</translation>
    </message>
    <message>
        <source>--approve takes yes or no.</source>
        <translation>--approve 需要 yes 或 no。</translation>
    </message>
    <message>
        <source>There are no saved workflows and no runs.</source>
        <translation>没有已保存的工作流，也没有运行记录。</translation>
    </message>
    <message>
        <source>Run Lobster workflows and pipelines</source>
        <translation>运行 Lobster 工作流和管道</translation>
    </message>
    <message>
        <source>Run to the end or to a gate, and print Lobster&apos;s envelope</source>
        <translation>运行到结束或关卡处，并输出 Lobster 的结果封包</translation>
    </message>
    <message>
        <source>A saved workflow&apos;s name, a file or a pipeline</source>
        <translation>已保存工作流的名称、文件或管道</translation>
    </message>
    <message>
        <source>The folder to run in. Default: the workspace</source>
        <translation>运行所在的文件夹。默认：工作区</translation>
    </message>
    <message>
        <source>Answer a gate and go on</source>
        <translation>答复关卡并继续</translation>
    </message>
    <message>
        <source>The gate&apos;s resumeToken</source>
        <translation>关卡的 resumeToken</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes 或 no</translation>
    </message>
    <message>
        <source>The answer to an input gate</source>
        <translation>对输入关卡的答复</translation>
    </message>
    <message>
        <source>End a run</source>
        <translation>结束一次运行</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>它的 ID</translation>
    </message>
    <message>
        <source>List the saved workflows and the latest runs</source>
        <translation>列出已保存的工作流和最近的运行</translation>
    </message>
    <message>
        <source>The page cannot be served: %1</source>
        <translation>无法提供此页面：%1</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>A format of QDateTime</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A format of QDateTime</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A format of QDateTime</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm &apos;UTC&apos;</source>
        <comment>A format of QDateTime</comment>
        <translation>yyyy年M月d日 HH:mm &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss &apos;UTC&apos;</source>
        <comment>A format of QDateTime</comment>
        <translation>yyyy年M月d日 HH:mm:ss &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>Charts cannot be drawn. Install Wheelhouse again. %1</source>
        <translation>无法绘制图表。请重新安装 Wheelhouse。%1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The config file cannot be read. Your changes wait until it is fixed.</source>
        <translation>无法读取配置文件。你的更改会保留到它被修复。</translation>
    </message>
    <message>
        <source>Saved. Type to replace it</source>
        <translation>已保存。输入可替换</translation>
    </message>
    <message>
        <source>This was changed or removed elsewhere while you edited it.</source>
        <translation>你编辑期间，此项已在别处被更改或移除。</translation>
    </message>
    <message>
        <source>This was changed to “%1” elsewhere while you edited it.</source>
        <translation>你编辑期间，此项已在别处被改为“%1”。</translation>
    </message>
    <message>
        <source>This file is not a picture.</source>
        <translation>此文件不是图片。</translation>
    </message>
    <message>
        <source>The runtime is out of reach.</source>
        <translation>无法连接运行时。</translation>
    </message>
    <message>
        <source>Image: </source>
        <translation>图片： </translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The conversation as it was is in the archive.</source>
        <translation>原来的对话已移入归档。</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer.</source>
        <translation>%1 不是这台电脑上的文件。</translation>
    </message>
    <message>
        <source>%1 was not attached. A message takes %2 files, of %3 MiB together.</source>
        <translation>未添加 %1。一条消息最多带 %2 个文件，总计 %3 MiB。</translation>
    </message>
    <message>
        <source>Messages imported: %L1</source>
        <translation>已导入消息：%L1</translation>
    </message>
    <message>
        <source>The file changed around its secrets, so the masks here may stand for other ones now. Copy what you typed, and use the file’s version.</source>
        <translation>文件中机密附近的内容有变动，这里的掩码现在可能对应别的机密。请复制你输入的内容，并改用文件中的版本。</translation>
    </message>
    <message>
        <source>Not saved. Fix the mistakes above first.</source>
        <translation>未保存。请先修正上面的错误。</translation>
    </message>
    <message>
        <source>The sign-in %1 has ended. Sign in again.</source>
        <translation>登录 %1 已失效。请重新登录。</translation>
    </message>
    <message>
        <source>The provider has asked %1 to wait. Try again in %2 s.</source>
        <translation>提供商要求 %1 等待。请在 %2 秒后重试。</translation>
    </message>
    <message>
        <source>The request was stopped.</source>
        <translation>请求已停止。</translation>
    </message>
    <message>
        <source>The provider refused the sign-in %1. Try again, and if that fails too, sign in again.</source>
        <translation>提供商拒绝了登录 %1。请重试，如果仍然失败，请重新登录。</translation>
    </message>
    <message>
        <source>Sign in with OpenRouter</source>
        <translation>使用 OpenRouter 登录</translation>
    </message>
    <message>
        <source>Continue with ChatGPT</source>
        <translation>使用 ChatGPT 继续</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>%1 does not accept this sign-in. Sign in again.</source>
        <translation>%1 不接受此登录。请重新登录。</translation>
    </message>
    <message>
        <source>%1 gave no answer about the sign-in. Check your connection.</source>
        <translation>%1 未响应登录请求。请检查网络连接。</translation>
    </message>
    <message>
        <source>%1 gave no token (%2). Try again later.</source>
        <translation>%1 没有给出令牌（%2）。请稍后重试。</translation>
    </message>
    <message>
        <source>The sign-in service sent no token. Try again later.</source>
        <translation>登录服务没有发来令牌。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 is damaged. Repair it, or move it away and sign in again.</source>
        <translation>%1 已损坏。请修复，或把它移走后重新登录。</translation>
    </message>
    <message>
        <source>You can close this page and go back to Wheelhouse.</source>
        <translation>你可以关闭此页面，回到 Wheelhouse。</translation>
    </message>
    <message>
        <source>Wheelhouse is not waiting for this sign-in.</source>
        <translation>Wheelhouse 并未在等待此次登录。</translation>
    </message>
    <message>
        <source>The browser did not come back in time. Sign in again.</source>
        <translation>浏览器未及时返回。请重新登录。</translation>
    </message>
    <message>
        <source>No port could be opened for the browser: %1</source>
        <translation>无法为浏览器打开端口：%1</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>登录已取消。</translation>
    </message>
    <message>
        <source>The sign-in was not allowed (%1). Try again, or use an API key.</source>
        <translation>登录未获允许（%1）。请重试，或使用 API 密钥。</translation>
    </message>
    <message>
        <source>OpenAI did not register Wheelhouse for this profile. Sign in again under another profile name.</source>
        <translation>OpenAI 未为此凭据注册 Wheelhouse。请换一个凭据名称重新登录。</translation>
    </message>
    <message>
        <source>The answer belongs to another sign-in. Sign in again.</source>
        <translation>此应答属于另一次登录。请重新登录。</translation>
    </message>
    <message>
        <source>Wheelhouse was not allowed to use your ChatGPT plan. Sign in again and allow that, or use an API key.</source>
        <translation>Wheelhouse 未获准使用你的 ChatGPT 套餐。请重新登录并允许，或使用 API 密钥。</translation>
    </message>
    <message>
        <source>The profile %1 could not be used, so this turn goes on with %2. %3</source>
        <translation>凭据 %1 无法使用，本轮改用 %2 继续。%3</translation>
    </message>
    <message>
        <source>This turn waits for %1, then goes on. %2</source>
        <translation>本轮将等待 %1 后继续。%2</translation>
    </message>
    <message>
        <source>%1 could not answer, so this turn goes on with %2. %3</source>
        <translation>%1 无法回答，本轮改用 %2 继续。%3</translation>
    </message>
    <message>
        <source>The first model</source>
        <translation>第一个模型</translation>
    </message>
    <message>
        <source>The model made the same %1 call %2 times in a row, so it was stopped. Tell it what to do differently, or choose a stronger model.</source>
        <translation>模型连续 %2 次发出相同的 %1 调用，已被停止。请告诉它换种做法，或选择更强的模型。</translation>
    </message>
    <message>
        <source>The model has made %1 tool calls in this turn. If it is on the right track, retry to let it go on.</source>
        <translation>模型在本轮已调用工具 %1 次。如果方向正确，可重试让它继续。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a session key. Use a name, or agent:&lt;agent&gt;:&lt;name&gt;, of at most %2 characters.</source>
        <translation>“%1”不是会话键。请使用名称或 agent:&lt;agent&gt;:&lt;name&gt;，最多 %2 个字符。</translation>
    </message>
    <message>
        <source>There is no session &quot;%1&quot;.</source>
        <translation>没有会话“%1”。</translation>
    </message>
    <message>
        <source>This session&apos;s folder, %1, no longer exists. Put it back, or start a new session.</source>
        <translation>此会话的文件夹 %1 已不存在。请把它放回原处，或开始新会话。</translation>
    </message>
    <message>
        <source>Summarizing was stopped.</source>
        <translation>摘要已停止。</translation>
    </message>
    <message>
        <source>The model wrote no summary. Try again, or choose another model.</source>
        <translation>模型没有写出摘要。请重试，或选择其他模型。</translation>
    </message>
    <message>
        <source>Ground rules</source>
        <translation>基本规则</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>性格</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Folder and date</source>
        <translation>文件夹和日期</translation>
    </message>
    <message>
        <source>Wheelhouse stopped during this turn. Retry to go on from here.</source>
        <translation>Wheelhouse 在本轮进行中停止了。重试即可从这里继续。</translation>
    </message>
    <message>
        <source>This idempotency key belongs to another message. Use a new one for each.</source>
        <translation>此幂等键属于另一条消息。请为每条消息使用新的键。</translation>
    </message>
    <message>
        <source>%1 messages already wait in this session. Let it catch up, or stop it.</source>
        <translation>此会话中已有 %1 条消息在等待。请等它处理完，或停止它。</translation>
    </message>
    <message>
        <source>restart the gateway</source>
        <translation>重启网关</translation>
    </message>
    <message>
        <source>Read the config again and reopen the port</source>
        <translation>重新读取配置并重新打开端口</translation>
    </message>
    <message>
        <source>disconnects every client and node</source>
        <translation>会断开所有客户端和节点</translation>
    </message>
    <message>
        <source>change the config</source>
        <translation>更改配置</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>settings decide what agents may do</source>
        <translation>设置决定智能体可以做什么</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping. Try again in a moment.</source>
        <translation>Wheelhouse 正在停止。请稍后重试。</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>程序员</translation>
    </message>
    <message>
        <source>Reads and changes code, and runs builds and tests.</source>
        <translation>阅读和修改代码，运行构建和测试。</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>研究员</translation>
    </message>
    <message>
        <source>Reads sources and writes up what they say. Runs no commands.</source>
        <translation>阅读资料并整理成文。不运行命令。</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Reads files and explains them. Changes nothing and runs nothing.</source>
        <translation>阅读并解释文件。不做更改，也不运行任何内容。</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Helps with anything, with all the usual tools.</source>
        <translation>使用所有常用工具，帮你处理各种事情。</translation>
    </message>
    <message>
        <source>The last agent stays. Add another one first.</source>
        <translation>最后一个智能体不能删除。请先添加另一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id. Use up to %2 letters, digits, - and _, such as &quot;%3&quot;.</source>
        <translation>“%1”不能用作 ID。请使用最多 %2 个字母、数字、- 和 _，例如“%3”。</translation>
    </message>
    <message>
        <source>There is an agent &quot;%1&quot; already. Choose another id.</source>
        <translation>已有智能体“%1”。请换一个 ID。</translation>
    </message>
    <message>
        <source>Give the agent a name.</source>
        <translation>请给智能体起个名称。</translation>
    </message>
    <message>
        <source>There is no template &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有模板“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Name a model as provider/model.</source>
        <translation>请按 provider/model 的格式指定模型。</translation>
    </message>
    <message>
        <source>Deleting an agent never deletes its files. Leave out &quot;deleteFiles&quot;.</source>
        <translation>删除智能体从不删除它的文件。请去掉“deleteFiles”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a bootstrap file. Use one of: %2.</source>
        <translation>“%1”不是引导文件。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the workspace, so the model is not given it. Put a file in its place.</source>
        <translation>%1 是指向工作区之外的链接，因此不会提供给模型。请用文件替换它。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, and editing it here would damage it. Convert it first.</source>
        <translation>%1 不是 UTF-8 文本，在这里编辑会损坏它。请先转换。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Load it again, then repeat the change.</source>
        <translation>%1 在读取之后已更改。请重新加载，再重做更改。</translation>
    </message>
    <message>
        <source>A bootstrap file may hold at most 1 MiB. Shorten it.</source>
        <translation>引导文件最大 1 MiB。请缩短它。</translation>
    </message>
    <message>
        <source>Only a command can be edited, and it is then allowed once.</source>
        <translation>只有命令可以编辑，且编辑后只允许一次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for a secret, and an edit would run with those words in its place. Replace them, or allow the command unedited.</source>
        <translation>“%1”代表一项机密，编辑后会按这些字面文字运行。请替换它们，或不加编辑地允许该命令。</translation>
    </message>
    <message>
        <source>The edited command may not run: %1.</source>
        <translation>编辑后的命令不能运行：%1。</translation>
    </message>
    <message>
        <source>The decision is allow-once, allow-session, allow-timed, allow-always or deny.</source>
        <translation>决定应为 allow-once、allow-session、allow-timed、allow-always 或 deny。</translation>
    </message>
    <message>
        <source>The edited command is empty.</source>
        <translation>编辑后的命令为空。</translation>
    </message>
    <message>
        <source>Another backup is being made. Wait for it.</source>
        <translation>另一个备份正在进行。请等待它完成。</translation>
    </message>
    <message>
        <source>use a site in the browser</source>
        <translation>在浏览器中使用一个网站</translation>
    </message>
    <message>
        <source>can click and fill in forms there</source>
        <translation>可以在那里点击和填写表单</translation>
    </message>
    <message>
        <source>run a script in a web page</source>
        <translation>在网页中运行脚本</translation>
    </message>
    <message>
        <source>a script can send data to any site</source>
        <translation>脚本可以向任何网站发送数据</translation>
    </message>
    <message>
        <source>This canvas item is not a chart.</source>
        <translation>此画布内容不是图表。</translation>
    </message>
    <message>
        <source>A live page needs a running window or gateway.</source>
        <translation>实时页面需要运行中的窗口或网关。</translation>
    </message>
    <message>
        <source>Only diagrams and pages are shown as pictures.</source>
        <translation>只有示意图和页面会以图片显示。</translation>
    </message>
    <message>
        <source>The theme must be light or dark.</source>
        <translation>主题必须是 light 或 dark。</translation>
    </message>
    <message>
        <source>This item can be exported only as: %1.</source>
        <translation>此内容只能导出为：%1。</translation>
    </message>
    <message>
        <source>This table is too large for a PNG. Export it as SVG or CSV.</source>
        <translation>此表格过大，无法导出为 PNG。请导出为 SVG 或 CSV。</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>Allow in this session</source>
        <translation>本会话内允许</translation>
    </message>
    <message>
        <source>run a command</source>
        <translation>运行一条命令</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>It is too long to show here. Review it in Wheelhouse.</source>
        <translation>内容太长，无法在这里显示。请在 Wheelhouse 中查看。</translation>
    </message>
    <message>
        <source>Allowed by %1: %2</source>
        <translation>%1 已允许：%2</translation>
    </message>
    <message>
        <source>Denied by %1: %2</source>
        <translation>%1 已拒绝：%2</translation>
    </message>
    <message>
        <source>No longer waiting: %1</source>
        <translation>已不再等待：%1</translation>
    </message>
    <message>
        <source>This waits for the owner&apos;s approval.</source>
        <translation>正在等待所有者审批。</translation>
    </message>
    <message>
        <source>Only the owner can answer requests.</source>
        <translation>只有所有者可以答复请求。</translation>
    </message>
    <message>
        <source>End the command with one of: %1.</source>
        <translation>请以以下之一结束命令：%1。</translation>
    </message>
    <message>
        <source>This request no longer waits: it was answered, stopped or has expired.</source>
        <translation>此请求已不再等待：它已被答复、停止或已过期。</translation>
    </message>
    <message>
        <source>There is no channel &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有渠道“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 is not set up. Set channels.%2.%3, or use the Channels panel.</source>
        <translation>%1 尚未设置。请设置 channels.%2.%3，或使用“渠道”面板。</translation>
    </message>
    <message>
        <source>The idempotency key is empty.</source>
        <translation>幂等键为空。</translation>
    </message>
    <message>
        <source>The attachment&apos;s content must be Base64.</source>
        <translation>附件内容必须是 Base64。</translation>
    </message>
    <message>
        <source>The file %1 could not be sent. %2</source>
        <translation>文件 %1 未能发送。%2</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>发到 %1</translation>
    </message>
    <message>
        <source>With the file %1</source>
        <translation>附带文件 %1</translation>
    </message>
    <message>
        <source>send a message</source>
        <translation>发送一条消息</translation>
    </message>
    <message>
        <source>a message cannot be taken back</source>
        <translation>消息发出后无法收回</translation>
    </message>
    <message>
        <source>%1 is missing. Install Wheelhouse again.</source>
        <translation>缺少 %1。请重新安装 Wheelhouse。</translation>
    </message>
    <message>
        <source>Its packages could not be installed. %1</source>
        <translation>无法安装它的软件包。%1</translation>
    </message>
    <message>
        <source>Its files are damaged. Delete %1 and reconnect.</source>
        <translation>它的文件已损坏。请删除 %1 并重新连接。</translation>
    </message>
    <message>
        <source>This channel needs Node.js %1 or later, with npm. Install it, or name the program in plugins.node, and reconnect.</source>
        <translation>此渠道需要 Node.js %1 或更高版本以及 npm。请安装，或在 plugins.node 中指定程序，然后重新连接。</translation>
    </message>
    <message>
        <source>The plugin&apos;s answer to “receive” has no list of messages.</source>
        <translation>插件对“receive”的应答中没有消息列表。</translation>
    </message>
    <message>
        <source>The plugin gave a message that lacks its “id”, “chat” or “from”.</source>
        <translation>插件给出的消息缺少“id”、“chat”或“from”。</translation>
    </message>
    <message>
        <source>There is no channel named %1. Install a channel plugin with that id, or remove it from the settings.</source>
        <translation>没有名为 %1 的渠道。请安装该 ID 的渠道插件，或从设置中移除它。</translation>
    </message>
    <message>
        <source>Have Node.js %1 or later installed, with npm. The channel&apos;s first use downloads its packages.</source>
        <translation>安装 Node.js %1 或更高版本以及 npm。首次使用此渠道时会下载它的软件包。</translation>
    </message>
    <message>
        <source>Take a phone with a number just for the agent. It answers everyone who writes to that number, if only with a pairing code.</source>
        <translation>准备一部手机和一个专供智能体使用的号码。凡是给该号码发消息的人都会收到回复，哪怕只是配对码。</translation>
    </message>
    <message>
        <source>Turn the channel on. Then open Linked devices in WhatsApp on that phone, and scan the code that appears here.</source>
        <translation>开启渠道。然后在那部手机的 WhatsApp 中打开“已关联的设备”，扫描这里出现的二维码。</translation>
    </message>
    <message>
        <source>This uses Baileys, an unofficial client. That breaks WhatsApp&apos;s terms, and WhatsApp may ban the number. Do not link one that you cannot afford to lose.</source>
        <translation>此功能使用非官方客户端 Baileys。这违反 WhatsApp 的条款，号码可能被封禁。请勿关联不能丢失的号码。</translation>
    </message>
    <message>
        <source>Create a custom app at open.feishu.cn/app and add the Bot feature. For Lark, also set channels.feishu.domain to “lark”.</source>
        <translation>在 open.feishu.cn/app 创建自建应用并添加“机器人”能力。如果是 Lark，还需把 channels.feishu.domain 设为“lark”。</translation>
    </message>
    <message>
        <source>Grant it im:message, im:message.p2p_msg:readonly, im:message.group_at_msg:readonly and im:resource, and publish it.</source>
        <translation>为它开通 im:message、im:message.p2p_msg:readonly、im:message.group_at_msg:readonly 和 im:resource 权限，然后发布。</translation>
    </message>
    <message>
        <source>Copy its app ID and app secret here, and turn the channel on.</source>
        <translation>把它的 App ID 和 App Secret 复制到这里，并开启渠道。</translation>
    </message>
    <message>
        <source>Under Events, choose the persistent connection, add im.message.receive_v1, and publish again.</source>
        <translation>在“事件配置”中选择长连接，添加 im.message.receive_v1，然后再次发布。</translation>
    </message>
    <message>
        <source>App ID</source>
        <translation>App ID</translation>
    </message>
    <message>
        <source>App secret</source>
        <translation>App Secret</translation>
    </message>
    <message>
        <source>Create an internal app at open-dev.dingtalk.com, and add a robot that receives messages in Stream mode.</source>
        <translation>在 open-dev.dingtalk.com 创建企业内部应用，并添加以 Stream 模式接收消息的机器人。</translation>
    </message>
    <message>
        <source>Grant it qyapi_robot_sendmsg, and publish it.</source>
        <translation>为它开通 qyapi_robot_sendmsg 权限，然后发布。</translation>
    </message>
    <message>
        <source>Copy its client ID and client secret here.</source>
        <translation>把它的 Client ID 和 Client Secret 复制到这里。</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>Client ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Client Secret</translation>
    </message>
    <message>
        <source>Enable this plugin and fill in its settings, in the Plugins panel.</source>
        <translation>请在“插件”面板中启用此插件并填写设置。</translation>
    </message>
    <message>
        <source>Only the owner can use this command.</source>
        <translation>只有所有者可以使用此命令。</translation>
    </message>
    <message>
        <source>The files of a message may have %1 MiB together.</source>
        <translation>一条消息的文件总计最多 %1 MiB。</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>群组 %1</translation>
    </message>
    <message>
        <source>The session %1 has the owner&apos;s rights, so no chat may use it. Delete it.</source>
        <translation>会话 %1 拥有所有者的权限，因此任何聊天都不能使用它。请删除它。</translation>
    </message>
    <message>
        <source>The answer was interrupted. Send your message again.</source>
        <translation>回答被中断。请重新发送消息。</translation>
    </message>
    <message>
        <source>The assistant could not answer. Try again later, or tell its owner.</source>
        <translation>助手无法回答。请稍后重试，或告知它的所有者。</translation>
    </message>
    <message>
        <source>Nobody with the id %1 is paired on %2.</source>
        <translation>%2 上没有 ID 为 %1 的已配对人员。</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1（ID %2）</translation>
    </message>
    <message>
        <source>anybody can choose any name, so compare the code with the one they got</source>
        <translation>名称可以随意填写，请核对对方收到的配对码</translation>
    </message>
    <message>
        <source>they could talk to your agent, but approve nothing</source>
        <translation>对方将能与你的智能体交谈，但不能审批</translation>
    </message>
    <message>
        <source>pair a new person</source>
        <translation>配对新的人员</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>配对码 %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>This assistant does not know you yet. Give its owner this code within an hour: `%1`</source>
        <translation>此助手还不认识你。请在一小时内把这个配对码交给它的所有者：`%1`</translation>
    </message>
    <message>
        <source>The owner approves it in Wheelhouse, or with:</source>
        <translation>所有者可在 Wheelhouse 中批准，或使用：</translation>
    </message>
    <message>
        <source>Nobody waits with the code %1. A code lasts an hour; the next message gets a new one.</source>
        <translation>没有人持配对码 %1 在等待。配对码一小时内有效；下一条消息会得到新的配对码。</translation>
    </message>
    <message>
        <source>You are paired. Send your message again.</source>
        <translation>你已配对。请重新发送消息。</translation>
    </message>
    <message>
        <source>No channel is on. Set one up in the Channels panel.</source>
        <translation>没有已开启的渠道。请在“渠道”面板中设置一个。</translation>
    </message>
    <message>
        <source>The target is on %1, and not on %2.</source>
        <translation>目标在 %1 上，而不在 %2 上。</translation>
    </message>
    <message>
        <source>%1 is not on. Set it up in the Channels panel.</source>
        <translation>%1 未开启。请在“渠道”面板中设置。</translation>
    </message>
    <message>
        <source>No owner is known. Add your user id to channels.%1.owners.</source>
        <translation>没有已知的所有者。请把你的用户 ID 加入 channels.%1.owners。</translation>
    </message>
    <message>
        <source>It is unclear who &quot;%1&quot; is. Write it as %2:&lt;id&gt;.</source>
        <translation>无法确定“%1”是谁。请写成 %2:&lt;id&gt;。</translation>
    </message>
    <message>
        <source>A message may have %L1 characters. Send more as a file.</source>
        <translation>一条消息最多 %L1 个字符。更多内容请作为文件发送。</translation>
    </message>
    <message>
        <source>%1 takes no files from a bot.</source>
        <translation>%1 不接受机器人发送的文件。</translation>
    </message>
    <message>
        <source>%1 (fork)</source>
        <translation>%1（分支）</translation>
    </message>
    <message>
        <source>A turn is under way. Stop it, or wait for its end.</source>
        <translation>有一轮正在进行。请停止它，或等待它结束。</translation>
    </message>
    <message>
        <source>There is no message of yours at that place.</source>
        <translation>该位置没有你的消息。</translation>
    </message>
    <message>
        <source>No model is chosen.</source>
        <translation>尚未选择模型。</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Reasoning: %1</source>
        <translation>推理：%1</translation>
    </message>
    <message>
        <source>the agent&apos;s default</source>
        <translation>智能体的默认值</translation>
    </message>
    <message>
        <source>Started afresh. The earlier conversation is in the archive.</source>
        <translation>已重新开始。之前的对话在归档中。</translation>
    </message>
    <message>
        <source>This session is new already.</source>
        <translation>此会话已经是新的。</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>没有正在运行的内容。</translation>
    </message>
    <message>
        <source>Not sent: %1</source>
        <translation>未发送：%1</translation>
    </message>
    <message>
        <source>%1 is idle.</source>
        <translation>%1 空闲。</translation>
    </message>
    <message>
        <source>%1 waits for an approval.</source>
        <translation>%1 正在等待审批。</translation>
    </message>
    <message>
        <source>%1 is working.</source>
        <translation>%1 正在工作。</translation>
    </message>
    <message>
        <source>Messages: %L1</source>
        <translation>消息：%L1</translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out</source>
        <translation>Token：输入 %L1，输出 %L2</translation>
    </message>
    <message>
        <source>The earlier messages are now a summary for the model.</source>
        <translation>较早的消息现已为模型整理成摘要。</translation>
    </message>
    <message>
        <source>There is nothing to compact yet.</source>
        <translation>还没有可压缩的内容。</translation>
    </message>
    <message>
        <source>Start afresh, and archive this conversation</source>
        <translation>重新开始，并归档此对话</translation>
    </message>
    <message>
        <source>Stop the turn and its commands</source>
        <translation>停止本轮及其命令</translation>
    </message>
    <message>
        <source>Show the model, the state and the tokens used</source>
        <translation>显示模型、状态和已用的 token</translation>
    </message>
    <message>
        <source>Show or set the model: provider/model, or default</source>
        <translation>显示或设置模型：provider/model 或 default</translation>
    </message>
    <message>
        <source>Show or set the reasoning level: off, low, medium, high, or default</source>
        <translation>显示或设置推理级别：off、low、medium、high 或 default</translation>
    </message>
    <message>
        <source>Summarize the earlier messages, to make room</source>
        <translation>摘要较早的消息以腾出空间</translation>
    </message>
    <message>
        <source>There is no such command.</source>
        <translation>没有这个命令。</translation>
    </message>
    <message>
        <source>The format is markdown or jsonl.</source>
        <translation>格式应为 markdown 或 jsonl。</translation>
    </message>
    <message>
        <source>The export is larger than %1 MiB. Make it on the computer that keeps the session.</source>
        <translation>导出内容超过 %1 MiB。请在保存该会话的电脑上导出。</translation>
    </message>
    <message>
        <source>A transcript may have %1 MiB and %L2 lines. Split it, and import each part.</source>
        <translation>对话记录最多 %1 MiB、%L2 行。请拆分后分别导入。</translation>
    </message>
    <message>
        <source>The file holds no messages. Choose a JSONL transcript from Wheelhouse or OpenClaw.</source>
        <translation>文件中没有消息。请选择 Wheelhouse 或 OpenClaw 的 JSONL 对话记录。</translation>
    </message>
    <message>
        <source>A message takes up to %1 attachments.</source>
        <translation>一条消息最多带 %1 个附件。</translation>
    </message>
    <message>
        <source>The content of &quot;%1&quot; must be Base64.</source>
        <translation>“%1”的内容必须是 Base64。</translation>
    </message>
    <message>
        <source>The attachments of a message may have %1 MiB together. Put larger files in the workspace.</source>
        <translation>一条消息的附件总计最多 %1 MiB。更大的文件请放进工作区。</translation>
    </message>
    <message>
        <source>%1 is a link, so attachments cannot be saved there. Rename it.</source>
        <translation>%1 是链接，无法在那里保存附件。请重命名它。</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>消息为空。</translation>
    </message>
    <message>
        <source>The message is longer than %L1 characters. Save it as a file for the agent to read.</source>
        <translation>消息超过 %L1 个字符。请保存为文件供智能体读取。</translation>
    </message>
    <message>
        <source>An idempotency key has 1 to %1 characters.</source>
        <translation>幂等键应为 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>Only a turn that failed or was stopped can be retried.</source>
        <translation>只有失败或被停止的轮次才能重试。</translation>
    </message>
    <message>
        <source>Wheelhouse stopped before the turn ended.</source>
        <translation>Wheelhouse 在本轮结束前停止了。</translation>
    </message>
    <message>
        <source>There is no such turn. Its session may have been deleted.</source>
        <translation>没有这一轮。它的会话可能已被删除。</translation>
    </message>
    <message>
        <source>Give the path as text or as a list of keys.</source>
        <translation>请以文本或键列表的形式给出路径。</translation>
    </message>
    <message>
        <source>The config does not set %1.</source>
        <translation>配置未设置 %1。</translation>
    </message>
    <message>
        <source>One change may hold at most %1 edits.</source>
        <translation>一次更改最多包含 %1 处修改。</translation>
    </message>
    <message>
        <source>&quot;raw&quot; must hold a JSON5 object.</source>
        <translation>“raw”必须是 JSON5 对象。</translation>
    </message>
    <message>
        <source>This version belongs to another config file.</source>
        <translation>此版本属于另一个配置文件。</translation>
    </message>
    <message>
        <source>%1 is not one of the config&apos;s files.</source>
        <translation>%1 不是配置的文件之一。</translation>
    </message>
    <message>
        <source>The only mode is force. A due job runs by itself.</source>
        <translation>唯一的模式是 force。到期的任务会自动运行。</translation>
    </message>
    <message>
        <source>Results go to %1</source>
        <translation>结果发往 %1</translation>
    </message>
    <message>
        <source>look at its jobs</source>
        <translation>查看它的任务</translation>
    </message>
    <message>
        <source>Once: %1</source>
        <translation>一次：%1</translation>
    </message>
    <message>
        <source>schedule a job</source>
        <translation>安排一个任务</translation>
    </message>
    <message>
        <source>runs while you are away, with this session&apos;s rights</source>
        <translation>会在你不在时以此会话的权限运行</translation>
    </message>
    <message>
        <source>pause a job</source>
        <translation>暂停一个任务</translation>
    </message>
    <message>
        <source>resume a job</source>
        <translation>继续一个任务</translation>
    </message>
    <message>
        <source>remove a job</source>
        <translation>移除一个任务</translation>
    </message>
    <message>
        <source>run a job now</source>
        <translation>立即运行一个任务</translation>
    </message>
    <message>
        <source>
[The rest was cut off.]</source>
        <translation>
[其余部分已截断。]</translation>
    </message>
    <message>
        <source>Its session was deleted.</source>
        <translation>它的会话已被删除。</translation>
    </message>
    <message numerus="yes">
        <source>It took over %n seconds.</source>
        <translation>
            <numerusform>耗时超过 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>它已被停止。</translation>
    </message>
    <message>
        <source>The command ended with status %1.</source>
        <translation>命令以状态码 %1 结束。</translation>
    </message>
    <message>
        <source>The command did not finish.</source>
        <translation>命令未能完成。</translation>
    </message>
    <message>
        <source>The workflow was cancelled.</source>
        <translation>工作流已取消。</translation>
    </message>
    <message>
        <source>The session was busy until the job was stopped.</source>
        <translation>直到任务被停止，会话一直处于忙碌状态。</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>此设备</translation>
    </message>
    <message>
        <source>This device has no token for that role.</source>
        <translation>此设备没有该角色的令牌。</translation>
    </message>
    <message>
        <source>A new token can have fewer scopes, but not more.</source>
        <translation>新令牌的权限范围可以更少，但不能更多。</translation>
    </message>
    <message>
        <source>No device &quot;%1&quot; is paired.</source>
        <translation>没有已配对的设备“%1”。</translation>
    </message>
    <message>
        <source>No pairing request &quot;%1&quot; waits. Have the device connect again.</source>
        <translation>没有等待中的配对请求“%1”。请让设备重新连接。</translation>
    </message>
    <message>
        <source>Too many devices wait to be paired. Try again in five minutes.</source>
        <translation>等待配对的设备过多。请五分钟后重试。</translation>
    </message>
    <message>
        <source>Until this is fixed, the agents concerned do nothing unasked.</source>
        <translation>修复之前，相关智能体的所有操作都会先询问。</translation>
    </message>
    <message>
        <source>No mistakes in %1.</source>
        <translation>%1 中没有错误。</translation>
    </message>
    <message>
        <source>It has no model.</source>
        <translation>它没有模型。</translation>
    </message>
    <message>
        <source>Its model &quot;%1&quot; names no provider.</source>
        <translation>它的模型“%1”未指明提供商。</translation>
    </message>
    <message>
        <source>Choose one in the Model panel, or run: wheelhouse onboard</source>
        <translation>请在“模型”面板中选择，或运行：wheelhouse onboard</translation>
    </message>
    <message>
        <source>Provider %1</source>
        <translation>提供商 %1</translation>
    </message>
    <message>
        <source>Its address and key are set under %1.</source>
        <translation>它的地址和密钥在 %1 下设置。</translation>
    </message>
    <message>
        <source>It answers, and offers the models in use.</source>
        <translation>它有响应，并提供正在使用的模型。</translation>
    </message>
    <message>
        <source>It answers, but does not list %1.</source>
        <translation>它有响应，但没有列出 %1。</translation>
    </message>
    <message>
        <source>Check the spelling, or choose another model in the Agents panel.</source>
        <translation>请检查拼写，或在“智能体”面板中选择其他模型。</translation>
    </message>
    <message>
        <source>Found at %1.</source>
        <translation>位于 %1。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, run: sudo apt install %1</source>
        <translation>在 Debian 或 Ubuntu 上运行：sudo apt install %1</translation>
    </message>
    <message>
        <source>Sandbox of %1</source>
        <translation>%1 的沙箱</translation>
    </message>
    <message>
        <source>Until this is fixed, its sandboxed commands are refused.</source>
        <translation>修复之前，它需在沙箱中运行的命令会被拒绝。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Fix this before you turn an agent&apos;s sandbox on.</source>
        <translation>请在开启智能体的沙箱之前修复。</translation>
    </message>
    <message>
        <source>A trial command ran in it.</source>
        <translation>已在其中成功运行测试命令。</translation>
    </message>
    <message>
        <source>Not found, so secrets stay in a private file and not in the keyring.</source>
        <translation>未找到，因此机密保存在私有文件中，而不是密钥环中。</translation>
    </message>
    <message>
        <source>There is no session bus, so secrets stay in a private file and not in the keyring.</source>
        <translation>没有会话总线，因此机密保存在私有文件中，而不是密钥环中。</translation>
    </message>
    <message>
        <source>To use the keyring, start Wheelhouse from a desktop session.</source>
        <translation>要使用密钥环，请从桌面会话启动 Wheelhouse。</translation>
    </message>
    <message>
        <source>The browser tool, Mermaid diagrams and pictures of HTML cannot work.</source>
        <translation>浏览器工具、Mermaid 示意图和 HTML 图片无法使用。</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 可以启动。</translation>
    </message>
    <message>
        <source>Not found, so agents cannot search in files.</source>
        <translation>未找到，因此智能体无法在文件中搜索。</translation>
    </message>
    <message>
        <source>The tour has no model to write a summary.</source>
        <translation>演示中没有可以写摘要的模型。</translation>
    </message>
    <message>
        <source>A turn is under way. Wait for it, or stop it.</source>
        <translation>有一轮正在进行。请等待，或停止它。</translation>
    </message>
    <message>
        <source>Agents are paused. Resume them first.</source>
        <translation>智能体已暂停。请先让它们继续。</translation>
    </message>
    <message>
        <source>%1 has spent its budget: %2. Raise it in the Usage panel.</source>
        <translation>%1 的预算已用完：%2。请在“用量”面板中提高。</translation>
    </message>
    <message>
        <source>Give the skill&apos;s folder as an absolute path.</source>
        <translation>请用绝对路径给出技能的文件夹。</translation>
    </message>
    <message>
        <source>This idempotency key belongs to another call. Use a new one for each.</source>
        <translation>此幂等键属于另一次调用。请为每次调用使用新的键。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>“%1”必须是%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its params (%2).</source>
        <translation>“%1”不是它的参数（%2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, 0 or more.</source>
        <translation>“%1”必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>没有方法“%1”。</translation>
    </message>
    <message>
        <source>%1 is for clients of the role &quot;%2&quot;.</source>
        <translation>%1 仅供角色为“%2”的客户端使用。</translation>
    </message>
    <message>
        <source>There is no profile %1. “wheelhouse auth list” names them.</source>
        <translation>没有凭据 %1。“wheelhouse auth list”会列出所有凭据。</translation>
    </message>
    <message>
        <source>No sign-in is waiting for this. Start one again.</source>
        <translation>没有等待此应答的登录。请重新开始登录。</translation>
    </message>
    <message>
        <source>It was saved for %1, which is no longer the provider’s address.</source>
        <translation>它是为 %1 保存的，而那已不是该提供商的地址。</translation>
    </message>
    <message>
        <source>There is no provider “%1”. Add it under models.providers first.</source>
        <translation>没有提供商“%1”。请先在 models.providers 下添加。</translation>
    </message>
    <message>
        <source>Name the profile with one word other than “default”, such as “work”.</source>
        <translation>请用“default”以外的一个词为凭据命名，例如“work”。</translation>
    </message>
    <message>
        <source>That is not an API key. Copy and enter it again.</source>
        <translation>这不是 API 密钥。请重新复制并输入。</translation>
    </message>
    <message>
        <source>%1 is the key in the config or the environment. Remove it there.</source>
        <translation>%1 是配置或环境变量中的密钥。请在那里移除。</translation>
    </message>
    <message>
        <source>%1 offers no sign-in here. Add an API key, or give models.providers.%1.oauth the https addresses of your own sign-in service.</source>
        <translation>%1 在这里不提供登录。请添加 API 密钥，或在 models.providers.%1.oauth 中填写你自己登录服务的 https 地址。</translation>
    </message>
    <message>
        <source>Name a suggested model, or a file on the hub as owner/repository/file.gguf.</source>
        <translation>请指定推荐的模型，或按 owner/repository/file.gguf 指定模型库上的文件。</translation>
    </message>
    <message>
        <source>There is a local model named %1 already. Remove it first.</source>
        <translation>已有名为 %1 的本地模型。请先移除它。</translation>
    </message>
    <message>
        <source>%1 is being downloaded. Pause that first.</source>
        <translation>%1 正在下载。请先暂停下载。</translation>
    </message>
    <message>
        <source>There is no local model named %1.</source>
        <translation>没有名为 %1 的本地模型。</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>the capture leaves this computer</source>
        <translation>采集的内容会离开这台电脑</translation>
    </message>
    <message>
        <source>tell the gateway %1 which programs are here</source>
        <translation>告诉网关 %1 这里有哪些程序</translation>
    </message>
    <message>
        <source>show a notification from the gateway %1</source>
        <translation>显示来自网关 %1 的通知</translation>
    </message>
    <message>
        <source>open a picture from the gateway %1</source>
        <translation>打开来自网关 %1 的图片</translation>
    </message>
    <message>
        <source>show this screen to the gateway %1</source>
        <translation>向网关 %1 显示此屏幕</translation>
    </message>
    <message>
        <source>One picture of the whole screen</source>
        <translation>一张整个屏幕的截图</translation>
    </message>
    <message>
        <source>take a photo for the gateway %1</source>
        <translation>为网关 %1 拍照</translation>
    </message>
    <message>
        <source>One photo with this computer&apos;s camera</source>
        <translation>用这台电脑的摄像头拍一张照片</translation>
    </message>
    <message>
        <source>record sound for the gateway %1</source>
        <translation>为网关 %1 录音</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds from this computer&apos;s microphone</source>
        <translation>
            <numerusform>用这台电脑的麦克风录 %n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>The node %1 says: %2</source>
        <translation>节点 %1 表示：%2</translation>
    </message>
    <message>
        <source>The answer of the node %1 is not JSON.</source>
        <translation>节点 %1 的应答不是 JSON。</translation>
    </message>
    <message>
        <source>The node %1 disconnected before it answered. The command may have run in part or in full, and was not sent again. Check before repeating it.</source>
        <translation>节点 %1 在应答前断开了。命令可能已部分或全部运行，不会再次发送。重复之前请先检查。</translation>
    </message>
    <message>
        <source>The node %1 did not answer in time, and was told to stop.</source>
        <translation>节点 %1 未及时应答，已通知它停止。</translation>
    </message>
    <message>
        <source>Stopped. The node %1 was told to stop too.</source>
        <translation>已停止。也已通知节点 %1 停止。</translation>
    </message>
    <message>
        <source>on the node %1</source>
        <translation>在节点 %1 上</translation>
    </message>
    <message>
        <source>run a command on the node %1</source>
        <translation>在节点 %1 上运行命令</translation>
    </message>
    <message>
        <source>runs on another computer</source>
        <translation>在另一台电脑上运行</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>A command with this id is under way.</source>
        <translation>此 ID 的命令正在运行。</translation>
    </message>
    <message>
        <source>%1 commands are under way. Wait for one to end.</source>
        <translation>已有 %1 条命令在运行。请等待其中一条结束。</translation>
    </message>
    <message>
        <source>For the gateway %1</source>
        <translation>用于网关 %1</translation>
    </message>
    <message>
        <source>send a command to the node %1</source>
        <translation>向节点 %1 发送命令</translation>
    </message>
    <message>
        <source>This command</source>
        <translation>此命令</translation>
    </message>
    <message>
        <source>Say which node to remove, by its name or id.</source>
        <translation>请用名称或 ID 指定要移除的节点。</translation>
    </message>
    <message>
        <source>The node %1 is not connected. Start it on its computer.</source>
        <translation>节点 %1 未连接。请在它的电脑上启动它。</translation>
    </message>
    <message>
        <source>The node %1 does not offer %2. It offers: %3.</source>
        <translation>节点 %1 不提供 %2。它提供：%3。</translation>
    </message>
    <message>
        <source>%1 is not approved for the node %2. Approve it on the Nodes panel, or with: wheelhouse nodes approve</source>
        <translation>尚未为节点 %2 批准 %1。请在“节点”面板中批准，或使用：wheelhouse nodes approve</translation>
    </message>
    <message>
        <source>No node is paired. See: wheelhouse node run --help</source>
        <translation>没有已配对的节点。请查看：wheelhouse node run --help</translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;. The nodes are: %2.</source>
        <translation>没有节点“%1”。现有节点：%2。</translation>
    </message>
    <message>
        <source>Say which node, by its name or id: %1.</source>
        <translation>请用名称或 ID 指定节点：%1。</translation>
    </message>
    <message>
        <source>No request &quot;%1&quot; waits. Have the node connect again.</source>
        <translation>没有等待中的请求“%1”。请让节点重新连接。</translation>
    </message>
    <message>
        <source>look for programs on the node %1</source>
        <translation>在节点 %1 上查找程序</translation>
    </message>
    <message>
        <source>show a notification on the node %1</source>
        <translation>在节点 %1 上显示通知</translation>
    </message>
    <message>
        <source>show a canvas item on the node %1</source>
        <translation>在节点 %1 上显示画布内容</translation>
    </message>
    <message>
        <source>use the browser of the node %1</source>
        <translation>使用节点 %1 的浏览器</translation>
    </message>
    <message>
        <source>see the screen of the node %1</source>
        <translation>查看节点 %1 的屏幕</translation>
    </message>
    <message>
        <source>take a photo with the node %1</source>
        <translation>用节点 %1 拍照</translation>
    </message>
    <message>
        <source>record sound with the node %1</source>
        <translation>用节点 %1 录音</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>list the nodes</source>
        <translation>列出节点</translation>
    </message>
    <message>
        <source>Other users can open %1</source>
        <translation>其他用户可以打开 %1</translation>
    </message>
    <message>
        <source>Make it private to you.</source>
        <translation>把它设为仅你可访问。</translation>
    </message>
    <message>
        <source>Other users can change %1</source>
        <translation>其他用户可以更改 %1</translation>
    </message>
    <message>
        <source>Whoever can change the config can give an agent any right.</source>
        <translation>能更改配置的人可以给智能体任何权限。</translation>
    </message>
    <message>
        <source>Move the config to a folder of your own.</source>
        <translation>把配置移到你自己的文件夹。</translation>
    </message>
    <message>
        <source>Let only you write to it.</source>
        <translation>只允许你写入。</translation>
    </message>
    <message>
        <source>It holds your conversations and what tools returned.</source>
        <translation>其中有你的对话和工具返回的内容。</translation>
    </message>
    <message>
        <source>It holds your saved keys.</source>
        <translation>其中有你保存的密钥。</translation>
    </message>
    <message>
        <source>It holds your sign-ins.</source>
        <translation>其中有你的登录信息。</translation>
    </message>
    <message>
        <source>Whoever has this token can control your agents.</source>
        <translation>持有此令牌的人可以控制你的智能体。</translation>
    </message>
    <message>
        <source>%1 is written out in the config</source>
        <translation>%1 以明文写在配置中</translation>
    </message>
    <message>
        <source>Other users can read %1, so consider replacing the secret.</source>
        <translation>其他用户可以读取 %1，建议更换该机密。</translation>
    </message>
    <message>
        <source>It goes wherever %1 is copied or shared.</source>
        <translation>复制或分享 %1 时，它会一并泄露。</translation>
    </message>
    <message>
        <source>Refer to a variable in its place.</source>
        <translation>改为引用变量。</translation>
    </message>
    <message>
        <source>Move it to the secret store.</source>
        <translation>把它移到机密存储。</translation>
    </message>
    <message>
        <source>It holds the secret for %1.</source>
        <translation>其中有 %1 的机密。</translation>
    </message>
    <message>
        <source>The gateway&apos;s token is short</source>
        <translation>网关的令牌太短</translation>
    </message>
    <message>
        <source>It has fewer than %1 characters, and whoever guesses it can control your agents.</source>
        <translation>它不足 %1 个字符，猜中的人可以控制你的智能体。</translation>
    </message>
    <message>
        <source>Remove it, so that a random one is made. Clients then need the new token.</source>
        <translation>移除它，以便生成随机令牌。之后客户端需要使用新令牌。</translation>
    </message>
    <message>
        <source>The key for %1 travels unencrypted</source>
        <translation>%1 的密钥以明文传输</translation>
    </message>
    <message>
        <source>Conversations with %1 travel unencrypted</source>
        <translation>与 %1 的对话以明文传输</translation>
    </message>
    <message>
        <source>Anyone on the way to %1 can read plain HTTP, and change the replies.</source>
        <translation>通往 %1 途中的任何人都能读取明文 HTTP，并篡改回复。</translation>
    </message>
    <message>
        <source>Use an https address, or a tunnel to this computer.</source>
        <translation>请使用 https 地址，或通往这台电脑的隧道。</translation>
    </message>
    <message>
        <source>%1 runs commands without asking</source>
        <translation>%1 不经询问就运行命令</translation>
    </message>
    <message>
        <source>Its exec security is &quot;full&quot;. Any text that it reads can make it run anything that no rule denies.</source>
        <translation>它的 exec 安全级别是“full”。它读到的任何文本都可能让它运行规则未拒绝的任何命令。</translation>
    </message>
    <message>
        <source>Ask about commands that no rule allows.</source>
        <translation>对没有规则允许的命令先询问。</translation>
    </message>
    <message>
        <source>Give the agent a folder of its own in the Agents panel.</source>
        <translation>在“智能体”面板中给它一个专用文件夹。</translation>
    </message>
    <message>
        <source>The workspace of %1 holds your whole home folder</source>
        <translation>%1 的工作区包含你的整个主文件夹</translation>
    </message>
    <message>
        <source>It may read and change files in %1 without asking.</source>
        <translation>它可以不经询问读取和修改 %1 中的文件。</translation>
    </message>
    <message>
        <source>The workspace of %1 holds Wheelhouse&apos;s own files</source>
        <translation>%1 的工作区包含 Wheelhouse 自己的文件</translation>
    </message>
    <message>
        <source>The config or the state lies in %1, where an allowed program can reach it without naming it.</source>
        <translation>配置或状态位于 %1，被允许的程序无需指明就能访问它们。</translation>
    </message>
    <message>
        <source>The rule “%1” allows any code</source>
        <translation>规则“%1”允许任意代码</translation>
    </message>
    <message>
        <source>It stands in %1. Its wildcard lets the agent choose what runs, which gets round every other rule.</source>
        <translation>它位于%1。其通配符让智能体可以自选运行什么，从而绕过其他所有规则。</translation>
    </message>
    <message>
        <source>Remove the rule, and allow exact commands in its place.</source>
        <translation>移除此规则，改为允许确切的命令。</translation>
    </message>
    <message>
        <source>the saved rules of %1</source>
        <translation>%1 已保存的规则</translation>
    </message>
    <message>
        <source>The config file is not in force</source>
        <translation>配置文件未生效</translation>
    </message>
    <message>
        <source>Correct the file, then audit again.</source>
        <translation>请修正文件，然后重新审计。</translation>
    </message>
    <message>
        <source>A permission setting has a mistake</source>
        <translation>权限设置有错误</translation>
    </message>
    <message>
        <source>Correct it in the config. Until then, nothing runs unasked.</source>
        <translation>请在配置中修正。在此之前，所有操作都会先询问。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Secrets lie in %1</source>
        <translation>%1 中有机密</translation>
    </message>
    <message>
        <source>An agent may read these without asking: %1</source>
        <translation>智能体可以不经询问读取这些文件：%1</translation>
    </message>
    <message>
        <source>Move the keys out of the workspace.</source>
        <translation>把密钥移出工作区。</translation>
    </message>
    <message>
        <source>Links lead out of %1</source>
        <translation>有链接指向 %1 之外</translation>
    </message>
    <message>
        <source>File tools ask before they follow these, but an allowed program does not: %1</source>
        <translation>文件工具跟随这些链接之前会询问，但被允许的程序不会：%1</translation>
    </message>
    <message>
        <source>Remove those that you did not make.</source>
        <translation>请移除不是你创建的链接。</translation>
    </message>
    <message>
        <source>Only part of %1 was checked</source>
        <translation>只检查了 %1 的一部分</translation>
    </message>
    <message>
        <source>The audit stops after %L1 entries or 64 MiB.</source>
        <translation>审计在 %L1 个条目或 64 MiB 后停止。</translation>
    </message>
    <message>
        <source>Give the agent a smaller folder, or check the rest yourself.</source>
        <translation>请给智能体一个更小的文件夹，或自行检查其余部分。</translation>
    </message>
    <message>
        <source>Remove the rule “%1” for %2</source>
        <translation>为 %2 移除规则“%1”</translation>
    </message>
    <message>
        <source>Ask about “%1” for %2</source>
        <translation>为 %2 询问“%1”</translation>
    </message>
    <message>
        <source>Allow “%1” for %2</source>
        <translation>为 %2 允许“%1”</translation>
    </message>
    <message>
        <source>Deny “%1” for %2</source>
        <translation>为 %2 拒绝“%1”</translation>
    </message>
    <message>
        <source>A rule may have at most %1 characters.</source>
        <translation>一条规则最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A rule is one command of fixed words, such as git log *. Write a rule for each command, without variables or redirections.</source>
        <translation>规则是由固定词组成的一条命令，例如 git log *。请为每条命令单独写规则，不要使用变量或重定向。</translation>
    </message>
    <message>
        <source>A change cannot have this &quot;%1&quot;. Its fields are texts: %2.</source>
        <translation>更改不能有这样的“%1”。它的字段都是文本：%2。</translation>
    </message>
    <message>
        <source>A draft holds at most %1 changes. Save it, then go on.</source>
        <translation>草稿最多包含 %1 项更改。请先保存再继续。</translation>
    </message>
    <message>
        <source>The config has no agent named &quot;%1&quot;.</source>
        <translation>配置中没有名为“%1”的智能体。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of change.</source>
        <translation>“%1”不是一种更改类型。</translation>
    </message>
    <message>
        <source>The decision must be allow, ask or deny.</source>
        <translation>决定必须是 allow、ask 或 deny。</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有工具“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>all agents</source>
        <translation>所有智能体</translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would now run</source>
        <translation>
            <numerusform>%n 次曾询问的调用现在会直接运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now run</source>
        <translation>
            <numerusform>%n 次曾被拒绝的调用现在会直接运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now ask</source>
        <translation>
            <numerusform>%n 次曾被拒绝的调用现在会询问</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would now ask</source>
        <translation>
            <numerusform>%n 次曾直接运行的调用现在会询问</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would be denied</source>
        <translation>
            <numerusform>%n 次曾直接运行的调用会被拒绝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would be denied</source>
        <translation>
            <numerusform>%n 次曾询问的调用会被拒绝</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tool profile &quot;%1&quot;.</source>
        <translation>没有工具方案“%1”。</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is built in. Copy it, and change the copy.</source>
        <translation>方案“%1”是内置的。请复制后修改副本。</translation>
    </message>
    <message>
        <source>Give the profile a name of up to 40 letters, digits, spaces and dashes.</source>
        <translation>方案名称最多 40 个字母、数字、空格和短横线。</translation>
    </message>
    <message>
        <source>There is a profile &quot;%1&quot; already. Choose another name.</source>
        <translation>已有方案“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>Create the profile %1</source>
        <translation>创建方案 %1</translation>
    </message>
    <message>
        <source>Rename the profile %1 to %2</source>
        <translation>把方案 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is what limits the tools of %2. Choose another profile there first.</source>
        <translation>方案“%1”正用于限制 %2 的工具。请先在那里选择其他方案。</translation>
    </message>
    <message>
        <source>Delete the profile %1</source>
        <translation>删除方案 %1</translation>
    </message>
    <message>
        <source>Name no profile for %1</source>
        <translation>不为 %1 指定方案</translation>
    </message>
    <message>
        <source>Use the profile %1 for %2</source>
        <translation>为 %2 使用方案 %1</translation>
    </message>
    <message>
        <source>Add %1 to the profile %2</source>
        <translation>把 %1 加入方案 %2</translation>
    </message>
    <message>
        <source>Take %1 out of the profile %2</source>
        <translation>把 %1 移出方案 %2</translation>
    </message>
    <message>
        <source>A profile only lists tools, and listing %1 means “%2”. Set “%3” for an agent or for all agents.</source>
        <translation>方案只列出工具，列出 %1 即表示“%2”。请为某个智能体或所有智能体设置“%3”。</translation>
    </message>
    <message>
        <source>%1 comes with write_file, which can do all that it can. Take write_file out first.</source>
        <translation>%1 随 write_file 一起提供，而 write_file 能做到它的一切。请先移出 write_file。</translation>
    </message>
    <message>
        <source>The mode of %1 could not be changed: %2. Ask its owner to.</source>
        <translation>无法更改 %1 的权限：%2。请联系它的所有者。</translation>
    </message>
    <message>
        <source>No finding with a ready fix has the id &quot;%1&quot;. Audit again to see those that there are.</source>
        <translation>没有 ID 为“%1”且可直接修复的问题。请重新审计以查看现有问题。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2</source>
        <translation>%2 中的“%1”</translation>
    </message>
    <message>
        <source>%1 stays at “%2”, because %3 holds for all agents and the stricter setting wins. Change that first.</source>
        <translation>%1 保持为“%2”，因为 %3 对所有智能体生效，且更严格的设置优先。请先更改它。</translation>
    </message>
    <message>
        <source>%1 stays at “%2”, because of %3. Change that in the config first.</source>
        <translation>由于 %3，%1 保持为“%2”。请先在配置中更改它。</translation>
    </message>
    <message>
        <source>Ask about %1 for %2</source>
        <translation>为 %2 询问 %1</translation>
    </message>
    <message>
        <source>Allow %1 for %2</source>
        <translation>为 %2 允许 %1</translation>
    </message>
    <message>
        <source>Deny %1 for %2</source>
        <translation>为 %2 拒绝 %1</translation>
    </message>
    <message>
        <source>%1 went missing. Install it again.</source>
        <translation>%1 已丢失。请重新安装。</translation>
    </message>
    <message>
        <source>That download is no longer kept. Start the installation again.</source>
        <translation>该下载已不再保留。请重新开始安装。</translation>
    </message>
    <message>
        <source>Wheelhouse did not install %1, so it leaves its files alone. Disable it, or delete %2.</source>
        <translation>%1 不是 Wheelhouse 安装的，因此不会改动它的文件。请停用它，或删除 %2。</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check its permissions.</source>
        <translation>无法删除 %1。请检查它的权限。</translation>
    </message>
    <message>
        <source>The files of %1 have changed since you looked. Look at it again.</source>
        <translation>%1 的文件在你查看之后有变动。请重新查看。</translation>
    </message>
    <message>
        <source>Make at most %1 edits at a time.</source>
        <translation>一次最多进行 %1 处修改。</translation>
    </message>
    <message>
        <source>Give each edit a path.</source>
        <translation>请为每处修改给出路径。</translation>
    </message>
    <message>
        <source>An MCP server has no settings of its own. Change mcp.servers.%1 in the config.</source>
        <translation>MCP 服务器没有自己的设置。请在配置中更改 mcp.servers.%1。</translation>
    </message>
    <message>
        <source>Give the server an id that no plugin has yet.</source>
        <translation>请给服务器一个尚未被插件使用的 ID。</translation>
    </message>
    <message>
        <source>Give the server either a command or an address.</source>
        <translation>请为服务器给出命令或地址，二者选一。</translation>
    </message>
    <message>
        <source>The plugin has no file &quot;%1&quot;.</source>
        <translation>插件中没有文件“%1”。</translation>
    </message>
    <message>
        <source>Give either a command or a tool to check.</source>
        <translation>请给出要检查的命令或工具，二者选一。</translation>
    </message>
    <message>
        <source>No request with the id %1 is waiting.</source>
        <translation>没有 ID 为 %1 的等待中请求。</translation>
    </message>
    <message>
        <source>Only a command can be previewed.</source>
        <translation>只有命令可以预览。</translation>
    </message>
    <message>
        <source>Too many previews are running. Try again when one has ended.</source>
        <translation>正在运行的预览过多。请等其中一个结束后重试。</translation>
    </message>
    <message>
        <source>That session belongs to another agent.</source>
        <translation>该会话属于另一个智能体。</translation>
    </message>
    <message>
        <source>A new entry has only a pattern: the words of one command, such as git log *.</source>
        <translation>新条目只有 pattern：一条命令的各个词，例如 git log *。</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Leave it out.</source>
        <translation>%1 无法更改。请去掉它。</translation>
    </message>
    <message>
        <source>Change at most %1 entries at once.</source>
        <translation>一次最多更改 %1 个条目。</translation>
    </message>
    <message>
        <source>A rule denies “%1”, or asks about it. Remove that rule first.</source>
        <translation>有规则会拒绝或询问“%1”。请先移除那条规则。</translation>
    </message>
    <message>
        <source>The policy has changed. Call exec.approvals.get, and try again.</source>
        <translation>策略已更改。请调用 exec.approvals.get 后重试。</translation>
    </message>
    <message>
        <source>&quot;file&quot; must have version 1.</source>
        <translation>“file”的 version 必须是 1。</translation>
    </message>
    <message>
        <source>a client asks, and would run this itself</source>
        <translation>由客户端请求，并将由它自己运行</translation>
    </message>
    <message>
        <source>A command has 1 to %L1 characters.</source>
        <translation>命令应为 1 到 %L1 个字符。</translation>
    </message>
    <message>
        <source>%1 needs the scope %2, which this client lacks. A command that an agent started can only read.</source>
        <translation>%1 需要权限范围 %2，而此客户端没有。由智能体启动的命令只能读取。</translation>
    </message>
    <message>
        <source>The origin is owner or channel.</source>
        <translation>来源应为 owner 或 channel。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>The permission mode is read-only, guarded, workspace or null. For more rights than the agent has, change its permissions.</source>
        <translation>权限模式应为 read-only、guarded、workspace 或 null。需要超出智能体的权限时，请更改它的权限。</translation>
    </message>
    <message>
        <source>Loosening a permission mode needs operator.admin.</source>
        <translation>放宽权限模式需要 operator.admin。</translation>
    </message>
    <message>
        <source>A session cannot be deleted without its messages.</source>
        <translation>删除会话时必须一并删除其消息。</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Cannot create %1. Is the disk full?</source>
        <translation>无法创建 %1。磁盘是否已满？</translation>
    </message>
    <message>
        <source>Show me around.</source>
        <translation>带我看看。</translation>
    </message>
    <message>
        <source>A reasoning level is off, minimal, low, medium, high, xhigh, max or adaptive.</source>
        <translation>推理级别应为 off、minimal、low、medium、high、xhigh、max 或 adaptive。</translation>
    </message>
    <message>
        <source>Other server</source>
        <translation>其他服务器</translation>
    </message>
    <message>
        <source>Set care to careful, balanced or trusting.</source>
        <translation>请把 care 设为 careful、balanced 或 trusting。</translation>
    </message>
    <message>
        <source>Choose a provider and one of its models.</source>
        <translation>请选择提供商及其一个模型。</translation>
    </message>
    <message>
        <source>There is no such skill. Take one from the list.</source>
        <translation>没有这个技能。请从列表中选择。</translation>
    </message>
    <message>
        <source>read another session</source>
        <translation>读取另一个会话</translation>
    </message>
    <message>
        <source>learns what was said there</source>
        <translation>会得知那里说过的内容</translation>
    </message>
    <message>
        <source>start a sub-agent</source>
        <translation>启动一个子智能体</translation>
    </message>
    <message>
        <source>send a message to %1</source>
        <translation>向 %1 发送消息</translation>
    </message>
    <message>
        <source>that session acts with its own rights</source>
        <translation>该会话以它自己的权限行事</translation>
    </message>
    <message>
        <source>Wheelhouse stopped before the sub-agents ended.</source>
        <translation>Wheelhouse 在子智能体结束前停止了。</translation>
    </message>
    <message>
        <source>No whole output is kept for this call.</source>
        <translation>未保留此调用的完整输出。</translation>
    </message>
    <message>
        <source>what happens on another machine</source>
        <translation>在另一台机器上发生的更改</translation>
    </message>
    <message>
        <source>onConflict takes: ask, keep or overwrite.</source>
        <translation>onConflict 可选：ask、keep 或 overwrite。</translation>
    </message>
    <message>
        <source>paths takes 1 to %1 paths. Leave it out for the whole turn.</source>
        <translation>paths 需要 1 到 %1 个路径。省略则针对整轮。</translation>
    </message>
    <message>
        <source>Ask for 1 to %L1 days, and write dates as YYYY-MM-DD.</source>
        <translation>请查询 1 到 %L1 天，日期写作 YYYY-MM-DD。</translation>
    </message>
    <message>
        <source>read a web page</source>
        <translation>读取一个网页</translation>
    </message>
    <message>
        <source>the site sees the whole address</source>
        <translation>该网站会看到完整地址</translation>
    </message>
    <message>
        <source>search the web</source>
        <translation>搜索网络</translation>
    </message>
    <message>
        <source>A workflow&apos;s name has up to 60 letters, digits, - and _.</source>
        <translation>工作流名称最多 60 个字母、数字、- 和 _。</translation>
    </message>
    <message>
        <source>There is no saved workflow &quot;%1&quot;. Save one in Automations, or give a file or a pipeline.</source>
        <translation>没有已保存的工作流“%1”。请在“自动化”中保存一个，或给出文件或管道。</translation>
    </message>
    <message>
        <source>There is no saved workflow &quot;%1&quot;. There are: %2.</source>
        <translation>没有已保存的工作流“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>There is already a workflow &quot;%1&quot;. Choose another name.</source>
        <translation>已有工作流“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>The workflow is larger than %1 KiB. Split it up.</source>
        <translation>工作流超过 %1 KiB。请拆分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>无法删除“%1”：%2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>没有文件 %1。</translation>
    </message>
    <message>
        <source>ask a model</source>
        <translation>询问模型</translation>
    </message>
    <message>
        <source>To run another workflow, use a step with &quot;workflow&quot;.</source>
        <translation>要运行另一个工作流，请使用带“workflow”的步骤。</translation>
    </message>
    <message>
        <source>Give your answer in Automations, or with: wheelhouse workflow resume</source>
        <translation>请在“自动化”中答复，或使用：wheelhouse workflow resume</translation>
    </message>
    <message>
        <source>Allowing it here answers: %1</source>
        <translation>在这里允许即答复：%1</translation>
    </message>
    <message>
        <source>get an answer for a workflow</source>
        <translation>为工作流获取答复</translation>
    </message>
    <message>
        <source>continue a workflow</source>
        <translation>继续一个工作流</translation>
    </message>
    <message>
        <source>It was not approved.</source>
        <translation>未获批准。</translation>
    </message>
    <message>
        <source>This gate needs a response in JSON.</source>
        <translation>此关卡需要 JSON 格式的答复。</translation>
    </message>
    <message>
        <source>The response does not fit. %1</source>
        <translation>答复不符合要求。%1</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping. The run goes on at its next start.</source>
        <translation>Wheelhouse 正在停止。此运行会在下次启动时继续。</translation>
    </message>
    <message numerus="yes">
        <source>[%n more characters are not shown]</source>
        <translation>
            <numerusform>[另有 %n 个字符未显示]</numerusform>
        </translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>The command printed over %1 bytes. Raise maxStdoutBytes.</source>
        <translation>命令输出超过 %1 字节。请提高 maxStdoutBytes。</translation>
    </message>
    <message>
        <source>&quot;wait&quot; takes none, gate or end.</source>
        <translation>“wait”可选 none、gate 或 end。</translation>
    </message>
    <message>
        <source>The run took over %1 ms. Raise timeoutMs.</source>
        <translation>运行耗时超过 %1 毫秒。请提高 timeoutMs。</translation>
    </message>
    <message>
        <source>This gate takes a yes or a no, not a response.</source>
        <translation>此关卡需要是或否，而不是答复内容。</translation>
    </message>
    <message>
        <source>Workflow %1</source>
        <translation>工作流 %1</translation>
    </message>
    <message>
        <source>No workflow waits for this token. See: wheelhouse workflow list</source>
        <translation>没有工作流在等待此令牌。请查看：wheelhouse workflow list</translation>
    </message>
    <message>
        <source>Give a saved workflow&apos;s name, a file, or a pipeline of at most %1 KiB.</source>
        <translation>请给出已保存工作流的名称、文件，或不超过 %1 KiB 的管道。</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object, such as {&quot;city&quot;: &quot;Oslo&quot;}.</source>
        <translation>参数必须是 JSON 对象，例如 {&quot;city&quot;: &quot;Oslo&quot;}。</translation>
    </message>
    <message>
        <source>%1 workflow runs are open. Answer or cancel some first.</source>
        <translation>已有 %1 个工作流运行未结束。请先答复或取消一些。</translation>
    </message>
    <message>
        <source>Say whether to approve, or give a response.</source>
        <translation>请说明是否批准，或给出答复。</translation>
    </message>
    <message>
        <source>There is no workflow run &quot;%1&quot;.</source>
        <translation>没有工作流运行“%1”。</translation>
    </message>
    <message>
        <source>Cannot copy from %1, so nothing was changed: %2. Mend that, then try again.</source>
        <translation>无法从 %1 复制，因此未做任何更改：%2。请解决后重试。</translation>
    </message>
    <message>
        <source>The disk that holds %1 did not take the copy.</source>
        <translation>%1 所在的磁盘未能写入副本。</translation>
    </message>
    <message>
        <source>Cannot make %1. Check its folder&apos;s permissions.</source>
        <translation>无法创建 %1。请检查其文件夹的权限。</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Check its free space and permissions.</source>
        <translation>无法写入 %1：%2。请检查可用空间和权限。</translation>
    </message>
    <message>
        <source>%1 must be a new name in a folder that exists. A backup replaces nothing.</source>
        <translation>%1 必须是现有文件夹中的新名称。备份不会替换任何内容。</translation>
    </message>
    <message>
        <source>Choose a place outside the state folder, %1.</source>
        <translation>请选择状态文件夹 %1 之外的位置。</translation>
    </message>
    <message>
        <source>%1 is no backup. Name a folder that `wheelhouse backup create` made.</source>
        <translation>%1 不是备份。请指定由 `wheelhouse backup create` 创建的文件夹。</translation>
    </message>
    <message>
        <source>The backup lacks %1, so nothing was changed. Use another backup.</source>
        <translation>备份缺少 %1，因此未做任何更改。请使用其他备份。</translation>
    </message>
    <message>
        <source>The database is damaged, so no backup was made. Quit Wheelhouse, then run `wheelhouse backup restore FOLDER` or `wheelhouse backup set-aside`.</source>
        <translation>数据库已损坏，因此未创建备份。请退出 Wheelhouse，然后运行 `wheelhouse backup restore FOLDER` 或 `wheelhouse backup set-aside`。</translation>
    </message>
    <message>
        <source>The backup&apos;s database is damaged, so nothing was changed. Use another backup.</source>
        <translation>备份中的数据库已损坏，因此未做任何更改。请使用其他备份。</translation>
    </message>
    <message>
        <source>%1 The restore is not complete: run it again. What it replaced is in %2.</source>
        <translation>%1 恢复尚未完成：请再次运行。被替换的内容在 %2。</translation>
    </message>
    <message>
        <source>There is no database in %1.</source>
        <translation>%1 中没有数据库。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Invalid JSON at byte %1: %2.</source>
        <translation>JSON 在第 %1 字节处无效：%2。</translation>
    </message>
    <message>
        <source>Expected a JSON object.</source>
        <translation>应为 JSON 对象。</translation>
    </message>
    <message>
        <source>It is a download, and the browser saves no files.</source>
        <translation>这是一个下载，而浏览器不保存文件。</translation>
    </message>
    <message>
        <source>Cannot load %1: %2.</source>
        <translation>无法加载 %1：%2。</translation>
    </message>
    <message>
        <source>The page&apos;s answer is too large or too deeply nested.</source>
        <translation>页面的应答过大或嵌套过深。</translation>
    </message>
    <message>
        <source>This needs Chromium or Google Chrome, and neither was found. Install one (on Debian: sudo apt install chromium), or set browser.executablePath.</source>
        <translation>此功能需要 Chromium 或 Google Chrome，但都未找到。请安装其中之一（Debian：sudo apt install chromium），或设置 browser.executablePath。</translation>
    </message>
    <message>
        <source>browser.executablePath names %1, which is not a program. Correct it, or remove it and install Chromium (on Debian: sudo apt install chromium).</source>
        <translation>browser.executablePath 指定的 %1 不是程序。请修正，或移除该设置并安装 Chromium（Debian：sudo apt install chromium）。</translation>
    </message>
    <message>
        <source>Cannot make a folder for Chromium: %1.</source>
        <translation>无法为 Chromium 创建文件夹：%1。</translation>
    </message>
    <message>
        <source>Chromium ended with code %1. It starts anew when next needed. %2</source>
        <translation>Chromium 以代码 %1 退出。下次需要时会重新启动。%2</translation>
    </message>
    <message>
        <source>Chromium was closed.</source>
        <translation>Chromium 已关闭。</translation>
    </message>
    <message>
        <source>The page crashed or was closed.</source>
        <translation>页面已崩溃或被关闭。</translation>
    </message>
    <message>
        <source>The page did not answer in time.</source>
        <translation>页面未及时响应。</translation>
    </message>
    <message>
        <source>Cannot prepare Chromium&apos;s folder: %1.</source>
        <translation>无法准备 Chromium 的文件夹：%1。</translation>
    </message>
    <message>
        <source>Cannot connect to %1:%2: %3.</source>
        <translation>无法连接到 %1:%2：%3。</translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation>找不到名称 %1。</translation>
    </message>
    <message>
        <source>Cannot open a port for the browser: %1.</source>
        <translation>无法为浏览器打开端口：%1。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Series %1</source>
        <translation>系列 %1</translation>
    </message>
    <message>
        <source>Flowcharts need Graphviz. Install it, as with: sudo apt install graphviz</source>
        <translation>流程图需要 Graphviz。请安装，例如：sudo apt install graphviz</translation>
    </message>
    <message>
        <source>Cannot write a temporary file: %1</source>
        <translation>无法写入临时文件：%1</translation>
    </message>
    <message>
        <source>Graphviz cannot draw this. %1</source>
        <translation>Graphviz 无法绘制。%1</translation>
    </message>
    <message>
        <source>The picture is too large. Leave out its viewport and margin.</source>
        <translation>图片过大。请去掉它的 viewport 和 margin。</translation>
    </message>
    <message>
        <source>This canvas item does not exist. It may have been deleted.</source>
        <translation>此画布内容不存在，可能已被删除。</translation>
    </message>
    <message>
        <source>Version %1 of this canvas item is not kept.</source>
        <translation>未保留此画布内容的第 %1 版。</translation>
    </message>
    <message>
        <source>Only an HTML item has a live page.</source>
        <translation>只有 HTML 内容才有实时页面。</translation>
    </message>
    <message>
        <source>Live pages are off. Turn on canvasHost.enabled.</source>
        <translation>实时页面已关闭。请开启 canvasHost.enabled。</translation>
    </message>
    <message>
        <source>The canvas host cannot use port %1 (%2). Set canvasHost.port to a free one.</source>
        <translation>画布服务无法使用端口 %1（%2）。请把 canvasHost.port 设为空闲端口。</translation>
    </message>
    <message>
        <source>There is no such page. Open it again from the Canvas panel.</source>
        <translation>没有这个页面。请从“画布”面板重新打开。</translation>
    </message>
    <message>
        <source>A Mermaid diagram can have at most %1 characters. Split it up.</source>
        <translation>Mermaid 示意图最多 %1 个字符。请拆分。</translation>
    </message>
    <message>
        <source>Mermaid cannot draw this. %1</source>
        <translation>Mermaid 无法绘制。%1</translation>
    </message>
    <message>
        <source>Create an application at discord.com/developers/applications.</source>
        <translation>在 discord.com/developers/applications 创建应用。</translation>
    </message>
    <message>
        <source>Under Bot, turn on Message Content Intent. Choose Reset Token, and copy the token.</source>
        <translation>在 Bot 下开启 Message Content Intent。选择 Reset Token 并复制令牌。</translation>
    </message>
    <message>
        <source>Under OAuth2, make an address with the scope bot and the permissions View Channels, Send Messages, Send Messages in Threads, Embed Links and Attach Files.</source>
        <translation>在 OAuth2 下生成地址，范围选 bot，权限选 View Channels、Send Messages、Send Messages in Threads、Embed Links 和 Attach Files。</translation>
    </message>
    <message>
        <source>Open that address to add the bot to your server, then send the bot a direct message.</source>
        <translation>打开该地址把机器人加入你的服务器，然后给机器人发一条私信。</translation>
    </message>
    <message>
        <source>Bot token</source>
        <translation>机器人令牌</translation>
    </message>
    <message>
        <source>The bot may not read messages. In Discord&apos;s Developer Portal, open Bot and turn on Message Content Intent. Then connect again.</source>
        <translation>机器人无权读取消息。请在 Discord 的 Developer Portal 中打开 Bot，开启 Message Content Intent，然后重新连接。</translation>
    </message>
    <message>
        <source>Discord refuses this kind of connection (code %1). Update Wheelhouse, or use a bot that is in fewer servers.</source>
        <translation>Discord 拒绝此类连接（代码 %1）。请更新 Wheelhouse，或使用加入服务器较少的机器人。</translation>
    </message>
    <message>
        <source>%1 gave no web address for the file.</source>
        <translation>%1 没有给出文件的网址。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>与 %1 的连接已断开。</translation>
    </message>
    <message>
        <source>Socket Mode is off. Turn it on in the Slack app&apos;s settings, then connect again.</source>
        <translation>Socket Mode 未开启。请在 Slack 应用的设置中开启，然后重新连接。</translation>
    </message>
    <message>
        <source>This request no longer waits.</source>
        <translation>此请求已不再等待。</translation>
    </message>
    <message>
        <source>is typing…</source>
        <translation>正在输入…</translation>
    </message>
    <message>
        <source>Create an app at api.slack.com/apps. Turn on Socket Mode, and copy the app token that it makes.</source>
        <translation>在 api.slack.com/apps 创建应用。开启 Socket Mode，并复制生成的应用令牌。</translation>
    </message>
    <message>
        <source>Under Event Subscriptions, add the bot events message.im, message.mpim, message.channels and message.groups.</source>
        <translation>在 Event Subscriptions 下添加机器人事件 message.im、message.mpim、message.channels 和 message.groups。</translation>
    </message>
    <message>
        <source>Under App Home, allow people to send messages from the Messages tab.</source>
        <translation>在 App Home 下允许用户从 Messages 标签页发送消息。</translation>
    </message>
    <message>
        <source>Install the app to your workspace, and copy the bot token.</source>
        <translation>把应用安装到你的 Slack 工作区，并复制机器人令牌。</translation>
    </message>
    <message>
        <source>App token (xapp-…)</source>
        <translation>应用令牌（xapp-…）</translation>
    </message>
    <message>
        <source>Bot token (xoxb-…)</source>
        <translation>机器人令牌（xoxb-…）</translation>
    </message>
    <message>
        <source>The app lacks the scope %1. Add it and reinstall the app.</source>
        <translation>应用缺少权限 %1。请添加后重新安装应用。</translation>
    </message>
    <message>
        <source>The bot is not in that channel. Invite it there.</source>
        <translation>机器人不在该频道中。请邀请它加入。</translation>
    </message>
    <message>
        <source>Slack does not accept the bot token. Enter the one that starts with xoxb-.</source>
        <translation>Slack 不接受此机器人令牌。请输入以 xoxb- 开头的令牌。</translation>
    </message>
    <message>
        <source>Slack does not accept the app token. Enter one that starts with xapp- and has the scope connections:write.</source>
        <translation>Slack 不接受此应用令牌。请输入以 xapp- 开头且有 connections:write 权限的令牌。</translation>
    </message>
    <message>
        <source>The file is kept outside Slack. Upload a copy.</source>
        <translation>该文件保存在 Slack 之外。请上传一份副本。</translation>
    </message>
    <message>
        <source>Another program or a webhook takes this bot&apos;s messages. Stop it, or use a bot of its own.</source>
        <translation>另一个程序或 webhook 正在接收此机器人的消息。请停止它，或使用专用的机器人。</translation>
    </message>
    <message>
        <source>In Telegram, write /newbot to @BotFather and choose a name.</source>
        <translation>在 Telegram 中给 @BotFather 发送 /newbot，并选择名称。</translation>
    </message>
    <message>
        <source>Enter the token that it gives you.</source>
        <translation>输入它给你的令牌。</translation>
    </message>
    <message>
        <source>Write to your bot, and approve the code that it answers with.</source>
        <translation>给你的机器人发消息，并批准它回复的配对码。</translation>
    </message>
    <message>
        <source>This Zalo bot sends its messages to a webhook. Remove the webhook or use another bot, then connect again.</source>
        <translation>此 Zalo 机器人把消息发往 webhook。请移除 webhook 或换一个机器人，然后重新连接。</translation>
    </message>
    <message>
        <source>Sign in at bot.zaloplatforms.com and create a bot.</source>
        <translation>登录 bot.zaloplatforms.com 并创建机器人。</translation>
    </message>
    <message>
        <source>Copy the bot&apos;s token, and leave its webhook unset.</source>
        <translation>复制机器人的令牌，不要设置 webhook。</translation>
    </message>
    <message>
        <source>Send the bot a message in Zalo.</source>
        <translation>在 Zalo 中给机器人发一条消息。</translation>
    </message>
    <message>
        <source>Wheelhouse stopped while sending this. It may have arrived.</source>
        <translation>Wheelhouse 在发送期间停止了。消息可能已送达。</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>没有可发送的内容。</translation>
    </message>
    <message>
        <source>The outbox has no message %1. It may just have been sent.</source>
        <translation>发件箱中没有消息 %1。它可能刚刚发出。</translation>
    </message>
    <message>
        <source>The answer from %1 is too large.</source>
        <translation>%1 的应答过大。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the network.</source>
        <translation>无法连接 %1。请检查网络。</translation>
    </message>
    <message>
        <source>The connection to %1 ended without an answer.</source>
        <translation>与 %1 的连接在收到应答前结束了。</translation>
    </message>
    <message>
        <source>%1 asks for fewer requests.</source>
        <translation>%1 要求减少请求。</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 已拒绝：%2</translation>
    </message>
    <message>
        <source>%1 does not accept the token. Enter a new one.</source>
        <translation>%1 不接受此令牌。请输入新的令牌。</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>%1 不可用：%2</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and pair this computer again.</source>
        <translation>%1 已损坏。请删除它，并重新配对这台电脑。</translation>
    </message>
    <message>
        <source>A gateway&apos;s address looks like wss://HOST:18789.</source>
        <translation>网关地址的格式类似 wss://HOST:18789。</translation>
    </message>
    <message>
        <source>ws:// would send the token over the network unencrypted. Use wss://, or an SSH tunnel to a port on this computer.</source>
        <translation>ws:// 会在网络上明文传输令牌。请使用 wss://，或通往这台电脑某个端口的 SSH 隧道。</translation>
    </message>
    <message>
        <source>The gateway at %1 does not answer.</source>
        <translation>位于 %1 的网关没有响应。</translation>
    </message>
    <message>
        <source>No connection to the gateway at %1: %2.</source>
        <translation>无法连接位于 %1 的网关：%2。</translation>
    </message>
    <message>
        <source>The gateway&apos;s certificate is not trusted: %1. Its fingerprint is %2. If the gateway&apos;s own status names the same, connect with that fingerprint.</source>
        <translation>网关的证书不受信任：%1。它的指纹是 %2。如果网关自己的状态显示相同的指纹，请用该指纹连接。</translation>
    </message>
    <message>
        <source>The Wheelhouse that this was attached to has stopped. Try again.</source>
        <translation>所连接的 Wheelhouse 已停止。请重试。</translation>
    </message>
    <message>
        <source>Another Wheelhouse holds %1 but does not answer. End that process.</source>
        <translation>另一个 Wheelhouse 占用了 %1 但没有响应。请结束那个进程。</translation>
    </message>
    <message>
        <source>Connected to %1, offering: %2.
New commands wait for approval there: on its Nodes panel, or with wheelhouse nodes approve.</source>
        <translation>已连接到 %1，提供：%2。
新命令需在那里批准：使用它的“节点”面板，或 wheelhouse nodes approve。</translation>
    </message>
    <message>
        <source>The request to pair was rejected, or has lapsed.</source>
        <translation>配对请求已被拒绝或已过期。</translation>
    </message>
    <message>
        <source>The gateway has removed this node, or changed its token. To join again, start the node with the gateway&apos;s token.</source>
        <translation>网关已移除此节点或更改了它的令牌。要重新加入，请用网关的令牌启动节点。</translation>
    </message>
    <message>
        <source>%1 The node keeps trying.</source>
        <translation>%1 节点会继续尝试。</translation>
    </message>
    <message>
        <source>This node does not offer that command.</source>
        <translation>此节点不提供该命令。</translation>
    </message>
    <message>
        <source>cannot be read with certainty as a bash line</source>
        <translation>无法确切地解析为 bash 命令</translation>
    </message>
    <message>
        <source>writes to a file</source>
        <translation>会写入文件</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>会运行 %1</translation>
    </message>
    <message>
        <source>This is not available on an OpenClaw gateway. Use OpenClaw&apos;s own tools.</source>
        <translation>此功能在 OpenClaw 网关上不可用。请使用 OpenClaw 自己的工具。</translation>
    </message>
    <message>
        <source>OpenClaw is set to ask about every command</source>
        <translation>OpenClaw 设置为每条命令都询问</translation>
    </message>
    <message>
        <source>not on OpenClaw&apos;s allowlist</source>
        <translation>不在 OpenClaw 的允许列表中</translation>
    </message>
    <message>
        <source>in OpenClaw&apos;s sandbox</source>
        <translation>在 OpenClaw 的沙箱中</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and add the gateways again.</source>
        <translation>%1 已损坏。请删除它，并重新添加网关。</translation>
    </message>
    <message>
        <source>Wheelhouse on %1</source>
        <translation>%1 上的 Wheelhouse</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Lets agents use a browser of their own. They ask before each new site.</source>
        <translation>让智能体使用自己的浏览器。访问每个新网站之前都会询问。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Chromium or Chrome, if it is not found by itself: a name on PATH, or a path. The canvas draws with it too.</source>
        <translation>无法自动找到 Chromium 或 Chrome 时填写：PATH 中的名称或路径。画布也用它绘制。</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Lets agents run their own JavaScript in a page.</source>
        <translation>允许智能体在页面中运行自己的 JavaScript。</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>How many seconds one action may take.</source>
        <translation>一次操作最多可用的秒数。</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>After how many seconds without use the browser closes.</source>
        <translation>多少秒未使用后关闭浏览器。</translation>
    </message>
    <message>
        <source>Canvas host</source>
        <translation>画布服务</translation>
    </message>
    <message>
        <source>Live pages</source>
        <translation>实时页面</translation>
    </message>
    <message>
        <source>Serves the canvas&apos;s HTML items to a browser on this computer.</source>
        <translation>向这台电脑上的浏览器提供画布中的 HTML 内容。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Opened on loopback when a page is first shown.</source>
        <translation>首次显示页面时在回环地址上打开。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群组</translation>
    </message>
    <message>
        <source>False ignores this group.</source>
        <translation>设为 false 则忽略此群组。</translation>
    </message>
    <message>
        <source>Needs a mention</source>
        <translation>需要提及</translation>
    </message>
    <message>
        <source>False answers every message, and not only those that mention the bot.</source>
        <translation>设为 false 则回复每条消息，而不只是提及机器人的消息。</translation>
    </message>
    <message>
        <source>Who may talk</source>
        <translation>谁可以交谈</translation>
    </message>
    <message>
        <source>User ids for this group alone.</source>
        <translation>仅用于此群组的用户 ID。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>A channel that is off never connects.</source>
        <translation>关闭的渠道不会连接。</translation>
    </message>
    <message>
        <source>For Telegram, Slack and Zalo.</source>
        <translation>用于 Telegram、Slack 和 Zalo。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>For Discord.</source>
        <translation>用于 Discord。</translation>
    </message>
    <message>
        <source>App token</source>
        <translation>应用令牌</translation>
    </message>
    <message>
        <source>For Slack.</source>
        <translation>用于 Slack。</translation>
    </message>
    <message>
        <source>App id</source>
        <translation>App ID</translation>
    </message>
    <message>
        <source>For Feishu.</source>
        <translation>用于飞书。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>域</translation>
    </message>
    <message>
        <source>For Feishu: feishu, or lark outside China.</source>
        <translation>用于飞书：feishu，中国以外为 lark。</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>For DingTalk.</source>
        <translation>用于钉钉。</translation>
    </message>
    <message>
        <source>API address</source>
        <translation>API 地址</translation>
    </message>
    <message>
        <source>Another address for the platform&apos;s API.</source>
        <translation>平台 API 的其他地址。</translation>
    </message>
    <message>
        <source>Direct messages</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>User ids that need no pairing.</source>
        <translation>无需配对的用户 ID。</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>User ids that get approval requests, and may answer them.</source>
        <translation>会收到审批请求并可以答复的用户 ID。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>群组</translation>
    </message>
    <message>
        <source>Who may talk in groups</source>
        <translation>谁可以在群组中交谈</translation>
    </message>
    <message>
        <source>User ids. Without this, those who may write to the bot directly.</source>
        <translation>用户 ID。不设置则为可以给机器人发私信的人。</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>按群组</translation>
    </message>
    <message>
        <source>Groups by id, or * for all.</source>
        <translation>按 ID 指定群组，* 表示全部。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Chat apps by id, such as telegram. The Channels panel sets them up.</source>
        <translation>按 ID 列出的聊天应用，例如 telegram。可在“渠道”面板中设置。</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A person, or a group or channel.</source>
        <translation>个人，或群组、频道。</translation>
    </message>
    <message>
        <source>The person&apos;s or group&apos;s id, or *.</source>
        <translation>个人或群组的 ID，或 *。</translation>
    </message>
    <message>
        <source>Messages from</source>
        <translation>消息来源</translation>
    </message>
    <message>
        <source>Such as telegram.</source>
        <translation>例如 telegram。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>The id of a Discord server.</source>
        <translation>Discord 服务器的 ID。</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Not supported: a route that names any matches nobody.</source>
        <translation>不支持：指定了此项的路由不会匹配任何人。</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>The id of a Slack team.</source>
        <translation>Slack 团队的 ID。</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账号</translation>
    </message>
    <message>
        <source>A channel has one account, so only default and * match.</source>
        <translation>每个渠道只有一个账号，因此只有 default 和 * 会匹配。</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Which agent answers a chat. The narrowest match wins; with none, the default agent does.</source>
        <translation>由哪个智能体回复聊天。最精确的匹配优先；没有匹配则由默认智能体回复。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>The id of the agent that answers.</source>
        <translation>负责回复的智能体的 ID。</translation>
    </message>
    <message>
        <source>Chat sessions</source>
        <translation>聊天会话</translation>
    </message>
    <message>
        <source>Long sessions</source>
        <translation>长会话</translation>
    </message>
    <message>
        <source>Summarize ahead</source>
        <translation>提前摘要</translation>
    </message>
    <message>
        <source>Summarizes older messages before the context window fills. When off, that waits until the provider refuses a request.</source>
        <translation>在上下文窗口填满之前摘要较早的消息。关闭后，会等到提供商拒绝请求时再摘要。</translation>
    </message>
    <message>
        <source>Tokens kept whole</source>
        <translation>完整保留的 token</translation>
    </message>
    <message>
        <source>The most tokens of the newest messages that a summary leaves as they are.</source>
        <translation>摘要时原样保留的最新消息最多占多少 token。</translation>
    </message>
    <message>
        <source>The config has changed since it was read. Load it again, then repeat the change.</source>
        <translation>配置在读取之后已更改。请重新加载，再重做更改。</translation>
    </message>
    <message>
        <source>$include takes a file&apos;s path in quotes, or a list of them.</source>
        <translation>$include 需要带引号的文件路径，或它们的列表。</translation>
    </message>
    <message>
        <source>%1 lies outside the config&apos;s folder. Move it into %2.</source>
        <translation>%1 位于配置文件夹之外。请把它移到 %2 中。</translation>
    </message>
    <message>
        <source>%1 includes itself. Remove this $include.</source>
        <translation>%1 引用了它自己。请移除此 $include。</translation>
    </message>
    <message>
        <source>Includes may be nested at most %1 deep.</source>
        <translation>引用最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>A config may have at most %1 includes and 8 MiB in all.</source>
        <translation>配置最多有 %1 个引用，总计 8 MiB。</translation>
    </message>
    <message>
        <source>Keys may stand beside $include only if the file holds an object.</source>
        <translation>只有被引用的文件是对象时，$include 旁才能有其他键。</translation>
    </message>
    <message>
        <source>Name a setting.</source>
        <translation>请指定设置。</translation>
    </message>
    <message>
        <source>Name an item of this list by a number from 0 to %1.</source>
        <translation>请用 0 到 %1 的数字指定此列表中的项。</translation>
    </message>
    <message>
        <source>This is a plain value, so it has no key &quot;%1&quot;.</source>
        <translation>这是简单值，没有键“%1”。</translation>
    </message>
    <message>
        <source>This value is included in two places. Change it in one of them.</source>
        <translation>此值在两处被引用。请在其中一处更改。</translation>
    </message>
    <message>
        <source>It is unclear which saved secret a mask in this list stands for. Change or remove its items one at a time, by their numbers.</source>
        <translation>无法确定此列表中的掩码对应哪个已保存的机密。请按编号逐项更改或移除。</translation>
    </message>
    <message>
        <source>A path may have at most %1 keys.</source>
        <translation>路径最多包含 %1 个键。</translation>
    </message>
    <message>
        <source>The config&apos;s history has no version &quot;%1&quot;.</source>
        <translation>配置历史中没有版本“%1”。</translation>
    </message>
    <message>
        <source>%1 is not a path. Join keys with dots, and write a key that holds a dot as [&quot;a.b&quot;].</source>
        <translation>%1 不是路径。请用点连接各个键，含点的键写作 [&quot;a.b&quot;]。</translation>
    </message>
    <message>
        <source>The name by which the provider knows the model.</source>
        <translation>模型在提供商处的名称。</translation>
    </message>
    <message>
        <source>The name to show.</source>
        <translation>显示名称。</translation>
    </message>
    <message>
        <source>Context window</source>
        <translation>上下文窗口</translation>
    </message>
    <message>
        <source>How many tokens the model can read.</source>
        <translation>模型可以读取多少 token。</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>最长回复</translation>
    </message>
    <message>
        <source>The most tokens in one reply.</source>
        <translation>一次回复最多的 token 数。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>What the model takes: text, and image if it can see pictures. Without this, its name decides.</source>
        <translation>模型接受的输入：text，能看图片则还有 image。不设置则按名称判断。</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>支持推理</translation>
    </message>
    <message>
        <source>Whether the model takes a reasoning level. Without this, its name decides.</source>
        <translation>模型是否接受推理级别。不设置则按名称判断。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>The protocol that the server speaks. A known vendor needs none.</source>
        <translation>服务器使用的协议。已知厂商无需设置。</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Where the provider&apos;s API starts. A known vendor needs none.</source>
        <translation>提供商 API 的起始地址。已知厂商无需设置。</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Without one, a known vendor&apos;s usual environment variable is read.</source>
        <translation>不设置则读取已知厂商常用的环境变量。</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Further HTTP headers for each request.</source>
        <translation>每个请求附加的 HTTP 请求头。</translation>
    </message>
    <message>
        <source>How many seconds the provider may stay silent before the request fails.</source>
        <translation>提供商无响应多少秒后请求失败。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>What is known about the provider&apos;s models.</source>
        <translation>关于该提供商各模型的已知信息。</translation>
    </message>
    <message>
        <source>The model, as provider/model.</source>
        <translation>模型，格式为 provider/model。</translation>
    </message>
    <message>
        <source>Fallbacks</source>
        <translation>备用模型</translation>
    </message>
    <message>
        <source>Models to try in turn when the one before cannot answer.</source>
        <translation>前一个模型无法回答时依次尝试的模型。</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>How hard the model thinks before it answers. Without this, its provider decides.</source>
        <translation>模型回答之前的思考力度。不设置则由提供商决定。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>The folder in which the agent works. Without one, it gets a folder of its own.</source>
        <translation>智能体工作所在的文件夹。不设置则为它单独建一个。</translation>
    </message>
    <message>
        <source>Longest bootstrap file</source>
        <translation>单个引导文件上限</translation>
    </message>
    <message>
        <source>How many characters of one bootstrap file the model sees.</source>
        <translation>模型能看到单个引导文件的多少字符。</translation>
    </message>
    <message>
        <source>All bootstrap files</source>
        <translation>全部引导文件上限</translation>
    </message>
    <message>
        <source>How many characters of all bootstrap files the model sees.</source>
        <translation>模型能看到全部引导文件的多少字符。</translation>
    </message>
    <message>
        <source>The names of the skills that the agent may use. Without this, all.</source>
        <translation>智能体可以使用的技能名称。不设置则为全部。</translation>
    </message>
    <message>
        <source>Stands in for a missing name.</source>
        <translation>没有名称时用它代替。</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>表情符号</translation>
    </message>
    <message>
        <source>Shown beside the name.</source>
        <translation>显示在名称旁边。</translation>
    </message>
    <message>
        <source>A few words that tell the agent who it is, such as: a patient tutor.</source>
        <translation>用几个词告诉智能体它是谁，例如：一位耐心的导师。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>No agent is told of a skill that is off.</source>
        <translation>关闭的技能不会告知任何智能体。</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>More folders</source>
        <translation>更多文件夹</translation>
    </message>
    <message>
        <source>Further folders to look for skills in.</source>
        <translation>查找技能的其他文件夹。</translation>
    </message>
    <message>
        <source>By skill</source>
        <translation>按技能</translation>
    </message>
    <message>
        <source>Settings of single skills, by name.</source>
        <translation>按名称列出的单个技能的设置。</translation>
    </message>
    <message>
        <source>Default agent</source>
        <translation>默认智能体</translation>
    </message>
    <message>
        <source>Answers when no agent is named. If none is marked: main, else the first.</source>
        <translation>未指定智能体时由它回复。都未标记则为 main，否则为第一个。</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>For all agents</source>
        <translation>适用于所有智能体</translation>
    </message>
    <message>
        <source>The agents by id. Without any, there is one called main.</source>
        <translation>按 ID 列出的智能体。没有设置时，有一个名为 main 的智能体。</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>The services that run models, by id.</source>
        <translation>按 ID 列出的运行模型的服务。</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>Waiting time</source>
        <translation>等待时间</translation>
    </message>
    <message>
        <source>How many seconds a request waits for you before it counts as denied.</source>
        <translation>请求等待你多少秒后视为拒绝。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light, dark, or as the desktop is set.</source>
        <translation>浅色、深色，或跟随桌面设置。</translation>
    </message>
    <message>
        <source>Scheduled jobs</source>
        <translation>定时任务</translation>
    </message>
    <message>
        <source>Run jobs when they are due.</source>
        <translation>任务到期时运行。</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>同时运行的任务数</translation>
    </message>
    <message>
        <source>Further jobs that are due wait for one of these to end.</source>
        <translation>其他到期的任务会等其中一个结束。</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Encrypt on this computer too</source>
        <translation>本机连接也加密</translation>
    </message>
    <message>
        <source>Connections from other computers are always encrypted.</source>
        <translation>来自其他电脑的连接始终加密。</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>A PEM file. Without one, the gateway makes its own.</source>
        <translation>PEM 文件。不设置则网关自行生成。</translation>
    </message>
    <message>
        <source>The certificate&apos;s key, as a PEM file.</source>
        <translation>证书的私钥，PEM 文件。</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>仪表板</translation>
    </message>
    <message>
        <source>Serves the dashboard on the gateway&apos;s port.</source>
        <translation>在网关的端口上提供仪表板。</translation>
    </message>
    <message>
        <source>Other addresses</source>
        <translation>其他地址</translation>
    </message>
    <message>
        <source>Further addresses by which the gateway goes, such as https://agent.example.org. Pages from them may connect.</source>
        <translation>网关的其他访问地址，例如 https://agent.example.org。来自这些地址的页面可以连接。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Pair local devices unasked</source>
        <translation>自动配对本机设备</translation>
    </message>
    <message>
        <source>Pairs a device on this computer that shows the gateway&apos;s token.</source>
        <translation>自动配对这台电脑上出示网关令牌的设备。</translation>
    </message>
    <message>
        <source>The port on which clients connect.</source>
        <translation>客户端连接的端口。</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>监听范围</translation>
    </message>
    <message>
        <source>The IP address to listen on, for custom.</source>
        <translation>选择 custom 时监听的 IP 地址。</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>What a client must show to connect.</source>
        <translation>客户端连接时必须出示的凭证。</translation>
    </message>
    <message>
        <source>The value has already ended; check the brackets above.</source>
        <translation>值已经结束；请检查上面的括号。</translation>
    </message>
    <message>
        <source>Values may be nested at most %1 deep.</source>
        <translation>值最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add the missing %1.</source>
        <translation>此括号没有闭合。请补上缺少的 %1。</translation>
    </message>
    <message>
        <source>Put a comma after the value before it, or close with %1.</source>
        <translation>请在前一个值后面加逗号，或用 %1 闭合。</translation>
    </message>
    <message>
        <source>Put a colon after the key, and quotes around a key with spaces or signs.</source>
        <translation>请在键后面加冒号，含空格或符号的键要加引号。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 2 MiB.</source>
        <translation>文本超过了 2 MiB 的上限。</translation>
    </message>
    <message>
        <source>JSON cannot carry this number.</source>
        <translation>JSON 无法表示此数字。</translation>
    </message>
    <message>
        <source>Write a key here, or close the object with }.</source>
        <translation>请在这里写一个键，或用 } 闭合对象。</translation>
    </message>
    <message>
        <source>This text has no closing quote. Add one before the line ends.</source>
        <translation>此文本缺少结束引号。请在行尾之前补上。</translation>
    </message>
    <message>
        <source>To write a backslash, double it.</source>
        <translation>要写反斜杠，请写两次。</translation>
    </message>
    <message>
        <source>This escape needs %1 hexadecimal digits. To write a backslash, double it.</source>
        <translation>此转义需要 %1 位十六进制数字。要写反斜杠，请写两次。</translation>
    </message>
    <message>
        <source>Write a value here; text goes in straight quotes.</source>
        <translation>请在这里写一个值；文本要放在英文直引号中。</translation>
    </message>
    <message>
        <source>This is not a number, true, false or null. Put text in quotes.</source>
        <translation>这不是数字、true、false 或 null。文本请加引号。</translation>
    </message>
    <message>
        <source>The text ends too early. %1</source>
        <translation>文本过早结束。%1</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with */.</source>
        <translation>此注释没有结束。请用 */ 闭合。</translation>
    </message>
    <message>
        <source>Unexpected #. Start a comment with //.</source>
        <translation>意外的 #。注释请以 // 开头。</translation>
    </message>
    <message>
        <source>This is not UTF-8. Save the file with the UTF-8 encoding.</source>
        <translation>这不是 UTF-8。请用 UTF-8 编码保存文件。</translation>
    </message>
    <message>
        <source>end of line</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>Unexpected %1. %2</source>
        <translation>意外的 %1。%2</translation>
    </message>
    <message>
        <source>The file is empty or gone. Write {} in it to return to the defaults.</source>
        <translation>文件为空或已不存在。在其中写入 {} 可恢复默认值。</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>账号</translation>
    </message>
    <message>
        <source>Order of profiles</source>
        <translation>凭据顺序</translation>
    </message>
    <message>
        <source>By provider, the profiles to try first, such as openai:work. Without this: sign-ins, the key in the config, then other keys.</source>
        <translation>各提供商优先尝试的凭据，例如 openai:work。不设置则依次为：登录、配置中的密钥、其他密钥。</translation>
    </message>
    <message>
        <source>Your own sign-in service</source>
        <translation>你自己的登录服务</translation>
    </message>
    <message>
        <source>Sign-in address</source>
        <translation>登录地址</translation>
    </message>
    <message>
        <source>The https page at which a person signs in.</source>
        <translation>用户登录所用的 https 页面。</translation>
    </message>
    <message>
        <source>Token address</source>
        <translation>令牌地址</translation>
    </message>
    <message>
        <source>The https address that issues tokens.</source>
        <translation>签发令牌的 https 地址。</translation>
    </message>
    <message>
        <source>Revocation address</source>
        <translation>吊销地址</translation>
    </message>
    <message>
        <source>The https address that ends a sign-in.</source>
        <translation>用于结束登录的 https 地址。</translation>
    </message>
    <message>
        <source>The id that you registered there for Wheelhouse.</source>
        <translation>你在那里为 Wheelhouse 注册的 ID。</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>权限范围</translation>
    </message>
    <message>
        <source>What to ask for, between spaces.</source>
        <translation>要申请的范围，用空格分隔。</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>模型库</translation>
    </message>
    <message>
        <source>Where models are downloaded from: Hugging Face or a mirror of it.</source>
        <translation>模型的下载来源：Hugging Face 或其镜像。</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>Model files</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>GGUF files of your own. Each is the model gguf/NAME, after its file.</source>
        <translation>你自己的 GGUF 文件。每个文件按文件名成为模型 gguf/NAME。</translation>
    </message>
    <message>
        <source>The path of llama-server. Without this, it is looked for on the PATH.</source>
        <translation>llama-server 的路径。不设置则在 PATH 中查找。</translation>
    </message>
    <message>
        <source>How many tokens the model can read. More of them take more memory.</source>
        <translation>模型可以读取多少 token。越多占用内存越大。</translation>
    </message>
    <message>
        <source>How many seconds after its last reply the model leaves memory.</source>
        <translation>最后一次回复多少秒后把模型移出内存。</translation>
    </message>
    <message>
        <source>More arguments</source>
        <translation>更多参数</translation>
    </message>
    <message>
        <source>Further arguments for llama-server.</source>
        <translation>llama-server 的其他参数。</translation>
    </message>
    <message>
        <source>A tool that is off is neither offered nor run.</source>
        <translation>关闭的工具既不提供也不运行。</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>频率限制</translation>
    </message>
    <message>
        <source>The most calls that one agent may make in the period.</source>
        <translation>一个智能体在周期内最多可以调用的次数。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The length of the period, in minutes.</source>
        <translation>周期长度，单位为分钟。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Sets security and ask in one word.</source>
        <translation>用一个词同时设置 security 和 ask。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Which commands may run: all, those that a rule allows, or none.</source>
        <translation>哪些命令可以运行：全部、规则允许的，或都不可以。</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>When to ask you: never, when no rule allows the command, or every time.</source>
        <translation>何时询问你：从不、没有规则允许该命令时，或每次。</translation>
    </message>
    <message>
        <source>Allowed commands</source>
        <translation>允许的命令</translation>
    </message>
    <message>
        <source>Commands that run unasked. A final * stands for any further arguments.</source>
        <translation>不经询问即可运行的命令。末尾的 * 代表其后的任意参数。</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>May leave the sandbox</source>
        <translation>可以离开沙箱</translation>
    </message>
    <message>
        <source>Lets the agent ask you to run a command outside the sandbox.</source>
        <translation>允许智能体请求你在沙箱之外运行命令。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>The set of tools to start from: a built-in profile or one of your own. Without one, all tools.</source>
        <translation>作为起点的工具集合：内置方案或你自己的方案。不设置则为全部工具。</translation>
    </message>
    <message>
        <source>Your profiles</source>
        <translation>你的方案</translation>
    </message>
    <message>
        <source>Named sets of tools for agents to share.</source>
        <translation>供智能体共用的命名工具集合。</translation>
    </message>
    <message>
        <source>Also allowed</source>
        <translation>额外允许</translation>
    </message>
    <message>
        <source>Tools to add to the profile.</source>
        <translation>在方案之外添加的工具。</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>If set, only these tools are offered. Takes names, groups and *.</source>
        <translation>设置后只提供这些工具。可填名称、分组和 *。</translation>
    </message>
    <message>
        <source>Tools that are never offered or run. Deny wins.</source>
        <translation>从不提供或运行的工具。拒绝优先。</translation>
    </message>
    <message>
        <source>Any other tool</source>
        <translation>其他任何工具</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Tool rules</source>
        <translation>工具规则</translation>
    </message>
    <message>
        <source>What happens when a tool is called. Deny beats ask, and ask beats allow.</source>
        <translation>调用工具时如何处理。拒绝优先于询问，询问优先于允许。</translation>
    </message>
    <message>
        <source>Command rules</source>
        <translation>命令规则</translation>
    </message>
    <message>
        <source>What happens to a command. A final * stands for any further arguments.</source>
        <translation>如何处理命令。末尾的 * 代表其后的任意参数。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Environment variables that only this one is given.</source>
        <translation>只提供给它的环境变量。</translation>
    </message>
    <message>
        <source>The plugin&apos;s own settings, as its schema describes them.</source>
        <translation>插件自己的设置，以它的 schema 为准。</translation>
    </message>
    <message>
        <source>False keeps it off. True enables it as it is first found, unless it lies in a workspace.</source>
        <translation>false 使其保持关闭。true 则按首次发现时的内容启用，位于工作区的除外。</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>How many seconds a call may take.</source>
        <translation>一次调用最多可用的秒数。</translation>
    </message>
    <message>
        <source>A server that is off is never started or called.</source>
        <translation>关闭的服务器不会被启动或调用。</translation>
    </message>
    <message>
        <source>The program that is the server.</source>
        <translation>作为服务器的程序。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The program&apos;s arguments.</source>
        <translation>程序的参数。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Where the program runs.</source>
        <translation>程序运行的位置。</translation>
    </message>
    <message>
        <source>Where a Streamable HTTP server answers.</source>
        <translation>Streamable HTTP 服务器的地址。</translation>
    </message>
    <message>
        <source>How many milliseconds a call may take.</source>
        <translation>一次调用最多可用的毫秒数。</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>仅限这些</translation>
    </message>
    <message>
        <source>If set, the tools to offer. Takes names and *.</source>
        <translation>设置后只提供这些工具。可填名称和 *。</translation>
    </message>
    <message>
        <source>Not these</source>
        <translation>排除这些</translation>
    </message>
    <message>
        <source>Tools to leave out. Takes names and *.</source>
        <translation>要排除的工具。可填名称和 *。</translation>
    </message>
    <message>
        <source>Node.js</source>
        <translation>Node.js</translation>
    </message>
    <message>
        <source>The program that runs JavaScript plugins: a name on PATH, or a path.</source>
        <translation>运行 JavaScript 插件的程序：PATH 中的名称或路径。</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>False keeps all plugins off, apart from MCP servers.</source>
        <translation>设为 false 则关闭所有插件，MCP 服务器除外。</translation>
    </message>
    <message>
        <source>More places</source>
        <translation>更多位置</translation>
    </message>
    <message>
        <source>Further plugins, or folders that hold some.</source>
        <translation>其他插件，或含有插件的文件夹。</translation>
    </message>
    <message>
        <source>By plugin</source>
        <translation>按插件</translation>
    </message>
    <message>
        <source>Settings of single plugins, by id.</source>
        <translation>按 ID 列出的单个插件的设置。</translation>
    </message>
    <message>
        <source>MCP</source>
        <translation>MCP</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>MCP servers, by id.</source>
        <translation>按 ID 列出的 MCP 服务器。</translation>
    </message>
    <message>
        <source>Custom tools</source>
        <translation>自定义工具</translation>
    </message>
    <message>
        <source>False keeps all OpenCode tools off.</source>
        <translation>设为 false 则关闭所有 OpenCode 工具。</translation>
    </message>
    <message>
        <source>More files</source>
        <translation>更多文件</translation>
    </message>
    <message>
        <source>Further OpenCode tools. Takes *, and a relative path holds in each workspace.</source>
        <translation>其他 OpenCode 工具。可用 *，相对路径对每个工作区生效。</translation>
    </message>
    <message>
        <source>Holds a working folder for each agent on that machine.</source>
        <translation>在那台机器上存放各智能体的工作文件夹。</translation>
    </message>
    <message>
        <source>Docker and Podman</source>
        <translation>Docker 和 Podman</translation>
    </message>
    <message>
        <source>An image with bash that the engine already has.</source>
        <translation>引擎中已有的、带 bash 的镜像。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>The address of an engine on another machine, such as ssh://user@host.</source>
        <translation>另一台机器上引擎的地址，例如 ssh://user@host。</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>user@host, user@host:port, or a host from your ssh config.</source>
        <translation>user@host、user@host:port，或 ssh 配置中的主机。</translation>
    </message>
    <message>
        <source>The private key to log in with.</source>
        <translation>用于登录的私钥。</translation>
    </message>
    <message>
        <source>The certificate of that key.</source>
        <translation>该私钥的证书。</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>已知主机</translation>
    </message>
    <message>
        <source>The file that holds the host&apos;s key.</source>
        <translation>保存主机密钥的文件。</translation>
    </message>
    <message>
        <source>Known hosts only</source>
        <translation>仅限已知主机</translation>
    </message>
    <message>
        <source>If off, a new host&apos;s key is accepted. A changed key is always refused.</source>
        <translation>关闭后会接受新主机的密钥。已变更的密钥始终会被拒绝。</translation>
    </message>
    <message>
        <source>Without it, kubectl chooses.</source>
        <translation>不设置则由 kubectl 选择。</translation>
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
        <translation>一个运行中且带 bash 的 pod。</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>Sandboxed sessions</source>
        <translation>使用沙箱的会话</translation>
    </message>
    <message>
        <source>Which sessions run in the sandbox: none, those from chat channels, also all but the agent&apos;s main one, or all.</source>
        <translation>哪些会话在沙箱中运行：都不、来自聊天渠道的、再加上智能体主会话以外的，或全部。</translation>
    </message>
    <message>
        <source>Without a mode beside it, true means all and false means off.</source>
        <translation>未同时设置 mode 时，true 表示 all，false 表示 off。</translation>
    </message>
    <message>
        <source>Workspace access</source>
        <translation>工作区访问</translation>
    </message>
    <message>
        <source>Read and write (rw), read only (ro), or none: the agent then works in a folder of the sandbox&apos;s own.</source>
        <translation>读写（rw）、只读（ro）或 none：此时智能体在沙箱自己的文件夹中工作。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Lets sandboxed commands reach the network, and servers on this computer.</source>
        <translation>允许沙箱中的命令访问网络以及这台电脑上的服务器。</translation>
    </message>
    <message>
        <source>Sandbox folder</source>
        <translation>沙箱文件夹</translation>
    </message>
    <message>
        <source>Where the agent works in place of its workspace. Counts unless workspace access is set to rw or ro.</source>
        <translation>智能体用来代替工作区的位置。工作区访问设为 rw 或 ro 时不生效。</translation>
    </message>
    <message>
        <source>Sandbox folders</source>
        <translation>沙箱根文件夹</translation>
    </message>
    <message>
        <source>The same, with a folder in it for each agent.</source>
        <translation>同上，但其中每个智能体各有一个文件夹。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>What runs sandboxed commands: bubblewrap, docker, podman, ssh or kubernetes.</source>
        <translation>用什么运行沙箱中的命令：bubblewrap、docker、podman、ssh 或 kubernetes。</translation>
    </message>
    <message>
        <source>Give this secret an id and a source of env, file or store.</source>
        <translation>请为此机密给出 id，以及 env、file 或 store 之一作为 source。</translation>
    </message>
    <message>
        <source>A masked value has no saved secret behind it. Enter the secret itself.</source>
        <translation>带掩码的值没有对应的已保存机密。请输入机密本身。</translation>
    </message>
    <message>
        <source>The secret store does not hold this secret. Enter it again.</source>
        <translation>机密存储中没有此机密。请重新输入。</translation>
    </message>
    <message>
        <source>%1 is damaged. Repair it, or move it away and enter your keys again.</source>
        <translation>%1 已损坏。请修复，或把它移走后重新输入密钥。</translation>
    </message>
    <message>
        <source>The secret store holds at most 2 MiB in all.</source>
        <translation>机密存储总计最多 2 MiB。</translation>
    </message>
    <message>
        <source>This secret is in the system keyring, which is locked or out of reach. Unlock it and restart Wheelhouse, or enter the secret again.</source>
        <translation>此机密在系统密钥环中，而密钥环已锁定或无法访问。请解锁后重启 Wheelhouse，或重新输入机密。</translation>
    </message>
    <message>
        <source>US dollars for a million such tokens. Without this, as for input.</source>
        <translation>每百万个此类 token 的美元价格。不设置则与输入相同。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>US dollars for a million tokens in.</source>
        <translation>每百万个输入 token 的美元价格。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>US dollars for a million tokens out.</source>
        <translation>每百万个输出 token 的美元价格。</translation>
    </message>
    <message>
        <source>Read from the cache</source>
        <translation>读取缓存</translation>
    </message>
    <message>
        <source>Written to the cache</source>
        <translation>写入缓存</translation>
    </message>
    <message>
        <source>Once it has used this much, the agent waits and asks. 0 sets no limit.</source>
        <translation>用量达到此值后，智能体会停下来询问。0 表示不限。</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>每天的美元数</translation>
    </message>
    <message>
        <source>US dollars a month</source>
        <translation>每月的美元数</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>每天的 token 数</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>每月的 token 数</translation>
    </message>
    <message>
        <source>Sub-agents</source>
        <translation>子智能体</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How many levels of sub-agents a session may have below it.</source>
        <translation>一个会话之下最多有几层子智能体。</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>同时运行</translation>
    </message>
    <message>
        <source>How many sub-agents of one session may work at once.</source>
        <translation>一个会话最多可有几个子智能体同时工作。</translation>
    </message>
    <message>
        <source>Other agents</source>
        <translation>其他智能体</translation>
    </message>
    <message>
        <source>The ids of other agents that this one may start as sub-agents, or * for all.</source>
        <translation>此智能体可以作为子智能体启动的其他智能体的 ID，* 表示全部。</translation>
    </message>
    <message>
        <source>Skipped folders</source>
        <translation>跳过的文件夹</translation>
    </message>
    <message>
        <source>The names of folders that a command&apos;s checkpoint leaves out, at any depth. Version control&apos;s own folders, such as .git, are always left out.</source>
        <translation>命令的检查点在任何层级都会略过的文件夹名称。版本控制自己的文件夹（如 .git）始终略过。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Keep a checkpoint of the workspace before each call that may change it.</source>
        <translation>在每次可能更改工作区的调用之前保存检查点。</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>最大文件</translation>
    </message>
    <message>
        <source>No copy is kept of a file with more megabytes.</source>
        <translation>超过此兆字节数的文件不保留副本。</translation>
    </message>
    <message>
        <source>Most files</source>
        <translation>最多文件数</translation>
    </message>
    <message>
        <source>Commands cannot be undone in a workspace with more files and folders.</source>
        <translation>文件和文件夹多于此数的工作区中，命令无法撤销。</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>磁盘空间</translation>
    </message>
    <message>
        <source>How many megabytes all checkpoints may take. One workspace may hold half as much.</source>
        <translation>所有检查点最多占用多少兆字节。单个工作区最多为其一半。</translation>
    </message>
    <message>
        <source>Days kept</source>
        <translation>保留天数</translation>
    </message>
    <message>
        <source>How many days a turn can be undone for.</source>
        <translation>一轮在多少天内可以撤销。</translation>
    </message>
    <message>
        <source>Write a number from %1 to %2.</source>
        <translation>请写 %1 到 %2 之间的数字。</translation>
    </message>
    <message>
        <source>Write a whole number from %1 to %2.</source>
        <translation>请写 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>请写 true 或 false。</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>请写以下之一：%1。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>你是指“%1”吗？</translation>
    </message>
    <message>
        <source>Write a list in [ ].</source>
        <translation>请用 [ ] 写一个列表。</translation>
    </message>
    <message>
        <source>Write an object in { }.</source>
        <translation>请用 { } 写一个对象。</translation>
    </message>
    <message>
        <source>Write text in quotes.</source>
        <translation>请写带引号的文本。</translation>
    </message>
    <message>
        <source>Add the key &quot;%1&quot;.</source>
        <translation>请添加键“%1”。</translation>
    </message>
    <message>
        <source>Add an &quot;id&quot; in quotes.</source>
        <translation>请添加带引号的“id”。</translation>
    </message>
    <message>
        <source>An id has up to %1 letters, digits, - and _.</source>
        <translation>ID 最多 %1 个字母、数字、- 和 _。</translation>
    </message>
    <message>
        <source>This is set twice, and only the last counts. Join them.</source>
        <translation>此项设置了两次，只有最后一次生效。请合并。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are the same setting, and only the last counts. Join them.</source>
        <translation>“%1”和“%2”是同一项设置，只有最后一个生效。请合并。</translation>
    </message>
    <message>
        <source>Wheelhouse cannot enforce this limit. Remove it if the agent may run without it.</source>
        <translation>Wheelhouse 无法执行此限制。如果智能体可以不受此限制运行，请移除它。</translation>
    </message>
    <message>
        <source>This OpenClaw setting has no effect in Wheelhouse.</source>
        <translation>此 OpenClaw 设置在 Wheelhouse 中不起作用。</translation>
    </message>
    <message>
        <source>Correct or remove it.</source>
        <translation>请修正或移除。</translation>
    </message>
    <message>
        <source>Write nested objects, not one key with dots.</source>
        <translation>请写嵌套对象，而不是带点的单个键。</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. %2</source>
        <translation>未知的键“%1”。%2</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it before Wheelhouse starts, or write the value here.</source>
        <translation>变量 %1 未设置。请在 Wheelhouse 启动之前设置，或在这里写入值。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>How long one call may take, in seconds.</source>
        <translation>一次调用最多可用的时间，单位为秒。</translation>
    </message>
    <message>
        <source>Cache time</source>
        <translation>缓存时间</translation>
    </message>
    <message>
        <source>How long an answer is reused, in minutes. 0 turns the cache off.</source>
        <translation>结果重复使用的时长，单位为分钟。0 表示关闭缓存。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Who searches. Without one, SearXNG if an address is set, and else Brave.</source>
        <translation>由谁搜索。不设置时，若已设置地址则为 SearXNG，否则为 Brave。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Brave API key</source>
        <translation>Brave API 密钥</translation>
    </message>
    <message>
        <source>Without one, BRAVE_API_KEY is used.</source>
        <translation>不设置则使用 BRAVE_API_KEY。</translation>
    </message>
    <message>
        <source>Your SearXNG server or, if the service is brave, a proxy for it.</source>
        <translation>你的 SearXNG 服务器；服务为 brave 时则是它的代理。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果数</translation>
    </message>
    <message>
        <source>How many results a search gives unless the agent says. No more than 10 count.</source>
        <translation>智能体未指定时一次搜索返回多少结果。最多 10 个。</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>抓取</translation>
    </message>
    <message>
        <source>Usual length</source>
        <translation>默认长度</translation>
    </message>
    <message>
        <source>How many characters of a page one call gives unless the agent says.</source>
        <translation>智能体未指定时一次调用返回页面的多少字符。</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>最大长度</translation>
    </message>
    <message>
        <source>The most characters that one call gives.</source>
        <translation>一次调用最多返回的字符数。</translation>
    </message>
    <message>
        <source>Download limit</source>
        <translation>下载上限</translation>
    </message>
    <message>
        <source>How many bytes of a page are read, after decompression.</source>
        <translation>读取页面的多少字节（解压后）。</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>The most redirects that one call follows.</source>
        <translation>一次调用最多跟随的重定向次数。</translation>
    </message>
    <message>
        <source>Obey robots.txt</source>
        <translation>遵守 robots.txt</translation>
    </message>
    <message>
        <source>Leaves out the pages that a site asks programs not to read.</source>
        <translation>不读取网站要求程序不要读取的页面。</translation>
    </message>
    <message>
        <source>User agent</source>
        <translation>用户代理</translation>
    </message>
    <message>
        <source>What sites are told in place of Wheelhouse&apos;s name.</source>
        <translation>代替 Wheelhouse 的名称告知网站的内容。</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Allowed local addresses</source>
        <translation>允许的本地地址</translation>
    </message>
    <message>
        <source>What the agent may reach on this computer or a private network: names, addresses or ranges, such as localhost:3000 or 192.168.1.0/24.</source>
        <translation>智能体可以访问的本机或内网目标：名称、地址或范围，例如 localhost:3000 或 192.168.1.0/24。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid as the %2. Use %3 to %4, a rising range, a list, * or a step such as */2.</source>
        <translation>“%1”不是有效的%2。请使用 %3 到 %4、递增的范围、列表、* 或 */2 这样的步长。</translation>
    </message>
    <message>
        <source>day of the week</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cron expression. Give five fields (minute, hour, day, month, day of the week), as in &quot;0 9 * * mon-fri&quot;, or a name such as @daily.</source>
        <translation>“%1”不是 cron 表达式。请给出五个字段（分、时、日、月、星期），如“0 9 * * mon-fri”，或 @daily 这样的名称。</translation>
    </message>
    <message>
        <source>second</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would never run, because none of its months has such a day.</source>
        <translation>“%1”永远不会运行，因为它的月份中都没有这一天。</translation>
    </message>
    <message>
        <source>The job&apos;s %1 is empty.</source>
        <translation>任务的 %1 为空。</translation>
    </message>
    <message>
        <source>The kind of a payload is agentTurn, systemEvent, command or workflow.</source>
        <translation>payload 的类型应为 agentTurn、systemEvent、command 或 workflow。</translation>
    </message>
    <message>
        <source>sessionTarget is main, isolated or session:&lt;key&gt;.</source>
        <translation>sessionTarget 应为 main、isolated 或 session:&lt;key&gt;。</translation>
    </message>
    <message>
        <source>Only a job in its own session can name a model.</source>
        <translation>只有在独立会话中运行的任务才能指定模型。</translation>
    </message>
    <message>
        <source>A job holds at most %1 bytes. Put long text in a file.</source>
        <translation>一个任务最多 %1 字节。长文本请放进文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an interval. Write one such as 30m, 2h or 1d. For a time of day, use a cron expression such as &quot;0 9 * * *&quot;.</source>
        <translation>“%1”不是时间间隔。请写成 30m、2h 或 1d 这样。要指定每天的时刻，请使用“0 9 * * *”这样的 cron 表达式。</translation>
    </message>
    <message>
        <source>The kind of a schedule is cron, every or at.</source>
        <translation>计划的类型应为 cron、every 或 at。</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;. Use a name such as Europe/Berlin or UTC.</source>
        <translation>没有时区“%1”。请使用 Asia/Shanghai 或 UTC 这样的名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write it as 2030-01-31T09:00.</source>
        <translation>“%1”不是时间。请写成 2030-01-31T09:00。</translation>
    </message>
    <message>
        <source>This job would never run: its time has passed, or never comes. Choose another.</source>
        <translation>此任务永远不会运行：它的时间已过或永不到来。请另选时间。</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>There is no job with the id &quot;%1&quot;.</source>
        <translation>没有 ID 为“%1”的任务。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still running. Wait for it, or stop it.</source>
        <translation>“%1”仍在运行。请等待，或停止它。</translation>
    </message>
    <message>
        <source>Paused after %1 failures in a row. Resume it under Automations.</source>
        <translation>连续失败 %1 次后已暂停。请在“自动化”中继续它。</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>未送达：%1</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>At minute %1</source>
        <translation>在第 %1 分</translation>
    </message>
    <message>
        <source>At %1</source>
        <comment>%1 is times of day</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>%1 is days, such as Monday and Friday</comment>
        <translation>逢%1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>%1 is months</comment>
        <translation>限%1</translation>
    </message>
    <message>
        <source>Once, on %1</source>
        <translation>一次，于 %1</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <comment>A format of QDateTime</comment>
        <translation>yyyy年M月d日 ddd HH:mm:ss</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm</source>
        <comment>A format of QDateTime</comment>
        <translation>yyyy年M月d日 ddd HH:mm</translation>
    </message>
    <message>
        <source>The archive was not unpacked. %1 Ask its author for a sound one.</source>
        <translation>压缩包未解压。%1 请向作者索取完好的压缩包。</translation>
    </message>
    <message>
        <source>“%1” is a link or a special file.</source>
        <translation>“%1”是链接或特殊文件。</translation>
    </message>
    <message>
        <source>“%1” leads out of its folder.</source>
        <translation>“%1”指向其文件夹之外。</translation>
    </message>
    <message>
        <source>Its folders nest more than %1 deep.</source>
        <translation>它的文件夹嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>It has more than %L1 files and folders.</source>
        <translation>它的文件和文件夹超过 %L1 个。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation>它解压后超过 %1。</translation>
    </message>
    <message>
        <source>It is damaged, or neither ZIP nor tar (%1).</source>
        <translation>它已损坏，或既不是 ZIP 也不是 tar（%1）。</translation>
    </message>
    <message>
        <source>Say what to search for.</source>
        <translation>请输入要搜索的内容。</translation>
    </message>
    <message>
        <source>ClawHub has no skill %1. Search for its name.</source>
        <translation>ClawHub 上没有技能 %1。请搜索它的名称。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 未及时响应。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation>%1 发来的内容超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2. Check the connection and try again.</source>
        <translation>无法连接 %1：%2。请检查连接后重试。</translation>
    </message>
    <message>
        <source>%1 answered %2: “%3”.</source>
        <translation>%1 返回了 %2：“%3”。</translation>
    </message>
    <message>
        <source>%1 Log in with `clawhub login`.</source>
        <translation>%1 请用 `clawhub login` 登录。</translation>
    </message>
    <message>
        <source>%1 Check the name and the version.</source>
        <translation>%1 请检查名称和版本。</translation>
    </message>
    <message>
        <source>%1 Try again in a minute.</source>
        <translation>%1 请一分钟后重试。</translation>
    </message>
    <message>
        <source>“%1” is not a secure web address. Check CLAWHUB_REGISTRY.</source>
        <translation>“%1”不是安全的网址。请检查 CLAWHUB_REGISTRY。</translation>
    </message>
    <message>
        <source>%1 does not answer as ClawHub does. Check CLAWHUB_REGISTRY.</source>
        <translation>%1 的应答与 ClawHub 不符。请检查 CLAWHUB_REGISTRY。</translation>
    </message>
    <message>
        <source>%1 was not installed from ClawHub for this agent. Check the name and the agent.</source>
        <translation>%1 不是从 ClawHub 为此智能体安装的。请检查名称和智能体。</translation>
    </message>
    <message>
        <source>ClawHub has flagged %1 as suspicious: it may hold harmful instructions or code.</source>
        <translation>ClawHub 已将 %1 标记为可疑：它可能含有有害的指令或代码。</translation>
    </message>
    <message>
        <source>%1 came from %2, and would be replaced from %3.</source>
        <translation>%1 来自 %2，将被 %3 的版本替换。</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>正在查找 %1</translation>
    </message>
    <message>
        <source>ClawHub has blocked %1 as malware. Do not use it.</source>
        <translation>ClawHub 已将 %1 作为恶意软件封禁。请勿使用。</translation>
    </message>
    <message>
        <source>ClawHub holds no archive of %1. If it is kept on GitHub, install it with the `clawhub` command.</source>
        <translation>ClawHub 上没有 %1 的压缩包。如果它托管在 GitHub 上，请用 `clawhub` 命令安装。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解压 %1</translation>
    </message>
    <message>
        <source>Give a version such as 1.2.0.</source>
        <translation>请给出 1.2.0 这样的版本号。</translation>
    </message>
    <message>
        <source>%1 has no SKILL.md. Name the folder of one skill.</source>
        <translation>%1 中没有 SKILL.md。请指定单个技能的文件夹。</translation>
    </message>
    <message>
        <source>%1 holds one of your secrets. Take it out, or list the file in .clawhubignore.</source>
        <translation>%1 中含有你的机密。请删去它，或把该文件列入 .clawhubignore。</translation>
    </message>
    <message>
        <source>%1 will publish these files under the MIT-0 licence, for anyone to use: %2.</source>
        <translation>%1 将以 MIT-0 许可证发布这些文件，任何人都可使用：%2。</translation>
    </message>
    <message>
        <source>You are not logged in to %1. Log in with `clawhub login`.</source>
        <translation>你尚未登录 %1。请用 `clawhub login` 登录。</translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>正在上传 %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or of a later version. Mend it or remove it.</source>
        <translation>%1 已损坏或版本较新。请修复或移除。</translation>
    </message>
    <message>
        <source>%1 holds more than a skill may: %2, or %L3 files. List what does not belong to it in .clawhubignore.</source>
        <translation>%1 超出了技能的上限：%2，或 %L3 个文件。请把不属于它的内容列入 .clawhubignore。</translation>
    </message>
    <message>
        <source>“%1” does not name a skill on ClawHub. Write it as name or @owner/name.</source>
        <translation>“%1”不是 ClawHub 上的技能名称。请写成 name 或 @owner/name。</translation>
    </message>
    <message>
        <source>Cannot change %1: %2.</source>
        <translation>无法更改 %1：%2。</translation>
    </message>
    <message>
        <source>a link leads elsewhere from there. Remove the link</source>
        <translation>那里有链接指向别处。请移除该链接</translation>
    </message>
    <message>
        <source>%1 has local changes, which would be lost.</source>
        <translation>%1 有本地更改，将会丢失。</translation>
    </message>
    <message>
        <source>%1 is pinned to version %2.</source>
        <translation>%1 已固定在版本 %2。</translation>
    </message>
    <message>
        <source>These would be lost from %1: %2.</source>
        <translation>%1 中的这些内容将会丢失：%2。</translation>
    </message>
    <message>
        <source>The archive of %1 has no SKILL.md. Tell its author.</source>
        <translation>%1 的压缩包中没有 SKILL.md。请告知作者。</translation>
    </message>
    <message>
        <source>It stayed busy after its call was cancelled, and was stopped.</source>
        <translation>调用取消后它仍在忙碌，已被停止。</translation>
    </message>
    <message>
        <source>This plugin needs Node.js, and “%1” was not found. Install Node.js 18 or later, or name the program in plugins.node.</source>
        <translation>此插件需要 Node.js，但未找到“%1”。请安装 Node.js 18 或更高版本，或在 plugins.node 中指定程序。</translation>
    </message>
    <message>
        <source>It did not load. %1</source>
        <translation>加载失败。%1</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>It has no entry. Name one under openclaw.extensions in package.json.</source>
        <translation>它没有入口。请在 package.json 的 openclaw.extensions 下指定。</translation>
    </message>
    <message>
        <source>Its entry %1 does not exist. Build it with “npm run build”.</source>
        <translation>它的入口 %1 不存在。请用“npm run build”构建。</translation>
    </message>
    <message>
        <source>Its entry %1 is outside its folder. Move it there.</source>
        <translation>它的入口 %1 在其文件夹之外。请移入文件夹。</translation>
    </message>
    <message>
        <source>%1, in Node.js, with your rights</source>
        <translation>%1，在 Node.js 中以你的权限运行</translation>
    </message>
    <message>
        <source>The server&apos;s url must start with http:// or https://.</source>
        <translation>服务器的 url 必须以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
        <source>its schema uses x-mcp-header wrongly</source>
        <translation>它的 schema 错误地使用了 x-mcp-header</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>The server&apos;s response ended without an MCP answer.</source>
        <translation>服务器的响应结束了，但没有 MCP 应答。</translation>
    </message>
    <message>
        <source>The server keeps forgetting its session.</source>
        <translation>服务器反复丢失会话。</translation>
    </message>
    <message>
        <source>The server refused access (HTTP %1). Check the token in its headers.</source>
        <translation>服务器拒绝访问（HTTP %1）。请检查请求头中的令牌。</translation>
    </message>
    <message>
        <source>The server answered with HTTP %1. Check that its url is the Streamable HTTP address, which often ends in /mcp.</source>
        <translation>服务器返回了 HTTP %1。请确认它的 url 是 Streamable HTTP 地址，通常以 /mcp 结尾。</translation>
    </message>
    <message>
        <source>The header %1 cannot be sent. Its name must be one word, and its value one line.</source>
        <translation>无法发送请求头 %1。名称必须是一个词，值必须是一行。</translation>
    </message>
    <message>
        <source>The server&apos;s list is longer than %1 pages or %2 MB.</source>
        <translation>服务器的列表超过 %1 页或 %2 MB。</translation>
    </message>
    <message>
        <source>The server&apos;s list of tools cannot be read. %1</source>
        <translation>无法读取服务器的工具列表。%1</translation>
    </message>
    <message>
        <source>it is listed twice</source>
        <translation>它被列出了两次</translation>
    </message>
    <message>
        <source>The tool %1 is left out: %2.</source>
        <translation>已略去工具 %1：%2。</translation>
    </message>
    <message>
        <source>it lacks a name or a schema</source>
        <translation>它缺少名称或 schema</translation>
    </message>
    <message>
        <source>it runs only as an MCP task</source>
        <translation>它只能作为 MCP 任务运行</translation>
    </message>
    <message>
        <source>The server speaks MCP %1, which Wheelhouse does not know. Update the older of the two.</source>
        <translation>服务器使用 MCP %1，Wheelhouse 不支持。请更新两者中较旧的一个。</translation>
    </message>
    <message>
        <source>The server&apos;s answer has no result.</source>
        <translation>服务器的应答中没有结果。</translation>
    </message>
    <message>
        <source>The server was stopped.</source>
        <translation>服务器已被停止。</translation>
    </message>
    <message>
        <source>Give a length of at least %1.</source>
        <translation>长度至少为 %1。</translation>
    </message>
    <message>
        <source>Give a length of at most %1.</source>
        <translation>长度最多为 %1。</translation>
    </message>
    <message>
        <source>Give at least %1.</source>
        <translation>至少为 %1。</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>最多为 %1。</translation>
    </message>
    <message>
        <source>Give more than %1.</source>
        <translation>必须大于 %1。</translation>
    </message>
    <message>
        <source>Give less than %1.</source>
        <translation>必须小于 %1。</translation>
    </message>
    <message>
        <source>Give a value of type %1.</source>
        <translation>请给出 %1 类型的值。</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>请给出 %1 之一。</translation>
    </message>
    <message>
        <source>Give text that matches %1</source>
        <translation>请给出匹配 %1 的文本</translation>
    </message>
    <message>
        <source>Leave this out: it is not a known key.</source>
        <translation>请去掉此项：它不是已知的键。</translation>
    </message>
    <message>
        <source> Or: </source>
        <translation> 或： </translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>此项必填。</translation>
    </message>
    <message>
        <source>npm did not work. %1</source>
        <translation>npm 未能运行。%1</translation>
    </message>
    <message>
        <source>npm %1 failed. Check the name and the network. It said: %2</source>
        <translation>npm %1 失败。请检查名称和网络。它的输出：%2</translation>
    </message>
    <message>
        <source>It stays off while %1 is false in the config.</source>
        <translation>配置中 %1 为 false 时它保持关闭。</translation>
    </message>
    <message>
        <source>Its settings need attention. %1</source>
        <translation>它的设置需要处理。%1</translation>
    </message>
    <message>
        <source>The plugin %1 is off, since its files have changed. Look at it, then enable it again.</source>
        <translation>插件 %1 的文件有变动，因此已关闭。请查看后重新启用。</translation>
    </message>
    <message>
        <source>The plugin %1 is off. Enable it under Plugins, or with: wheelhouse plugins enable %1</source>
        <translation>插件 %1 已关闭。请在“插件”中启用，或使用：wheelhouse plugins enable %1</translation>
    </message>
    <message>
        <source>The plugin %1 cannot be used. %2</source>
        <translation>插件 %1 无法使用。%2</translation>
    </message>
    <message>
        <source>There is no plugin &quot;%1&quot;. To see which there are, run: wheelhouse plugins list</source>
        <translation>没有插件“%1”。要查看现有插件，请运行：wheelhouse plugins list</translation>
    </message>
    <message>
        <source>The plugin %1 has just changed. Try again.</source>
        <translation>插件 %1 刚刚有变动。请重试。</translation>
    </message>
    <message>
        <source>Give mcp.servers.%1 either a command or a url.</source>
        <translation>请为 mcp.servers.%1 给出 command 或 url，二者选一。</translation>
    </message>
    <message>
        <source>calls to %1</source>
        <translation>对 %1 的调用</translation>
    </message>
    <message>
        <source>The plugin has more than %L1 files or %2 GiB. Move what it does not need out of its folder.</source>
        <translation>插件超过 %L1 个文件或 %2 GiB。请把不需要的内容移出它的文件夹。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions.</source>
        <translation>无法读取 %1：%2。请检查它的权限。</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space and the folder&apos;s permissions.</source>
        <translation>无法写入 %1。请检查可用空间和文件夹的权限。</translation>
    </message>
    <message>
        <source>%1 imports files beside it, so it cannot be moved. Add it to tools.custom.paths instead.</source>
        <translation>%1 导入了旁边的文件，因此无法移动。请改为把它加入 tools.custom.paths。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the full path of a folder or file, nor the name of an npm package.</source>
        <translation>“%1”既不是文件夹或文件的完整路径，也不是 npm 包名。</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>Getting what it depends on</source>
        <translation>正在获取依赖</translation>
    </message>
    <message>
        <source>Reading its files</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>%1 is not a plugin. A plugin is a folder with plugin.manifest.json or openclaw.plugin.json in it, or a tool&apos;s .ts or .js file.</source>
        <translation>%1 不是插件。插件是含有 plugin.manifest.json 或 openclaw.plugin.json 的文件夹，或工具的 .ts、.js 文件。</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping.</source>
        <translation>Wheelhouse 正在停止。</translation>
    </message>
    <message>
        <source>It does not read its input, and was stopped.</source>
        <translation>它不读取输入，已被停止。</translation>
    </message>
    <message>
        <source>It wrote a line of more than %1 MB, and was stopped.</source>
        <translation>它输出了超过 %1 MB 的一行，已被停止。</translation>
    </message>
    <message>
        <source>It exited with code %1.</source>
        <translation>它以代码 %1 退出。</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>调用已取消。</translation>
    </message>
    <message>
        <source>It flooded its output, and was stopped.</source>
        <translation>它输出过多，已被停止。</translation>
    </message>
    <message>
        <source>It did not answer within %1 seconds, and was stopped.</source>
        <translation>它在 %1 秒内没有应答，已被停止。</translation>
    </message>
    <message>
        <source>its folder %1 cannot be opened</source>
        <translation>无法打开它的文件夹 %1</translation>
    </message>
    <message>
        <source>it is not installed, or not executable</source>
        <translation>它未安装或不可执行</translation>
    </message>
    <message>
        <source>an argument holds a NUL character</source>
        <translation>有参数含有 NUL 字符</translation>
    </message>
    <message>
        <source>The file is not text. Save it as UTF-8.</source>
        <translation>文件不是文本。请保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The front matter never ends. Put a line with --- after its last key.</source>
        <translation>文件头没有结束。请在最后一个键之后加一行 ---。</translation>
    </message>
    <message>
        <source>The file is empty. Give it a description and instructions.</source>
        <translation>文件为空。请写上描述和指令。</translation>
    </message>
    <message>
        <source>Its metadata cannot be read, so its needs are unknown. Write it as YAML or JSON.</source>
        <translation>无法读取它的元数据，因此不知道它需要什么。请写成 YAML 或 JSON。</translation>
    </message>
    <message>
        <source>The file is a link that leads out of its folder. Put the file itself there, or link the whole folder.</source>
        <translation>该文件是指向其文件夹之外的链接。请放入文件本身，或链接整个文件夹。</translation>
    </message>
    <message>
        <source>It is switched off under skills.entries in the settings.</source>
        <translation>它在设置的 skills.entries 中被关闭。</translation>
    </message>
    <message>
        <source>It works only on: %1.</source>
        <translation>它只适用于：%1。</translation>
    </message>
    <message>
        <source>It needs these programs on PATH: %1.</source>
        <translation>它需要 PATH 中有这些程序：%1。</translation>
    </message>
    <message>
        <source>It needs one of these programs on PATH: %1.</source>
        <translation>它需要 PATH 中有以下程序之一：%1。</translation>
    </message>
    <message>
        <source>It needs these environment variables: %1.</source>
        <translation>它需要这些环境变量：%1。</translation>
    </message>
    <message>
        <source>It needs these settings: %1.</source>
        <translation>它需要这些设置：%1。</translation>
    </message>
    <message>
        <source>It is shadowed by %1, which has the same name. Rename one of them.</source>
        <translation>它被同名的 %1 遮蔽。请重命名其中一个。</translation>
    </message>
    <message>
        <source>Only the first %L1 folders in %2 were searched. Move the others away.</source>
        <translation>只搜索了 %2 中的前 %L1 个文件夹。请移走其余的。</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>无法读取文件夹。请检查它的权限。</translation>
    </message>
    <message>
        <source>A link leads from %1 to %2. If you trust that folder, add it to skills.load.extraDirs.</source>
        <translation>有链接从 %1 指向 %2。如果你信任该文件夹，请把它加入 skills.load.extraDirs。</translation>
    </message>
    <message>
        <source>It is a link to %1, which does not exist.</source>
        <translation>它是指向 %1 的链接，而目标不存在。</translation>
    </message>
    <message>
        <source>The skills before it in %1 take all of the %2 that is kept. Move some away.</source>
        <translation>%1 中排在它之前的技能已占满保留的 %2。请移走一些。</translation>
    </message>
    <message>
        <source>The command calculates with the setting %1. Make it a whole number.</source>
        <translation>命令会用设置 %1 做计算。请把它设为整数。</translation>
    </message>
    <message>
        <source>The command could run the setting %1 as code. Take the spaces and shell characters out of its value.</source>
        <translation>命令可能把设置 %1 当作代码运行。请去掉值中的空格和 shell 字符。</translation>
    </message>
    <message>
        <source>The setting %1 holds a NUL character. Remove it.</source>
        <translation>设置 %1 含有 NUL 字符。请移除。</translation>
    </message>
    <message>
        <source>Write a list, in [ ].</source>
        <translation>请用 [ ] 写一个列表。</translation>
    </message>
    <message>
        <source>Write an object, in { }.</source>
        <translation>请用 { } 写一个对象。</translation>
    </message>
    <message>
        <source>This is required. Add it.</source>
        <translation>此项必填。请添加。</translation>
    </message>
    <message>
        <source>Write text, in quotes.</source>
        <translation>请写带引号的文本。</translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, dots, dashes and underscores, starting with a letter or a digit.</source>
        <translation>请使用最多 100 个字母、数字、点、短横线和下划线，并以字母或数字开头。</translation>
    </message>
    <message>
        <source>Write a number above 0, up to %1.</source>
        <translation>请写大于 0 且不超过 %1 的数字。</translation>
    </message>
    <message>
        <source>Another command is named %1. Rename one.</source>
        <translation>已有名为 %1 的命令。请重命名其中一个。</translation>
    </message>
    <message>
        <source>Write response, template, process or stdio.</source>
        <translation>请写 response、template、process 或 stdio。</translation>
    </message>
    <message>
        <source>Keep to %1 commands.</source>
        <translation>最多 %1 条命令。</translation>
    </message>
    <message>
        <source>Write tool, channel or skill.</source>
        <translation>请写 tool、channel 或 skill。</translation>
    </message>
    <message>
        <source>Name the channel&apos;s program here, or add commands.</source>
        <translation>请在这里指定渠道的程序，或添加命令。</translation>
    </message>
    <message>
        <source>A skill plugin needs a SKILL.md, a skills folder or commands.</source>
        <translation>技能插件需要 SKILL.md、skills 文件夹或命令。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 is not valid.</source>
        <translation>%1 无效。</translation>
    </message>
    <message>
        <source>This line answers no open request: %1</source>
        <translation>此行不对应任何未完成的请求：%1</translation>
    </message>
    <message>
        <source>There is no approval request &quot;%1&quot;.</source>
        <translation>没有审批请求“%1”。</translation>
    </message>
    <message>
        <source>No &quot;%1&quot; rule could allow this request from now on. Allow it once, or deny it.</source>
        <translation>没有“%1”规则能在今后允许此请求。请允许一次，或拒绝。</translation>
    </message>
    <message>
        <source>the sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>A trial command failed: %1</source>
        <translation>测试命令失败：%1</translation>
    </message>
    <message>
        <source>Cannot create the sandbox&apos;s folder, %1. Create it, or set sandbox.workspace to a folder that you can write to.</source>
        <translation>无法创建沙箱的文件夹 %1。请创建它，或把 sandbox.workspace 设为你可写入的文件夹。</translation>
    </message>
    <message>
        <source>outside the sandbox, on this computer</source>
        <translation>在沙箱之外的这台电脑上</translation>
    </message>
    <message>
        <source>This session&apos;s sandbox has no network. sandbox.network in the config gives it one.</source>
        <translation>此会话的沙箱没有网络。可在配置中用 sandbox.network 开启。</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>在这台电脑上</translation>
    </message>
    <message>
        <source>in the sandbox: read-only, no network</source>
        <translation>在沙箱中：只读，无网络</translation>
    </message>
    <message>
        <source>This command would run %1, where it cannot be previewed.</source>
        <translation>此命令将%1运行，无法在那里预览。</translation>
    </message>
    <message>
        <source>The sandbox is unavailable. %1</source>
        <translation>沙箱不可用。%1</translation>
    </message>
    <message>
        <source>The program %1 is not installed.</source>
        <translation>未安装程序 %1。</translation>
    </message>
    <message>
        <source>a sub-agent has at most the rights of %1</source>
        <translation>子智能体的权限不超过 %1</translation>
    </message>
    <message>
        <source>The config has no agent named &quot;%1&quot;. Add it, or use one of: %2.</source>
        <translation>配置中没有名为“%1”的智能体。请添加，或使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>运行位置：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 allows %n calls in %2 s; the next can run in %3 s</source>
        <translation>
            <numerusform>%1 允许每 %2 秒调用 %n 次；%3 秒后可再次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>Commands and file tools run %1.</source>
        <translation>命令和文件工具的运行位置：%1。</translation>
    </message>
    <message>
        <source>Commands are refused until the sandbox works.</source>
        <translation>沙箱可用之前，命令会被拒绝。</translation>
    </message>
    <message>
        <source>The main session runs on this computer.</source>
        <translation>主会话在这台电脑上运行。</translation>
    </message>
    <message>
        <source>The others run %1.</source>
        <translation>其他会话的运行位置：%1。</translation>
    </message>
    <message>
        <source>In the others, commands are refused until the sandbox works.</source>
        <translation>在其他会话中，沙箱可用之前命令会被拒绝。</translation>
    </message>
    <message>
        <source>Your own sessions run on this computer.</source>
        <translation>你自己的会话在这台电脑上运行。</translation>
    </message>
    <message>
        <source>Those from chat channels run %1.</source>
        <translation>来自聊天渠道的会话的运行位置：%1。</translation>
    </message>
    <message>
        <source>In those from chat channels, commands are refused until the sandbox works.</source>
        <translation>在来自聊天渠道的会话中，沙箱可用之前命令会被拒绝。</translation>
    </message>
    <message>
        <source>Commands run on this computer.</source>
        <translation>命令在这台电脑上运行。</translation>
    </message>
    <message>
        <source>%1: with the files and the network that it has</source>
        <translation>%1：使用它自己的文件和网络</translation>
    </message>
    <message>
        <source>workspace writable</source>
        <translation>工作区可写</translation>
    </message>
    <message>
        <source>workspace read-only</source>
        <translation>工作区只读</translation>
    </message>
    <message>
        <source>its own folder only</source>
        <translation>仅限它自己的文件夹</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>with network</source>
        <translation>有网络</translation>
    </message>
    <message>
        <source>no network</source>
        <translation>无网络</translation>
    </message>
    <message>
        <source>The folder there is %1, which only commands reach.</source>
        <translation>那里的文件夹是 %1，只有命令能访问。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s folder is %1.</source>
        <translation>沙箱的文件夹是 %1。</translation>
    </message>
    <message>
        <source>The agent may ask you to run a command outside the sandbox.</source>
        <translation>智能体可以请求你在沙箱之外运行命令。</translation>
    </message>
    <message>
        <source>the session&apos;s permission mode is &quot;%1&quot;</source>
        <translation>会话的权限模式是“%1”</translation>
    </message>
    <message>
        <source>A request is a JSON object, at most 1,024 levels deep, with the type &quot;req&quot;, a string id, a method, and an object of params.</source>
        <translation>请求是最多嵌套 1,024 层的 JSON 对象，含有 type &quot;req&quot;、字符串 id、method 和 params 对象。</translation>
    </message>
    <message>
        <source>%L1 calls of this client are still open. Wait for one to end.</source>
        <translation>此客户端还有 %L1 个调用未结束。请等待其中一个结束。</translation>
    </message>
    <message>
        <source>The first request must be connect.</source>
        <translation>第一个请求必须是 connect。</translation>
    </message>
    <message>
        <source>The device&apos;s id must be the SHA-256 of its 32-byte public key.</source>
        <translation>设备的 ID 必须是其 32 字节公钥的 SHA-256。</translation>
    </message>
    <message>
        <source>The device must sign the nonce of this connection&apos;s challenge.</source>
        <translation>设备必须对此连接质询中的 nonce 签名。</translation>
    </message>
    <message>
        <source>The device&apos;s signature is more than two minutes off. Check its clock.</source>
        <translation>设备签名的时间偏差超过两分钟。请检查它的时钟。</translation>
    </message>
    <message>
        <source>The device&apos;s signature does not match what it sent.</source>
        <translation>设备的签名与它发送的内容不符。</translation>
    </message>
    <message>
        <source>This gateway speaks protocol %1.</source>
        <translation>此网关使用协议 %1。</translation>
    </message>
    <message>
        <source>The role is &quot;operator&quot; or &quot;node&quot;.</source>
        <translation>角色应为“operator”或“node”。</translation>
    </message>
    <message>
        <source>A node, and a client on another computer, must sign in as a device.</source>
        <translation>节点以及其他电脑上的客户端必须以设备身份登录。</translation>
    </message>
    <message>
        <source>Too many wrong tokens came from this address. Try again in a minute.</source>
        <translation>此地址发来的错误令牌过多。请一分钟后重试。</translation>
    </message>
    <message>
        <source>The token is wrong. Use gateway.auth.token of the config or, if it has none, the file gateway.token in the state folder.</source>
        <translation>令牌错误。请使用配置中的 gateway.auth.token；若未设置，则使用状态文件夹中的 gateway.token 文件。</translation>
    </message>
    <message>
        <source>This device waits to be paired. On the gateway&apos;s computer, run: wheelhouse devices approve %1</source>
        <translation>此设备正在等待配对。请在网关所在的电脑上运行：wheelhouse devices approve %1</translation>
    </message>
    <message>
        <source>Cannot make a socket in %1: %2. Free some space there, or set WHEELHOUSE_STATE_DIR to a folder on a local disk.</source>
        <translation>无法在 %1 中创建套接字：%2。请腾出空间，或把 WHEELHOUSE_STATE_DIR 设为本地磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>There is no dry run. The method policy.check tells what would be decided.</source>
        <translation>不支持试运行。方法 policy.check 可以告诉你判定结果。</translation>
    </message>
    <message>
        <source>Use %1 here.</source>
        <translation>这里请使用 %1。</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>此地址没有内容。</translation>
    </message>
    <message>
        <source>The gateway needs a certificate in %1 and its key in %2, both as PEM and without a passphrase.</source>
        <translation>网关需要 %1 中的证书和 %2 中的私钥，均为 PEM 格式且无口令。</translation>
    </message>
    <message>
        <source>The gateway cannot make a certificate. Install openssl, or set gateway.tls.certPath and gateway.tls.keyPath.</source>
        <translation>网关无法生成证书。请安装 openssl，或设置 gateway.tls.certPath 和 gateway.tls.keyPath。</translation>
    </message>
    <message>
        <source>Set gateway.customBindHost to an IP address of this computer.</source>
        <translation>请把 gateway.customBindHost 设为这台电脑的 IP 地址。</translation>
    </message>
    <message>
        <source>This computer has no tailnet address. Start Tailscale, or change gateway.bind.</source>
        <translation>这台电脑没有 tailnet 地址。请启动 Tailscale，或更改 gateway.bind。</translation>
    </message>
    <message>
        <source>Cannot use the state folder %1: %2. Make it writable, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>无法使用状态文件夹 %1：%2。请使它可写，或设置 WHEELHOUSE_STATE_DIR。</translation>
    </message>
    <message>
        <source>The gateway cannot use port %1: %2. Stop the program that has it, or set gateway.port to another.</source>
        <translation>网关无法使用端口 %1：%2。请停止占用它的程序，或把 gateway.port 设为其他端口。</translation>
    </message>
    <message>
        <source>Too many clients are connected. Close one, and try again.</source>
        <translation>连接的客户端过多。请关闭一个后重试。</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>A search has at most %1 characters. Use fewer words.</source>
        <translation>搜索内容最多 %1 个字符。请少用几个词。</translation>
    </message>
    <message>
        <source>The headers are longer than %L1 bytes.</source>
        <translation>请求头超过 %L1 字节。</translation>
    </message>
    <message>
        <source>This is not a valid HTTP request.</source>
        <translation>这不是有效的 HTTP 请求。</translation>
    </message>
    <message>
        <source>The body is longer than %L1 bytes.</source>
        <translation>请求体超过 %L1 字节。</translation>
    </message>
    <message>
        <source>This server does not go by that name. Use its IP address.</source>
        <translation>此服务器不使用该名称。请使用它的 IP 地址。</translation>
    </message>
    <message>
        <source>Pages of other sites may not use this server.</source>
        <translation>其他网站的页面不能使用此服务器。</translation>
    </message>
    <message>
        <source>The download was stopped. Start it again to go on from there.</source>
        <translation>下载已停止。重新开始即可续传。</translation>
    </message>
    <message>
        <source>%1 has no such file, or gives it only to those who sign in. Check the name, or download it yourself and add the file.</source>
        <translation>%1 上没有此文件，或只向已登录的用户提供。请检查名称，或自行下载后添加文件。</translation>
    </message>
    <message>
        <source>The download from %1 broke off (%2). Start it again to go on from there.</source>
        <translation>来自 %1 的下载中断了（%2）。重新开始即可续传。</translation>
    </message>
    <message>
        <source>%1 names no checksum for this file, so it was not downloaded. Check the name and localModels.hub.</source>
        <translation>%1 没有提供此文件的校验和，因此未下载。请检查名称和 localModels.hub。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The download did not have its checksum, so it was deleted. Download it again.</source>
        <translation>下载内容与校验和不符，已被删除。请重新下载。</translation>
    </message>
    <message>
        <source>The model needs %1 more in %2. Make room there.</source>
        <translation>模型还需要 %2 中的 %1 空间。请腾出空间。</translation>
    </message>
    <message>
        <source>There is no file to read at %1. Check the path.</source>
        <translation>%1 处没有可读取的文件。请检查路径。</translation>
    </message>
    <message>
        <source>%1 is not a model in the GGUF format. Choose a .gguf file.</source>
        <translation>%1 不是 GGUF 格式的模型。请选择 .gguf 文件。</translation>
    </message>
    <message>
        <source>The request was stopped before the model had loaded.</source>
        <translation>请求在模型加载完成前被停止。</translation>
    </message>
    <message>
        <source>There is no program at %1. Correct localModels.server.</source>
        <translation>%1 处没有程序。请修正 localModels.server。</translation>
    </message>
    <message>
        <source>Local models need llama-server, a part of llama.cpp. Install your distribution’s llama.cpp package, or run “brew install llama.cpp” or “conda install -c conda-forge llama.cpp”. If it is not on the PATH, set localModels.server.</source>
        <translation>本地模型需要 llama.cpp 中的 llama-server。请安装发行版的 llama.cpp 软件包，或运行“brew install llama.cpp”或“conda install -c conda-forge llama.cpp”。如果它不在 PATH 中，请设置 localModels.server。</translation>
    </message>
    <message>
        <source>There is no local model named %1. Download or add it in the model set-up.</source>
        <translation>没有名为 %1 的本地模型。请在模型设置中下载或添加。</translation>
    </message>
    <message>
        <source>The local model is still loading after %1 s. Try again, or choose a smaller one.</source>
        <translation>%1 秒后本地模型仍在加载。请重试，或选择更小的模型。</translation>
    </message>
    <message>
        <source>llama-server ended before it had loaded %1. The model may be damaged, too large for this computer, or newer than llama.cpp. It last said: “%2”</source>
        <translation>llama-server 在加载完 %1 之前退出了。模型可能已损坏、对这台电脑过大，或比 llama.cpp 更新。它最后的输出：“%2”</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>The device, or the program for it, is missing.</source>
        <translation>缺少设备或相应的程序。</translation>
    </message>
    <message>
        <source>xdg-open did not start.</source>
        <translation>xdg-open 未能启动。</translation>
    </message>
    <message>
        <source>only reads, inside the workspace</source>
        <translation>只在工作区内读取</translation>
    </message>
    <message>
        <source>harmless apart from its redirection</source>
        <translation>除重定向外无害</translation>
    </message>
    <message>
        <source>only reads</source>
        <translation>只读取</translation>
    </message>
    <message>
        <source>could turn out to match rule &quot;%1&quot;</source>
        <translation>可能会匹配规则“%1”</translation>
    </message>
    <message>
        <source>denied by rule &quot;%1&quot;</source>
        <translation>被规则“%1”拒绝</translation>
    </message>
    <message>
        <source>rule &quot;%1&quot; says to ask</source>
        <translation>规则“%1”要求询问</translation>
    </message>
    <message>
        <source>the program is known only at run time</source>
        <translation>程序要到运行时才能确定</translation>
    </message>
    <message>
        <source>can change what later commands mean</source>
        <translation>可能改变后续命令的含义</translation>
    </message>
    <message>
        <source>has words that are known only at run time</source>
        <translation>有些词要到运行时才能确定</translation>
    </message>
    <message>
        <source>allowed by rule &quot;%1&quot;</source>
        <translation>由规则“%1”允许</translation>
    </message>
    <message>
        <source>you always allow &quot;%1&quot;</source>
        <translation>你始终允许“%1”</translation>
    </message>
    <message>
        <source>runs code from its input</source>
        <translation>会运行来自输入的代码</translation>
    </message>
    <message>
        <source>what it runs has changed since you allowed it</source>
        <translation>它运行的内容在你允许之后有变动</translation>
    </message>
    <message>
        <source>reads %1, outside the workspace</source>
        <translation>读取工作区之外的 %1</translation>
    </message>
    <message>
        <source>the file &quot;%1&quot; would be read as an option</source>
        <translation>文件“%1”会被当作选项</translation>
    </message>
    <message>
        <source>names more files than can be checked</source>
        <translation>涉及的文件多得无法检查</translation>
    </message>
    <message>
        <source>no rule</source>
        <translation>没有规则</translation>
    </message>
    <message>
        <source>sets a variable</source>
        <translation>设置变量</translation>
    </message>
    <message>
        <source>%1 has the rule &quot;%2&quot;, which is not one command of fixed words. Write a rule for each command, without variables or redirections.</source>
        <translation>%1 中的规则“%2”不是由固定词组成的一条命令。请为每条命令单独写规则，不要使用变量或重定向。</translation>
    </message>
    <message>
        <source>%1 has the rule &quot;%2&quot;, which matches no command. Did you mean &quot;%3 *&quot;?</source>
        <translation>%1 中的规则“%2”不匹配任何命令。你是指“%3 *”吗？</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>runs nothing</source>
        <translation>不运行任何内容</translation>
    </message>
    <message>
        <source>uses bash syntax, which sh may read differently</source>
        <translation>使用了 bash 语法，sh 可能有不同的理解</translation>
    </message>
    <message>
        <source>defines a function, which can replace any command</source>
        <translation>定义了函数，可以替换任何命令</translation>
    </message>
    <message>
        <source>the line changes folder too often to follow</source>
        <translation>此行切换文件夹过于频繁，无法追踪</translation>
    </message>
    <message>
        <source>depends on values that are known only at run time</source>
        <translation>依赖运行时才能确定的值</translation>
    </message>
    <message>
        <source>runs a command that no rule allows</source>
        <translation>运行没有规则允许的命令</translation>
    </message>
    <message>
        <source>runs commands that cannot be seen beforehand</source>
        <translation>运行无法事先看到的命令</translation>
    </message>
    <message>
        <source>the folder is known only at run time</source>
        <translation>文件夹要到运行时才能确定</translation>
    </message>
    <message>
        <source>the file is known only at run time</source>
        <translation>文件要到运行时才能确定</translation>
    </message>
    <message>
        <source>writes a file</source>
        <translation>写入文件</translation>
    </message>
    <message>
        <source>opens a connection</source>
        <translation>建立连接</translation>
    </message>
    <message>
        <source>uses the network</source>
        <translation>使用网络</translation>
    </message>
    <message>
        <source>holds invisible characters</source>
        <translation>含有不可见字符</translation>
    </message>
    <message>
        <source>longer than the limit of %L1 characters; put it in a script file</source>
        <translation>超过 %L1 个字符的上限；请放进脚本文件</translation>
    </message>
    <message>
        <source>inside the workspace</source>
        <translation>在工作区内</translation>
    </message>
    <message>
        <source>the agent&apos;s own saved output</source>
        <translation>智能体自己保存的输出</translation>
    </message>
    <message>
        <source>redirects output to a file</source>
        <translation>把输出重定向到文件</translation>
    </message>
    <message>
        <source>reaches Wheelhouse&apos;s own settings or data</source>
        <translation>涉及 Wheelhouse 自己的设置或数据</translation>
    </message>
    <message>
        <source>can expose keys or change permissions</source>
        <translation>可能泄露密钥或更改权限</translation>
    </message>
    <message>
        <source>code or instructions get picked up from here</source>
        <translation>这里的代码或指令会被加载</translation>
    </message>
    <message>
        <source>can change what runs later</source>
        <translation>可能改变以后运行的内容</translation>
    </message>
    <message>
        <source>you always allow %1</source>
        <translation>你始终允许 %1</translation>
    </message>
    <message>
        <source>outside the workspace</source>
        <translation>在工作区之外</translation>
    </message>
    <message>
        <source>elevated mode is off</source>
        <translation>提权模式已关闭</translation>
    </message>
    <message>
        <source>the call itself sets security to &quot;deny&quot;</source>
        <translation>调用本身把 security 设为“deny”</translation>
    </message>
    <message>
        <source>running outside the sandbox always asks</source>
        <translation>在沙箱之外运行始终需要询问</translation>
    </message>
    <message>
        <source>can reach all that you can</source>
        <translation>你能访问的它都能访问</translation>
    </message>
    <message>
        <source>exec security is set to &quot;deny&quot;</source>
        <translation>exec 的 security 设为“deny”</translation>
    </message>
    <message>
        <source>typing into a running program always asks</source>
        <translation>向运行中的程序输入始终需要询问</translation>
    </message>
    <message>
        <source>the program may run what it is given</source>
        <translation>该程序可能会运行收到的内容</translation>
    </message>
    <message>
        <source>goes to the plugin %1</source>
        <translation>交给插件 %1</translation>
    </message>
    <message>
        <source>a plugin runs outside the sandbox, which always asks</source>
        <translation>插件在沙箱之外运行，始终需要询问</translation>
    </message>
    <message>
        <source>this always asks</source>
        <translation>此操作始终需要询问</translation>
    </message>
    <message>
        <source>allowed by default</source>
        <translation>默认允许</translation>
    </message>
    <message>
        <source>you allowed %1</source>
        <translation>你已允许 %1</translation>
    </message>
    <message>
        <source>not yet allowed for %1</source>
        <translation>尚未对 %1 允许</translation>
    </message>
    <message>
        <source>%1, and exec is set never to ask</source>
        <translation>%1，且 exec 设为从不询问</translation>
    </message>
    <message>
        <source>exec is set to ask every time</source>
        <translation>exec 设为每次都询问</translation>
    </message>
    <message>
        <source>exec security is set to &quot;full&quot;</source>
        <translation>exec 的 security 设为“full”</translation>
    </message>
    <message>
        <source>%1 Until that is fixed, nothing runs unasked.</source>
        <translation>%1 修复之前，所有操作都会先询问。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes it write a file</source>
        <translation>“%1”会使它写入文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes it delete files</source>
        <translation>“%1”会使它删除文件</translation>
    </message>
    <message>
        <source>deletes files</source>
        <translation>删除文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can make it run another program</source>
        <translation>“%1”可能使它运行其他程序</translation>
    </message>
    <message>
        <source>runs another program</source>
        <translation>运行其他程序</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes where it takes its instructions from</source>
        <translation>“%1”会改变它的指令来源</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes a variable or setting</source>
        <translation>“%1”会更改变量或设置</translation>
    </message>
    <message>
        <source>can overwrite files</source>
        <translation>可能覆盖文件</translation>
    </message>
    <message>
        <source>creates files</source>
        <translation>创建文件</translation>
    </message>
    <message>
        <source>changes who may use files</source>
        <translation>更改谁可以使用文件</translation>
    </message>
    <message>
        <source>can discard uncommitted work</source>
        <translation>可能丢弃未提交的工作</translation>
    </message>
    <message>
        <source>changes the repository&apos;s history</source>
        <translation>更改仓库的历史</translation>
    </message>
    <message>
        <source>publishes to a server</source>
        <translation>发布到服务器</translation>
    </message>
    <message>
        <source>runs with another user&apos;s rights</source>
        <translation>以其他用户的权限运行</translation>
    </message>
    <message>
        <source>stops programs</source>
        <translation>停止程序</translation>
    </message>
    <message>
        <source>downloads code and may run it</source>
        <translation>下载代码并可能运行它</translation>
    </message>
    <message>
        <source>runs a script from package.json</source>
        <translation>运行 package.json 中的脚本</translation>
    </message>
    <message>
        <source>runs the project&apos;s own code</source>
        <translation>运行项目自己的代码</translation>
    </message>
    <message>
        <source>controls containers, which can reach the whole machine</source>
        <translation>控制容器，而容器可以访问整台机器</translation>
    </message>
    <message>
        <source>changes the system</source>
        <translation>更改系统</translation>
    </message>
    <message>
        <source>can show keys from the environment</source>
        <translation>可能显示环境变量中的密钥</translation>
    </message>
    <message>
        <source>controls Wheelhouse itself</source>
        <translation>控制 Wheelhouse 本身</translation>
    </message>
    <message>
        <source>runs code that can do anything you can</source>
        <translation>运行代码，你能做的它都能做</translation>
    </message>
    <message>
        <source>runs a program from this folder</source>
        <translation>运行此文件夹中的程序</translation>
    </message>
    <message>
        <source>has more &quot;%1&quot; than the limit of %L2; put it in a script file</source>
        <translation>“%1”的数量超过 %L2 的上限；请放进脚本文件</translation>
    </message>
    <message>
        <source>too tangled to check; put it in a script file</source>
        <translation>过于复杂，无法检查；请放进脚本文件</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 levels; put it in a script file</source>
        <translation>嵌套超过 %1 层的上限；请放进脚本文件</translation>
    </message>
    <message>
        <source>denied by %1</source>
        <translation>被 %1 拒绝</translation>
    </message>
    <message>
        <source>allowed by %1</source>
        <translation>由 %1 允许</translation>
    </message>
    <message>
        <source>%1 says to ask</source>
        <translation>%1 要求询问</translation>
    </message>
    <message>
        <source>not among the tools that %1 allows</source>
        <translation>不在 %1 允许的工具之列</translation>
    </message>
    <message>
        <source>off until browser.enabled is true</source>
        <translation>browser.enabled 为 true 之前保持关闭</translation>
    </message>
    <message>
        <source>off until permissions.tools names it</source>
        <translation>permissions.tools 写明之前保持关闭</translation>
    </message>
    <message>
        <source>optional, so off until permissions.tools names it</source>
        <translation>可选工具，permissions.tools 写明之前保持关闭</translation>
    </message>
    <message>
        <source>no rule in permissions.tools</source>
        <translation>permissions.tools 中没有规则</translation>
    </message>
    <message>
        <source>not in the profile &quot;%1&quot;</source>
        <translation>不在方案“%1”中</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not a tool.</source>
        <translation>%1 中的“%2”不是工具。</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1. Is the disk full?</source>
        <translation>无法在 %1 中创建文件夹。磁盘是否已满？</translation>
    </message>
    <message>
        <source>It was stopped after %1 seconds, so the real run may do more.</source>
        <translation>它在 %1 秒后被停止，实际运行时可能做得更多。</translation>
    </message>
    <message>
        <source>It tried to use the network, which a preview does not have.</source>
        <translation>它尝试使用网络，而预览没有网络。</translation>
    </message>
    <message>
        <source>It failed with exit code %1, perhaps for want of something outside the workspace.</source>
        <translation>它以退出码 %1 失败，可能是缺少工作区之外的内容。</translation>
    </message>
    <message>
        <source>This bubblewrap cannot make overlays. Update the package bubblewrap to version 0.11 or later.</source>
        <translation>此版本的 bubblewrap 无法创建叠加层。请把 bubblewrap 软件包更新到 0.11 或更高版本。</translation>
    </message>
    <message>
        <source>Bubblewrap could not lay an overlay over the workspace (%1).</source>
        <translation>Bubblewrap 无法在工作区上创建叠加层（%1）。</translation>
    </message>
    <message>
        <source>It runs in %1, which is not a folder of the workspace.</source>
        <translation>它在 %1 中运行，而那不是工作区的文件夹。</translation>
    </message>
    <message>
        <source>Wheelhouse does not speak the API “%1”. Set models.providers.%2.api to openai-completions, openai-responses, anthropic-messages or google-generative-ai.</source>
        <translation>Wheelhouse 不支持 API“%1”。请把 models.providers.%2.api 设为 openai-completions、openai-responses、anthropic-messages 或 google-generative-ai。</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter one in the model set-up, or set %2.</source>
        <translation>%1 需要 API 密钥。请在模型设置中输入，或设置 %2。</translation>
    </message>
    <message>
        <source>The API key for %1 holds a line break or another character that no key has. Copy and enter it again.</source>
        <translation>%1 的 API 密钥含有换行符或其他不应出现的字符。请重新复制并输入。</translation>
    </message>
    <message>
        <source>The header “%1” holds a character that HTTP does not allow. Correct it in models.providers.%2.headers.</source>
        <translation>请求头“%1”含有 HTTP 不允许的字符。请在 models.providers.%2.headers 中修正。</translation>
    </message>
    <message>
        <source>The provider “%1” has no address. Enter one in the model set-up, or set models.providers.%1.baseUrl.</source>
        <translation>提供商“%1”没有地址。请在模型设置中输入，或设置 models.providers.%1.baseUrl。</translation>
    </message>
    <message>
        <source>The address of %1 is not a web address. Enter one such as http://127.0.0.1:8080/v1.</source>
        <translation>%1 的地址不是网址。请输入 http://127.0.0.1:8080/v1 这样的地址。</translation>
    </message>
    <message>
        <source>%1 redirects to another address, and your key and messages go only to the one that you set. If you trust the new address, enter it in the model set-up.</source>
        <translation>%1 重定向到了另一个地址，而你的密钥和消息只会发往你设置的地址。如果信任新地址，请在模型设置中输入它。</translation>
    </message>
    <message>
        <source>The content filter of %1 stopped the reply. Reword the request, or choose another model.</source>
        <translation>%1 的内容过滤器中止了回复。请换种说法，或选择其他模型。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost before the reply was complete. Try again.</source>
        <translation>回复完成之前与 %1 的连接断开了。请重试。</translation>
    </message>
    <message>
        <source>%1 sent far more than one reply can hold, so it was cut off. Try again, or choose another model.</source>
        <translation>%1 发来的内容远超一次回复的容量，已被截断。请重试，或选择其他模型。</translation>
    </message>
    <message>
        <source>%1 sent something other than a model server&apos;s answer. Check that this is the address of the API, and that no sign-in page or proxy stands in between.</source>
        <translation>%1 发来的不是模型服务器的应答。请确认这是 API 的地址，且中间没有登录页面或代理。</translation>
    </message>
    <message>
        <source>The request to %1 was stopped.</source>
        <translation>发往 %1 的请求已停止。</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 s. Check that it is working and try again. For a slow model, raise models.providers.%3.timeoutSeconds.</source>
        <translation>%1 在 %2 秒内没有发来任何内容。请确认它正常工作后重试。模型较慢时，请提高 models.providers.%3.timeoutSeconds。</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Start the server for %2, or correct its address.</source>
        <translation>%1 没有响应。请启动 %2 的服务器，或修正它的地址。</translation>
    </message>
    <message>
        <source>The host %1 was not found. Check your connection and the address of %2.</source>
        <translation>找不到主机 %1。请检查网络连接和 %2 的地址。</translation>
    </message>
    <message>
        <source>The proxy did not pass on the request to %1 (%2). Check https_proxy and your system&apos;s proxy settings.</source>
        <translation>代理没有把请求转发给 %1（%2）。请检查 https_proxy 和系统的代理设置。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made (%2). Check its certificate, or use http:// if the server has none.</source>
        <translation>无法与 %1 建立安全连接（%2）。请检查它的证书；服务器没有证书则使用 http://。</translation>
    </message>
    <message>
        <source>%1 gave no answer (%2). Check your connection and the address, then try again.</source>
        <translation>%1 没有响应（%2）。请检查网络连接和地址，然后重试。</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter one in the model set-up.</source>
        <translation>%1 需要 API 密钥。请在模型设置中输入。</translation>
    </message>
    <message>
        <source>%1 refused the API key. Enter a valid one in the model set-up.</source>
        <translation>%1 拒绝了 API 密钥。请在模型设置中输入有效的密钥。</translation>
    </message>
    <message>
        <source>Your account with %1 has run out of credit. Add some, or choose another provider.</source>
        <translation>你在 %1 的账户余额不足。请充值，或选择其他提供商。</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Try again in %2 s.</source>
        <translation>%1 正在限制你的请求。请在 %2 秒后重试。</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Wait a moment and try again.</source>
        <translation>%1 正在限制你的请求。请稍等后重试。</translation>
    </message>
    <message>
        <source>The conversation is too long for %1. Start a new session, or use a model with a larger context.</source>
        <translation>对话对 %1 来说过长。请开始新会话，或使用上下文更大的模型。</translation>
    </message>
    <message>
        <source>%1 cannot call tools on %2. Choose a model that can, or turn on tool calling in the server.</source>
        <translation>%1 在 %2 上无法调用工具。请选择支持工具的模型，或在服务器中开启工具调用。</translation>
    </message>
    <message>
        <source>%1 has no model named %2. Choose another in the model set-up.</source>
        <translation>%1 没有名为 %2 的模型。请在模型设置中另选。</translation>
    </message>
    <message>
        <source>%1 denied access. Check that your API key may use this model.</source>
        <translation>%1 拒绝访问。请确认你的 API 密钥可以使用此模型。</translation>
    </message>
    <message>
        <source>%1 answered “not found”. Check the model&apos;s name and the address, which usually ends in /v1.</source>
        <translation>%1 返回“未找到”。请检查模型名称和地址，地址通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2). Try another model or a new session.</source>
        <translation>%1 拒绝了请求（HTTP %2）。请换一个模型或开始新会话。</translation>
    </message>
    <message>
        <source>%1 is failing or overloaded (HTTP %2). Try again in a moment.</source>
        <translation>%1 出现故障或过载（HTTP %2）。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 failed during the reply. Try again in a moment.</source>
        <translation>%1 在回复过程中出错。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 The server said: “%2”</source>
        <translation>%1 服务器的说明：“%2”</translation>
    </message>
    <message>
        <source>No model has been chosen. Choose one in the model set-up.</source>
        <translation>尚未选择模型。请在模型设置中选择。</translation>
    </message>
    <message>
        <source>“%1” does not name a provider and a model. Write it as provider/model, or choose one in the model set-up.</source>
        <translation>“%1”没有指明提供商和模型。请写成 provider/model，或在模型设置中选择。</translation>
    </message>
    <message>
        <source>Watch an agent edit a file</source>
        <translation>看智能体编辑文件</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Open Wheelhouse</source>
        <translation>打开 Wheelhouse</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>## Welcome to Wheelhouse

**This tour is a fixed script, not an AI model**, and it uses no network. The tools that it calls are the real ones, at work in a scratch folder.

Inside its own folder an agent works without asking. First I will write a file.</source>
        <translation>## 欢迎使用 Wheelhouse

**此演示是固定脚本，不是 AI 模型**，也不使用网络。它调用的工具是真实的，在临时文件夹中工作。

在自己的文件夹里，智能体无需询问即可工作。我先写一个文件。</translation>
    </message>
    <message>
        <source>Each call gets a card here and a line in **Logs**. Now a look at the folder.</source>
        <translation>每次调用都会在这里生成一张卡片，并在**日志**中记一行。现在看看文件夹。</translation>
    </message>
    <message>
        <source>An edit shows as a diff, so you see exactly what changed.</source>
        <translation>修改以差异形式显示，你可以清楚地看到改了什么。</translation>
    </message>
    <message>
        <source>A command that could do harm waits for you. This one only counts lines and names your system, but I will ask anyway so that you can try it. **Allow it or deny it**: the tour goes on either way.</source>
        <translation>可能造成危害的命令会等你决定。这条命令只是统计行数并显示系统名称，但我还是会询问，好让你试一试。**请允许或拒绝**，演示都会继续。</translation>
    </message>
    <message>
        <source>The command **did not go through**, and its card says why. When you deny a command it never starts, and the agent is told so.</source>
        <translation>命令**没有执行**，卡片上说明了原因。你拒绝的命令不会启动，智能体也会得知。</translation>
    </message>
    <message>
        <source>You **allowed** it, so exactly that line ran. Its output is on the card.</source>
        <translation>你**允许**了它，所以运行的正是那一行。输出在卡片上。</translation>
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
        <translation>### 智能体可以做什么

| 操作 | 默认 |
|---|---|
| 读写它文件夹中的文件 | 直接运行 |
| 在那里运行只读命令，如 `ls` | 直接运行 |
| 其他任何命令 | 先询问你 |
| 它文件夹之外的文件 | 先询问你 |

在终端中也能使用同样的智能体：</translation>
    </message>
    <message>
        <source>What is in this folder?</source>
        <translation>这个文件夹里有什么？</translation>
    </message>
    <message>
        <source>That is the end of the script. To talk to a real agent, **set up a model**.</source>
        <translation>脚本到此结束。要与真正的智能体交谈，请**设置模型**。</translation>
    </message>
    <message>
        <source>This tour is a fixed script, so I cannot read or answer your message. **Set up a model** and start a new session to talk to a real agent.</source>
        <translation>此演示是固定脚本，我无法阅读或回答你的消息。请**设置模型**并开始新会话，与真正的智能体交谈。</translation>
    </message>
    <message>
        <source>That call did not go through, and its card says why. The script needs it, so the tour ends here. To talk to a real agent, **set up a model**.</source>
        <translation>那次调用没有执行，卡片上说明了原因。脚本离不开它，所以演示到此结束。要与真正的智能体交谈，请**设置模型**。</translation>
    </message>
    <message>
        <source>Set sandbox.%1, or remove sandbox.backend to use bubblewrap.</source>
        <translation>请设置 sandbox.%1，或移除 sandbox.backend 以使用 bubblewrap。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for sandbox.%2.</source>
        <translation>“%1”不是 sandbox.%2 的有效值。</translation>
    </message>
    <message>
        <source>in a %1 container</source>
        <translation>在 %1 容器中</translation>
    </message>
    <message>
        <source>in a %1 container on %2</source>
        <translation>在 %2 上的 %1 容器中</translation>
    </message>
    <message>
        <source>on %1 over SSH</source>
        <translation>通过 SSH 在 %1 上</translation>
    </message>
    <message>
        <source>in the Kubernetes pod %1</source>
        <translation>在 Kubernetes pod %1 中</translation>
    </message>
    <message>
        <source>in the sandbox</source>
        <translation>在沙箱中</translation>
    </message>
    <message>
        <source>The sandbox cannot run on &quot;%1&quot;. Set sandbox.backend to bubblewrap, docker, podman, ssh or kubernetes.</source>
        <translation>沙箱无法在“%1”上运行。请把 sandbox.backend 设为 bubblewrap、docker、podman、ssh 或 kubernetes。</translation>
    </message>
    <message>
        <source>The sandbox cannot make %1 writable, because it holds %2. Work in another folder, or set sandbox.workspaceAccess to ro or none.</source>
        <translation>沙箱不能让 %1 可写，因为其中含有 %2。请在其他文件夹中工作，或把 sandbox.workspaceAccess 设为 ro 或 none。</translation>
    </message>
    <message>
        <source>Bubblewrap is not installed. Install the package bubblewrap.</source>
        <translation>未安装 Bubblewrap。请安装 bubblewrap 软件包。</translation>
    </message>
    <message>
        <source>Bubblewrap does not work here (%1). It needs the system to allow user namespaces.</source>
        <translation>Bubblewrap 在这里无法工作（%1）。它需要系统允许用户命名空间。</translation>
    </message>
    <message>
        <source>Cannot create a file in %1. Is the disk full?</source>
        <translation>无法在 %1 中创建文件。磁盘是否已满？</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>它超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This file is no longer kept.</source>
        <translation>此文件已不再保留。</translation>
    </message>
    <message>
        <source>The database was written by a newer Wheelhouse, and was left as it is. Upgrade Wheelhouse to open it.</source>
        <translation>数据库由更新版本的 Wheelhouse 写入，未作改动。请升级 Wheelhouse 以打开它。</translation>
    </message>
    <message>
        <source>Cannot set files aside in %1: %2. Check its free space and permissions.</source>
        <translation>无法把文件留存到 %1：%2。请检查可用空间和权限。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space, then try again.</source>
        <translation>%1 所在的磁盘已满。请腾出空间后重试。</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Quit Wheelhouse, then run `wheelhouse backup restore FOLDER`, or `wheelhouse backup set-aside` to start afresh.</source>
        <translation>数据库 %1 已损坏，未作改动。请退出 Wheelhouse，然后运行 `wheelhouse backup restore FOLDER`，或用 `wheelhouse backup set-aside` 重新开始。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Check the disk&apos;s free space and the file&apos;s permissions.</source>
        <translation>无法使用 %1：%2。请检查磁盘可用空间和文件权限。</translation>
    </message>
    <message>
        <source>The rest is left out.</source>
        <translation>其余部分已略去。</translation>
    </message>
    <message>
        <source>There is no process %1. It may have been removed.</source>
        <translation>没有进程 %1。它可能已被移除。</translation>
    </message>
    <message>
        <source>It is not a whole JSON object.</source>
        <translation>它不是完整的 JSON 对象。</translation>
    </message>
    <message>
        <source>It has no type.</source>
        <translation>它没有类型。</translation>
    </message>
    <message>
        <source>It is not a message of a user, a model or a tool.</source>
        <translation>它不是用户、模型或工具的消息。</translation>
    </message>
    <message>
        <source>It is the result of a call that is missing.</source>
        <translation>它是某次调用的结果，但缺少该调用。</translation>
    </message>
    <message>
        <source>**%1 failed:**</source>
        <translation>**%1 失败：**</translation>
    </message>
    <message>
        <source>**%1 gave:**</source>
        <translation>**%1 返回：**</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>图片：%1</translation>
    </message>
    <message>
        <source>**Called %1:**</source>
        <translation>**调用 %1：**</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>That turn has nothing to redo in %1.</source>
        <translation>该轮在 %1 中没有可重做的内容。</translation>
    </message>
    <message>
        <source>That turn has nothing to undo in %1.</source>
        <translation>该轮在 %1 中没有可撤销的内容。</translation>
    </message>
    <message>
        <source>left, since it cannot be copied</source>
        <translation>无法复制，保持不变</translation>
    </message>
    <message>
        <source>no copy was kept</source>
        <translation>未保留副本</translation>
    </message>
    <message>
        <source>may hold edits from elsewhere</source>
        <translation>可能含有来自别处的修改</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>此后已更改</translation>
    </message>
    <message>
        <source>deleted since</source>
        <translation>此后已删除</translation>
    </message>
    <message>
        <source>A folder with other files in it is in the way</source>
        <translation>该位置被含有其他文件的文件夹占用</translation>
    </message>
    <message>
        <source>%1/ (a folder that it skips)</source>
        <translation>%1/（被跳过的文件夹）</translation>
    </message>
    <message>
        <source>%1 (larger than %2 MB)</source>
        <translation>%1（超过 %2 MB）</translation>
    </message>
    <message>
        <source>%1 (cannot be copied)</source>
        <translation>%1（无法复制）</translation>
    </message>
    <message>
        <source>commands here, since %1</source>
        <translation>这里的命令，因为%1</translation>
    </message>
    <message>
        <source>%1 (outside the workspace)</source>
        <translation>%1（在工作区之外）</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message>
        <source>An agent is changing that folder right now. Wait for it, or stop it.</source>
        <translation>有智能体正在更改该文件夹。请等待，或停止它。</translation>
    </message>
    <message>
        <source>The undo history was damaged, and is now in %1. Earlier turns cannot be undone; new ones can. Try again.</source>
        <translation>撤销历史已损坏，现已移到 %1。之前的轮次无法撤销，新的可以。请重试。</translation>
    </message>
    <message>
        <source>the workspace holds your whole home folder</source>
        <translation>工作区包含你的整个主文件夹</translation>
    </message>
    <message>
        <source>the workspace is Wheelhouse&apos;s state folder</source>
        <translation>工作区是 Wheelhouse 的状态文件夹</translation>
    </message>
    <message>
        <source>No changes are on record for that turn. It may be too old.</source>
        <translation>没有该轮的更改记录。它可能太久远了。</translation>
    </message>
    <message>
        <source>There is nothing to redo in %1.</source>
        <translation>%1 中没有可重做的内容。</translation>
    </message>
    <message>
        <source>There is nothing to undo in %1.</source>
        <translation>%1 中没有可撤销的内容。</translation>
    </message>
    <message>
        <source>Its copy is gone.</source>
        <translation>它的副本已不存在。</translation>
    </message>
    <message>
        <source>the workspace has more than %L1 files (undo.maxFiles)</source>
        <translation>工作区的文件超过 %L1 个（undo.maxFiles）</translation>
    </message>
    <message>
        <source>the workspace holds more than %L1 MB (half of undo.maxStoreMb)</source>
        <translation>工作区的内容超过 %L1 MB（undo.maxStoreMb 的一半）</translation>
    </message>
    <message>
        <source>%L1 tokens</source>
        <translation>%L1 个 token</translation>
    </message>
    <message>
        <source>%1 of %2 this month</source>
        <translation>本月 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>今天 %1 / %2</translation>
    </message>
    <message>
        <source>%1 has spent its budget, and was not allowed more. Raise the budget in the Usage panel, or retry to be asked again.</source>
        <translation>%1 的预算已用完，且未获准继续。请在“用量”面板中提高预算，或重试以再次询问。</translation>
    </message>
    <message>
        <source>Used %1</source>
        <translation>已用：%1</translation>
    </message>
    <message>
        <source>budget.%1 is spent; a yes allows another %2</source>
        <translation>budget.%1 已用完；允许后可再使用 %2</translation>
    </message>
    <message>
        <source>go on past its budget</source>
        <translation>超出预算继续</translation>
    </message>
    <message>
        <source>The address is longer than %1 characters.</source>
        <translation>地址超过 %1 个字符。</translation>
    </message>
    <message>
        <source>That is not a web address. Give one that starts with https:// or http://.</source>
        <translation>这不是网址。请给出以 https:// 或 http:// 开头的地址。</translation>
    </message>
    <message>
        <source>The address holds a user name or password. Give it without them.</source>
        <translation>地址中含有用户名或密码。请去掉它们。</translation>
    </message>
    <message>
        <source>Web search is not set up. For Brave, set BRAVE_API_KEY or tools.web.search.apiKey. For SearXNG, set tools.web.search.baseUrl.</source>
        <translation>尚未设置网络搜索。使用 Brave 请设置 BRAVE_API_KEY 或 tools.web.search.apiKey；使用 SearXNG 请设置 tools.web.search.baseUrl。</translation>
    </message>
    <message>
        <source>Wheelhouse cannot search with &quot;%1&quot;. Set tools.web.search.provider to brave or searxng.</source>
        <translation>Wheelhouse 无法使用“%1”搜索。请把 tools.web.search.provider 设为 brave 或 searxng。</translation>
    </message>
    <message>
        <source>Set tools.web.search.baseUrl to the search service&apos;s address, starting with https:// or http://.</source>
        <translation>请把 tools.web.search.baseUrl 设为搜索服务的地址，以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>where needs a comparison in one word, such as: where &apos;size&gt;=10&apos;</source>
        <translation>where 需要写成一个词的比较式，例如：where &apos;size&gt;=10&apos;</translation>
    </message>
    <message>
        <source>pick needs fields, such as: pick id,title</source>
        <translation>pick 需要字段，例如：pick id,title</translation>
    </message>
    <message>
        <source>map takes --wrap or --unwrap, not both.</source>
        <translation>map 只能使用 --wrap 和 --unwrap 之一。</translation>
    </message>
    <message>
        <source>head --n takes a number that is not negative.</source>
        <translation>head --n 需要非负数。</translation>
    </message>
    <message>
        <source>groupBy needs --key.</source>
        <translation>groupBy 需要 --key。</translation>
    </message>
    <message>
        <source>template needs --text or --file.</source>
        <translation>template 需要 --text 或 --file。</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>它的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>At byte %1: %2</source>
        <translation>第 %1 字节处：%2</translation>
    </message>
    <message>
        <source>There is no template filter &quot;%1&quot;. The filters are %2.</source>
        <translation>没有模板过滤器“%1”。现有的过滤器：%2。</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>有引号没有闭合。</translation>
    </message>
    <message>
        <source>The mail command &quot;%1&quot; is not supported. Call your mail program with exec.</source>
        <translation>不支持邮件命令“%1”。请用 exec 调用你的邮件程序。</translation>
    </message>
    <message>
        <source>There is no pipeline command &quot;%1&quot;. The commands are %2.</source>
        <translation>没有管道命令“%1”。现有的命令：%2。</translation>
    </message>
    <message>
        <source>A stage of the pipeline has no command.</source>
        <translation>管道中有一级没有命令。</translation>
    </message>
    <message>
        <source>%1 --%2 takes a JSON object.</source>
        <translation>%1 --%2 需要 JSON 对象。</translation>
    </message>
    <message>
        <source>exec --json: the output is not JSON. %1</source>
        <translation>exec --json：输出不是 JSON。%1</translation>
    </message>
    <message>
        <source>The model&apos;s answer does not fit --output-schema. %1</source>
        <translation>模型的回答不符合 --output-schema。%1</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 需要 --%2。</translation>
    </message>
    <message>
        <source>--stdin takes raw, json or jsonl.</source>
        <translation>--stdin 可选 raw、json 或 jsonl。</translation>
    </message>
    <message>
        <source>%1 calls a tool in the run&apos;s own session. Leave out --url, --session-key and --dry-run.</source>
        <translation>%1 在此运行自己的会话中调用工具。请去掉 --url、--session-key 和 --dry-run。</translation>
    </message>
    <message>
        <source>The condition cannot be read. Write it like: $check.json.count &gt; 0 &amp;&amp; $ask.approved</source>
        <translation>无法解析条件。请写成：$check.json.count &gt; 0 &amp;&amp; $ask.approved</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>第 %1 次尝试，共 %2 次</translation>
    </message>
    <message>
        <source>A value that stands in shell arithmetic is not a number.</source>
        <translation>用于 shell 算术的值不是数字。</translation>
    </message>
    <message>
        <source>&quot;$%1.%2&quot; names no earlier step.</source>
        <translation>“$%1.%2”没有指向之前的步骤。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>names with values</source>
        <translation>名称和值的映射</translation>
    </message>
    <message>
        <source>a list that is not empty</source>
        <translation>非空列表</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>不小于 1 的整数</translation>
    </message>
    <message>
        <source>a number from 0</source>
        <translation>不小于 0 的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not supported here.</source>
        <translation>这里不支持“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. Did you mean &quot;%2&quot;?</source>
        <translation>未知的“%1”。你是指“%2”吗？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable. Use letters, digits and _.</source>
        <translation>“%1”不能用作变量名。请使用字母、数字和 _。</translation>
    </message>
    <message>
        <source>A step needs exactly one of run, pipeline, workflow, parallel, for_each and input, or an approval.</source>
        <translation>一个步骤必须恰好有 run、pipeline、workflow、parallel、for_each、input 之一，或一个 approval。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is already used.</source>
        <translation>ID“%1”已被使用。</translation>
    </message>
    <message>
        <source>&quot;for_each&quot; and &quot;steps&quot; go together.</source>
        <translation>“for_each”和“steps”必须一起使用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The workflow is larger than %1 KiB or nested too deeply. Split it up.</source>
        <translation>工作流超过 %1 KiB 或嵌套过深。请拆分。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>%1 runs itself, or lies more than %2 workflows deep.</source>
        <translation>%1 运行了它自己，或嵌套超过 %2 层工作流。</translation>
    </message>
    <message>
        <source>for_each needs a list, and %1 is none.</source>
        <translation>for_each 需要列表，而 %1 不是。</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <translation>第 %1 项，共 %2 项</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>显示此帮助并退出</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>显示版本并退出</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>Before the form of a command, in its help</comment>
        <translation>用法</translation>
    </message>
    <message>
        <source>Positionals</source>
        <comment>Arguments with no option&apos;s name</comment>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>imported before</source>
        <translation>之前已导入</translation>
    </message>
    <message>
        <source>stays behind</source>
        <translation>不会导入</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>没有新的内容可导入。</translation>
    </message>
    <message numerus="yes">
        <source>%n items will come over.</source>
        <translation>
            <numerusform>将导入 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in %1 is changed.</source>
        <translation>%1 中的内容不会被更改。</translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>已导入 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import this? [y/N] </source>
        <translation>导入这些内容？[y/N] </translation>
    </message>
    <message numerus="yes">
        <source>%n items could not be imported.</source>
        <translation>
            <numerusform>有 %n 项未能导入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move in from another program</source>
        <translation>从其他程序迁入</translation>
    </message>
    <message>
        <source>Bring over OpenClaw&apos;s agents, settings and conversations</source>
        <translation>导入 OpenClaw 的智能体、设置和对话</translation>
    </message>
    <message>
        <source>OpenClaw&apos;s folder, if it is not ~/.openclaw</source>
        <translation>OpenClaw 的文件夹（如果不是 ~/.openclaw）</translation>
    </message>
    <message>
        <source>Only show what would come over</source>
        <translation>只显示将导入的内容</translation>
    </message>
    <message>
        <source>The file %1 may not have arrived. %2</source>
        <translation>文件 %1 可能没有送达。%2</translation>
    </message>
    <message>
        <source>send a picture from the web</source>
        <translation>发送一张网上的图片</translation>
    </message>
    <message>
        <source>For approval buttons, do the same under Callbacks with card.action.trigger.</source>
        <translation>要使用审批按钮，请在“回调配置”中同样添加 card.action.trigger。</translation>
    </message>
    <message>
        <source>The scheduled job “%1” failed. %2</source>
        <translation>定时任务“%1”失败。%2</translation>
    </message>
    <message>
        <source>The address of a picture must start with http:// or https://, fit in one message and hold no secret.</source>
        <translation>图片地址必须以 http:// 或 https:// 开头，能放进一条消息，且不含机密。</translation>
    </message>
    <message>
        <source>%1 takes no files from a bot, only pictures that have a public web address.</source>
        <translation>%1 不接受机器人发送的文件，只接受有公开网址的图片。</translation>
    </message>
    <message>
        <source>The import was stopped. Run it again to go on.</source>
        <translation>导入已停止。再次运行即可继续。</translation>
    </message>
    <message>
        <source>OpenClaw keeps nothing in %1. Name the folder that holds openclaw.json.</source>
        <translation>%1 中没有 OpenClaw 的数据。请指定含有 openclaw.json 的文件夹。</translation>
    </message>
    <message>
        <source>It needs %1, which did not come over.</source>
        <translation>它需要 %1，而后者未能导入。</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged lines had to be skipped.</source>
        <translation>
            <numerusform>跳过了 %n 行损坏的内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its messages can be read.</source>
        <translation>它的消息都无法读取。</translation>
    </message>
    <message>
        <source>Language of the system</source>
        <translation>跟随系统语言</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>For the window, the commands and the messages in chats. All but English were translated by a language model.</source>
        <translation>用于窗口、命令和聊天中的消息。英语以外的语言均由语言模型翻译。</translation>
    </message>
    <message>
        <source>Some files could not be copied, such as %1. Check their permissions and the disk&apos;s free space, then import again.</source>
        <translation>有些文件无法复制，例如 %1。请检查它们的权限和磁盘可用空间，然后重新导入。</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Keys and sign-ins</source>
        <translation>密钥和登录</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Plugins and MCP servers</source>
        <translation>插件和 MCP 服务器</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Its agent no longer exists.</source>
        <translation>它的智能体已不存在。</translation>
    </message>
    <message>
        <source>Wheelhouse has its own, which is kept.</source>
        <translation>Wheelhouse 已有自己的，予以保留。</translation>
    </message>
    <message>
        <source>What %1 may run</source>
        <translation>%1 可以运行什么</translation>
    </message>
    <message>
        <source>OpenClaw&apos;s default runs any command without asking. Wheelhouse&apos;s rules hold instead: by default, it asks before a command that no rule allows.</source>
        <translation>OpenClaw 默认不经询问就运行任何命令。这里改用 Wheelhouse 的规则：默认情况下，没有规则允许的命令会先询问。</translation>
    </message>
    <message>
        <source>Any command runs without asking, as you chose in OpenClaw. You can change that under Permissions.</source>
        <translation>按你在 OpenClaw 中的选择，任何命令都不经询问直接运行。可以在“权限”中更改。</translation>
    </message>
    <message>
        <source>The limits that you chose in OpenClaw still hold.</source>
        <translation>你在 OpenClaw 中选择的限制仍然有效。</translation>
    </message>
    <message>
        <source>%1 may run it without asking.</source>
        <translation>%1 可以不经询问运行它。</translation>
    </message>
    <message>
        <source>No rule of Wheelhouse allows just what this entry does, so %1 will ask.</source>
        <translation>Wheelhouse 没有与此条目范围完全相同的规则，因此 %1 会先询问。</translation>
    </message>
    <message>
        <source>Cannot copy %1. Check its permissions and the disk&apos;s free space.</source>
        <translation>无法复制 %1。请检查它的权限和磁盘可用空间。</translation>
    </message>
    <message>
        <source>%1 keeps changing. Stop OpenClaw, then import again.</source>
        <translation>%1 在不断变化。请停止 OpenClaw，然后重新导入。</translation>
    </message>
    <message>
        <source>%1 is damaged, or in a format that Wheelhouse does not know. Run `openclaw doctor`, then import again.</source>
        <translation>%1 已损坏，或是 Wheelhouse 不认识的格式。请运行 `openclaw doctor`，然后重新导入。</translation>
    </message>
    <message>
        <source>Line %1, or a file that it includes, cannot be read. Put it right, then import again.</source>
        <translation>无法读取第 %1 行或它引用的文件。请修正后重新导入。</translation>
    </message>
    <message>
        <source>These settings stay behind: %1</source>
        <translation>这些设置不会导入：%1</translation>
    </message>
    <message>
        <source>The secret of %1 is kept elsewhere. Enter it again.</source>
        <translation>%1 的机密保存在别处。请重新输入。</translation>
    </message>
    <message>
        <source>The default model, %1</source>
        <translation>默认模型 %1</translation>
    </message>
    <message>
        <source>Wheelhouse has an agent of this name, so this one becomes %1.</source>
        <translation>Wheelhouse 已有同名的智能体，因此它将成为 %1。</translation>
    </message>
    <message>
        <source>Wheelhouse has no provider for its model, %1. Choose another.</source>
        <translation>Wheelhouse 没有它的模型 %1 的提供商。请另选模型。</translation>
    </message>
    <message>
        <source>Some of its limits cannot come over, so it asks before each tool call. You can change that under Permissions.</source>
        <translation>它的一些限制无法导入，因此每次调用工具前都会询问。可以在“权限”中更改。</translation>
    </message>
    <message>
        <source>It does not exist, so %1 starts with a new one.</source>
        <translation>它不存在，因此 %1 将使用新的工作区。</translation>
    </message>
    <message>
        <source>%1 gets a copy, with its memory and skills, in %2.</source>
        <translation>%1 会在 %2 得到一份副本，包括记忆和技能。</translation>
    </message>
    <message>
        <source>It lies outside OpenClaw&apos;s folder, so %1 goes on working in it.</source>
        <translation>它位于 OpenClaw 的文件夹之外，因此 %1 会继续在其中工作。</translation>
    </message>
    <message>
        <source>Stop it in OpenClaw, then turn it on under Channels.</source>
        <translation>请先在 OpenClaw 中停止它，再在“渠道”中开启。</translation>
    </message>
    <message>
        <source>Wheelhouse cannot connect to this chat app.</source>
        <translation>Wheelhouse 无法连接此聊天应用。</translation>
    </message>
    <message>
        <source>Turn it on under Plugins.</source>
        <translation>请在“插件”中开启。</translation>
    </message>
    <message>
        <source>A plugin is code, so you install it yourself: `wheelhouse plugins install %1`</source>
        <translation>插件是代码，需要你自己安装：`wheelhouse plugins install %1`</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>其他设置</translation>
    </message>
    <message>
        <source>Its result comes as a notification until you choose a recipient.</source>
        <translation>在你选择接收者之前，它的结果以通知形式送达。</translation>
    </message>
    <message>
        <source>Stop it in OpenClaw, then resume it under Automations.</source>
        <translation>请先在 OpenClaw 中停止它，再在“自动化”中继续。</translation>
    </message>
    <message>
        <source>It may have had fewer rights in OpenClaw. Here it has all those of its agent.</source>
        <translation>它在 OpenClaw 中的权限可能更少。在这里它拥有所属智能体的全部权限。</translation>
    </message>
    <message>
        <source>OpenClaw or one of its plugins made it for its own upkeep.</source>
        <translation>它是 OpenClaw 或其插件为自身维护而创建的。</translation>
    </message>
    <message>
        <source>It runs only when a script says so, which Wheelhouse&apos;s jobs cannot do.</source>
        <translation>它只在脚本要求时运行，而 Wheelhouse 的任务不支持这样做。</translation>
    </message>
    <message>
        <source>This sign-in was granted to another program. Sign in again in Wheelhouse, or add an API key.</source>
        <translation>此登录是授予另一个程序的。请在 Wheelhouse 中重新登录，或添加 API 密钥。</translation>
    </message>
    <message>
        <source>Wheelhouse does not speak its protocol, %1.</source>
        <translation>Wheelhouse 不支持它的协议 %1。</translation>
    </message>
    <message>
        <source>Wheelhouse has no provider %1 at the address that this key is for.</source>
        <translation>Wheelhouse 中没有位于此密钥对应地址的提供商 %1。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>它超过 %1 MiB。</translation>
    </message>
    <message>
        <source>It goes to the archive.</source>
        <translation>它会放入归档。</translation>
    </message>
    <message>
        <source>OpenClaw has put it in cold storage. Open it there once, then import again.</source>
        <translation>OpenClaw 已把它转入冷存储。请在那里打开一次，然后重新导入。</translation>
    </message>
    <message>
        <source>A key may have %L1 characters. Pipe in the key alone.</source>
        <translation>密钥最多 %L1 个字符。请只通过管道传入密钥本身。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have %L2 characters.</source>
        <translation>“%1”最多 %L2 个字符。</translation>
    </message>
    <message>
        <source>The arguments may have %L1 characters. Pass a file&apos;s path instead.</source>
        <translation>参数最多 %L1 个字符。请改为传入文件路径。</translation>
    </message>
    <message>
        <source>The JSON has more than %L1 objects and arrays.</source>
        <translation>JSON 中的对象和数组超过 %L1 个。</translation>
    </message>
    <message>
        <source>A request may have %1 MiB. Send less at once.</source>
        <translation>一个请求最大 %1 MiB。请每次少发送一些。</translation>
    </message>
    <message>
        <source>A value may have %1 MiB.</source>
        <translation>一个值最大 %1 MiB。</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>%1 是只读的。请使它可写，或设置 WHEELHOUSE_STATE_DIR。</translation>
    </message>
    <message>
        <source>The data comes to more than %1 MiB. Keep it in a file, and pass its path.</source>
        <translation>数据超过 %1 MiB。请保存到文件，并传入它的路径。</translation>
    </message>
    <message>
        <source>It has more than %L1 values.</source>
        <translation>它的值超过 %L1 个。</translation>
    </message>
    <message>
        <source>The command printed more than %L1 lines. Have it print fewer.</source>
        <translation>命令输出超过 %L1 行。请减少输出。</translation>
    </message>
    <message>
        <source>Under OAuth &amp; Permissions, add the bot scopes chat:write, im:write, files:read, files:write, reactions:write and users:read.</source>
        <translation>在 OAuth &amp; Permissions 下添加机器人权限 chat:write、im:write、files:read、files:write、reactions:write 和 users:read。</translation>
    </message>
    <message>
        <source>State</source>
        <comment>The folder that holds the data</comment>
        <translation>状态文件夹</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>What names a session</comment>
        <translation>会话键</translation>
    </message>
    <message>
        <source>Image</source>
        <comment>Of a container</comment>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>很高</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>极致</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>assistant (the default), coder, researcher, read-only-researcher or read-only</source>
        <translation>assistant（默认）、coder、researcher、read-only-researcher 或 read-only</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation>
            <numerusform>删除 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>新增 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>更改 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>重命名 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>--state takes: %1</source>
        <translation>--state 的取值：%1</translation>
    </message>
    <message>
        <source>Only calls in one state: %1</source>
        <translation>仅限某一状态的调用：%1</translation>
    </message>
    <message>
        <source>Only calls from this time on, such as 2030-01-31 or 2030-01-31T09:00</source>
        <translation>仅限从此时间起的调用，例如 2030-01-31 或 2030-01-31T09:00</translation>
    </message>
    <message>
        <source>Only calls before this time</source>
        <translation>仅限此时间之前的调用</translation>
    </message>
    <message>
        <source>Read-only researcher</source>
        <translation>只读研究员</translation>
    </message>
    <message>
        <source>Reads files and the web. Changes no files and runs nothing.</source>
        <translation>阅读文件和网页。不更改文件，也不运行任何内容。</translation>
    </message>
    <message>
        <source>Who is answered. To pair, a stranger gets a code for you to approve. Anyone (open) holds only while no people are listed.</source>
        <translation>回复哪些人。配对时，陌生人会收到一个配对码，由你批准。“任何人”（open）仅在未列出名单时有效。</translation>
    </message>
    <message>
        <source>People who pair</source>
        <translation>已配对的人</translation>
    </message>
    <message>
        <source>Only listed people</source>
        <translation>仅列表中的人</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Who is answered in groups: known people in the groups listed (allowlist), anyone in any group (open), or nobody.</source>
        <translation>在群组中回复哪些人：所列群组中已知的人（allowlist）、任何群组中的任何人（open），或不回复任何人。</translation>
    </message>
    <message>
        <source>Known people in listed groups</source>
        <translation>所列群组中的已知人员</translation>
    </message>
    <message>
        <source>Anyone in any group</source>
        <translation>任何群组中的任何人</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Person (dm)</source>
        <comment>dm is the config&apos;s other word for it</comment>
        <translation>个人（dm）</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>Of people in a chat app</comment>
        <translation>群组</translation>
    </message>
    <message>
        <source>Channel</source>
        <comment>A room of Slack or Discord</comment>
        <translation>渠道</translation>
    </message>
    <message>
        <source>How many sessions private chats get. With one for everybody (main), people see each other&apos;s messages.</source>
        <translation>私聊使用多少个会话。所有人共用一个（main）时，彼此能看到消息。</translation>
    </message>
    <message>
        <source>One per person and channel</source>
        <translation>每人每渠道一个</translation>
    </message>
    <message>
        <source>One per person and account</source>
        <translation>每人每账号一个</translation>
    </message>
    <message>
        <source>One per person</source>
        <translation>每人一个</translation>
    </message>
    <message>
        <source>One for everybody</source>
        <translation>所有人共用一个</translation>
    </message>
    <message>
        <source>This computer alone (loopback and auto), every network (lan), Tailscale&apos;s (tailnet), or the address below (custom).</source>
        <translation>仅这台电脑（loopback 和 auto）、所有网络（lan）、Tailscale 网络（tailnet），或下面的地址（custom）。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>Every network</source>
        <translation>所有网络</translation>
    </message>
    <message>
        <source>Tailscale network</source>
        <translation>Tailscale 网络</translation>
    </message>
    <message>
        <source>The address below</source>
        <translation>下面的地址</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>上下文大小</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>所有命令</translation>
    </message>
    <message>
        <source>No commands</source>
        <translation>不运行命令</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>When no rule allows it</source>
        <translation>没有规则允许时</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>每次</translation>
    </message>
    <message>
        <source>Context</source>
        <comment>Of kubectl: a cluster and a user</comment>
        <translation>上下文</translation>
    </message>
    <message>
        <source>No sessions</source>
        <translation>都不</translation>
    </message>
    <message>
        <source>Those from chats</source>
        <translation>来自聊天的会话</translation>
    </message>
    <message>
        <source>All but the main one</source>
        <translation>主会话以外的全部</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>所有会话</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>读写</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>无权访问</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>A range of numbers</comment>
        <translation>%1至%2</translation>
    </message>
    <message numerus="yes">
        <source>Every %n days</source>
        <translation>
            <numerusform>每 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hours</source>
        <translation>
            <numerusform>每 %n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>每 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Every %L1 seconds</source>
        <translation>每 %L1 秒</translation>
    </message>
    <message>
        <source>%1, on the hour</source>
        <comment>%1 is such as Every 2 hours</comment>
        <translation>%1，整点</translation>
    </message>
    <message>
        <source>%1, at second %2</source>
        <comment>%1 is such as Every 5 minutes</comment>
        <translation>%1，第 %2 秒</translation>
    </message>
    <message>
        <source>%1, in hour %2</source>
        <comment>%1 is such as Every 5 minutes</comment>
        <translation>%2 点，%1</translation>
    </message>
    <message>
        <source>%1, every hour</source>
        <comment>%1 is such as At minute 5</comment>
        <translation>每小时%1</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>on the last day of the month</source>
        <translation>每月最后一天</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <comment>Days of the week</comment>
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>on the last %1 of the month</source>
        <translation>每月最后一个%1</translation>
    </message>
    <message>
        <source>on the first %1 of the month</source>
        <translation>每月第一个%1</translation>
    </message>
    <message>
        <source>on the second %1 of the month</source>
        <translation>每月第二个%1</translation>
    </message>
    <message>
        <source>on the third %1 of the month</source>
        <translation>每月第三个%1</translation>
    </message>
    <message>
        <source>on the fourth %1 of the month</source>
        <translation>每月第四个%1</translation>
    </message>
    <message>
        <source>on the fifth %1 of the month</source>
        <translation>每月第五个%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>%1 is such as At 09:00, and %2 such as on Monday</comment>
        <translation>%2，%1</translation>
    </message>
    <message>
        <source>%1, every day</source>
        <comment>%1 is such as At 09:00</comment>
        <translation>每天 %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <comment>Months</comment>
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>%1 is a schedule, and %2 such as in May</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>To use it, copy %1 into the folder `skills` of an agent&apos;s workspace.</source>
        <translation>要使用它，请把 %1 复制到某个智能体工作区的 `skills` 文件夹中。</translation>
    </message>
    <message>
        <source>OpenClaw uses another skill of this name in its place.</source>
        <translation>OpenClaw 使用另一个同名技能代替它。</translation>
    </message>
    <message>
        <source>It has a loopback address.</source>
        <translation>它的地址是回环地址。</translation>
    </message>
    <message>
        <source>It has a private address.</source>
        <translation>它的地址是私有地址。</translation>
    </message>
    <message>
        <source>It has a link-local address.</source>
        <translation>它的地址是链路本地地址。</translation>
    </message>
    <message>
        <source>It has a multicast address.</source>
        <translation>它的地址是组播地址。</translation>
    </message>
    <message>
        <source>It has a reserved address.</source>
        <translation>它的地址是保留地址。</translation>
    </message>
    <message>
        <source>%1 is not on the public internet. %2 To allow it, the user can add &quot;%1:%3&quot; to %4.</source>
        <translation>%1 不在公共互联网上。%2要允许访问，用户可以把“%1:%3”加入 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many. Put a text that has spaces in quotes.</source>
        <translation>多了一个参数“%1”。含空格的文本请加引号。</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>没有选项“%1”。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不接受值。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 只能指定一次。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>必须指定 %1。</translation>
    </message>
    <message>
        <source>The command line cannot be read.</source>
        <translation>无法解析命令行。</translation>
    </message>
    <message>
        <source>See `%1 --help`.</source>
        <translation>请参阅 `%1 --help`。</translation>
    </message>
    <message>
        <source>This browser is too old to keep the page from contacting other computers. Update it, then open the page again.</source>
        <translation>此浏览器版本过旧，无法阻止页面联系其他计算机。请更新浏览器，然后重新打开页面。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 想运行一条命令</translation>
    </message>
    <message>
        <source>%1 wants to type into a running program</source>
        <translation>%1 想向运行中的程序输入内容</translation>
    </message>
    <message>
        <source>%1 wants to %2</source>
        <translation>%1 想%2</translation>
    </message>
    <message>
        <source>%1 wants to read</source>
        <translation>%1 想读取</translation>
    </message>
    <message>
        <source>%1 wants to change a file</source>
        <translation>%1 想修改一个文件</translation>
    </message>
    <message>
        <source>%1 wants to use %2</source>
        <translation>%1 想使用 %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>in one session</source>
        <translation>在一个会话内</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>直到 %1</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>This path</source>
        <translation>此路径</translation>
    </message>
    <message>
        <source>This tool, with any arguments</source>
        <translation>此工具，参数不限</translation>
    </message>
    <message>
        <source>Exactly this</source>
        <translation>仅此一条</translation>
    </message>
    <message>
        <source>The subcommand</source>
        <translation>该子命令</translation>
    </message>
    <message>
        <source>The whole program</source>
        <translation>整个程序</translation>
    </message>
    <message>
        <source>The whole folder</source>
        <translation>整个文件夹</translation>
    </message>
</context>
<context>
    <name>WorkflowEditor</name>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>Jobs that run it will fail. Its past runs stay.</source>
        <translation>运行它的任务将会失败。以往的运行记录会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Arguments, as JSON</source>
        <translation>参数（JSON）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Delete this workflow</source>
        <translation>删除此工作流</translation>
    </message>
    <message>
        <source>The workflow&apos;s text</source>
        <translation>工作流的文本</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>WorkflowSidebar</name>
    <message>
        <source>New workflow</source>
        <translation>新建工作流</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>工作流</translation>
    </message>
</context>
<context>
    <name>WorkflowsPage</name>
    <message>
        <source>New workflow</source>
        <translation>新建工作流</translation>
    </message>
    <message>
        <source>Jobs, agents and the command line start it by this name.</source>
        <translation>任务、智能体和命令行通过此名称启动它。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>daily-digest</source>
        <translation>daily-digest</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Choose a workflow or a run</source>
        <translation>选择工作流或运行记录</translation>
    </message>
    <message>
        <source>No workflows yet</source>
        <translation>还没有工作流</translation>
    </message>
    <message>
        <source>A workflow runs commands and models in fixed steps, and stops where you want to approve.</source>
        <translation>工作流按固定步骤运行命令和模型，并在你希望审批的地方停下。</translation>
    </message>
</context>
<context>
    <name>ZoomBar</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Desktop</name>
    <message>
        <source>No program is set up to open %1. Open it by hand.</source>
        <translation>没有设置用于打开 %1 的程序。请手动打开。</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Format</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>不到一分钟</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n 天</numerusform>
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
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <comment>A format of QDateTime</comment>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <comment>A format of QDateTime</comment>
        <translation>yyyy年M月d日 HH:mm:ss</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more characters</source>
        <translation>
            <numerusform>… 另有 %Ln 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>Not answered in time</source>
        <translation>未及时答复</translation>
    </message>
    <message>
        <source>Withdrawn before an answer</source>
        <translation>答复前已撤回</translation>
    </message>
    <message>
        <source>by %1</source>
        <comment>Who answered; ends &quot;Allowed once %1&quot; and its like</comment>
        <translation>由 %1</translation>
    </message>
    <message>
        <source>in the window</source>
        <translation>在窗口中</translation>
    </message>
    <message>
        <source>at the terminal</source>
        <translation>在终端</translation>
    </message>
    <message>
        <source>Edited and allowed %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>已%1修改并允许</translation>
    </message>
    <message>
        <source>Allowed once %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>已%1允许一次</translation>
    </message>
    <message>
        <source>Allowed for the session %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>已%1允许（本会话内）</translation>
    </message>
    <message>
        <source>Allowed for a time %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>已%1允许（限时）</translation>
    </message>
    <message>
        <source>Always allowed %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>已%1设为始终允许</translation>
    </message>
    <message>
        <source>Denied %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>已%1拒绝</translation>
    </message>
    <message>
        <source>Main session</source>
        <translation>主会话</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>新会话</translation>
    </message>
    <message>
        <source>Session of a job</source>
        <translation>任务的会话</translation>
    </message>
</context>
<context>
    <name>wheelhouse::LoginItem</name>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>无法移除 %1：%2。</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Notifier</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>wheelhouse::RenderedPicture</name>
    <message>
        <source>The picture is too large to show. Export it instead.</source>
        <translation>图片过大，无法显示。请改为导出。</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Runtime</name>
    <message>
        <source>this computer</source>
        <translation>这台电脑</translation>
    </message>
</context>
</TS>
