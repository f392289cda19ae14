<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>AddAgentDialog</name>
    <message>
        <source>%1 copy</source>
        <translation>Bản sao của %1</translation>
    </message>
    <message>
        <source>Copy this agent</source>
        <translation>Sao chép tác nhân này</translation>
    </message>
    <message>
        <source>New agent</source>
        <translation>Tác nhân mới</translation>
    </message>
    <message>
        <source>The copy gets the saved settings and instructions, in a workspace of its own.</source>
        <translation>Bản sao nhận các cài đặt và chỉ dẫn đã lưu, trong không gian làm việc riêng.</translation>
    </message>
    <message>
        <source>It gets a workspace of its own. You can change all of it afterwards.</source>
        <translation>Tác nhân sẽ có không gian làm việc riêng. Bạn có thể đổi mọi thứ sau.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Tạo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
</context>
<context>
    <name>AddRow</name>
    <message>
        <source>%1: name</source>
        <translation>%1: tên</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
</context>
<context>
    <name>AgentChoice</name>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
</context>
<context>
    <name>AgentDetail</name>
    <message>
        <source>Start a session</source>
        <translation>Bắt đầu phiên</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Khác</translation>
    </message>
    <message>
        <source>Copy the workspace&apos;s path</source>
        <translation>Chép đường dẫn không gian làm việc</translation>
    </message>
    <message>
        <source>Open the workspace</source>
        <translation>Mở không gian làm việc</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>Đặt làm mặc định</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Sao chép…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Instructions •</source>
        <translation>Chỉ dẫn •</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Chỉ dẫn</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>Mô hình thấy gì</translation>
    </message>
</context>
<context>
    <name>AgentSettingsPage</name>
    <message>
        <source>Identity</source>
        <translation>Danh tính</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Find a model…</source>
        <translation>Tìm mô hình…</translation>
    </message>
    <message>
        <source>Find a fallback…</source>
        <translation>Tìm dự phòng…</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Không gian làm việc</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Kỹ năng</translation>
    </message>
</context>
<context>
    <name>AgentSidebar</name>
    <message>
        <source>Agents</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Mới</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Chưa có mô hình</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>Chưa lưu</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Mặc định</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>Failed: %1</source>
        <translation>Thất bại: %1</translation>
    </message>
    <message>
        <source>Finished: %1</source>
        <translation>Đã xong: %1</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>Allow site</source>
        <translation>Cho phép trang</translation>
    </message>
    <message>
        <source>For the rest of this session</source>
        <translation>Đến hết phiên này</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Ghép nối</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Một lần</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Cho phép một lần</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>Cho phép…</translation>
    </message>
    <message>
        <source>For this session, for a time or always</source>
        <translation>Trong phiên này, một thời gian hoặc mãi mãi</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Luôn cho phép</translation>
    </message>
    <message>
        <source>OpenClaw adds this command to its allowlist</source>
        <translation>OpenClaw thêm lệnh này vào danh sách cho phép của nó</translation>
    </message>
    <message>
        <source>Allow folder…</source>
        <translation>Cho phép thư mục…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Try it on a throw-away copy of the workspace</source>
        <translation>Thử trên bản sao tạm của không gian làm việc</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Say why not…</source>
        <translation>Nêu lý do…</translation>
    </message>
    <message>
        <source>Give a reason, or stop the turn</source>
        <translation>Nêu lý do hoặc dừng lượt</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Từ chối</translation>
    </message>
</context>
<context>
    <name>ApprovalsPanel</name>
    <message>
        <source>Approvals</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>What agents ask to do, across all sessions</source>
        <translation>Những việc tác nhân xin làm, trong mọi phiên</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>Đang chờ (%1)</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>Quy tắc đã lưu</translation>
    </message>
    <message>
        <source>No decisions yet</source>
        <translation>Chưa có quyết định nào</translation>
    </message>
    <message>
        <source>Each request is kept here, with who answered it and what came of it.</source>
        <translation>Mỗi yêu cầu được lưu ở đây, cùng người trả lời và kết quả.</translation>
    </message>
</context>
<context>
    <name>AttachmentChips</name>
    <message>
        <source>Remove %1</source>
        <translation>Gỡ %1</translation>
    </message>
</context>
<context>
    <name>AuditPage</name>
    <message>
        <source>The audit failed</source>
        <translation>Rà soát thất bại</translation>
    </message>
    <message>
        <source>The audit found nothing</source>
        <translation>Rà soát không thấy vấn đề</translation>
    </message>
    <message>
        <source>Checks the saved rules, secrets and file modes, and the workspaces&apos; files.</source>
        <translation>Kiểm tra quy tắc đã lưu, bí mật, quyền tệp và các tệp trong không gian làm việc.</translation>
    </message>
    <message>
        <source>Checks the saved rules, secrets and file modes.</source>
        <translation>Kiểm tra quy tắc đã lưu, bí mật và quyền tệp.</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>Rà soát lại</translation>
    </message>
    <message>
        <source>Deep audit</source>
        <translation>Rà soát sâu</translation>
    </message>
    <message>
        <source>Also searches the workspaces for secrets and for links that lead out</source>
        <translation>Tìm cả bí mật và liên kết dẫn ra ngoài trong các không gian làm việc</translation>
    </message>
</context>
<context>
    <name>AutomationsPanel</name>
    <message>
        <source>Automations</source>
        <translation>Tự động hóa</translation>
    </message>
    <message>
        <source>Work that goes on while you are away</source>
        <translation>Công việc vẫn tiếp diễn khi bạn vắng mặt</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tác vụ</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Quy trình</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>Backup</source>
        <translation>Sao lưu</translation>
    </message>
    <message>
        <source>A copy of your settings, sessions and jobs</source>
        <translation>Bản sao cài đặt, phiên và tác vụ của bạn</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Đang sao lưu…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sao lưu…</translation>
    </message>
    <message>
        <source>A backup also holds the tool log, canvases, skills, plugins and the agents&apos; own workspaces. It leaves out project folders elsewhere, the undo history and downloaded models.</source>
        <translation>Bản sao lưu còn gồm nhật ký công cụ, canvas, kỹ năng, plugin và không gian làm việc riêng của các tác nhân. Không gồm thư mục dự án ở nơi khác, lịch sử hoàn tác và mô hình đã tải.</translation>
    </message>
    <message>
        <source>Include keys and sign-ins</source>
        <translation>Kèm khóa và thông tin đăng nhập</translation>
    </message>
    <message>
        <source>They are saved unencrypted. Those in the system keyring are never included.</source>
        <translation>Chúng được lưu không mã hóa. Những gì trong chùm khóa hệ thống không bao giờ được kèm theo.</translation>
    </message>
    <message>
        <source>Saved the backup %1.</source>
        <translation>Đã lưu bản sao lưu %1.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Quit Wheelhouse, then run this with the backup&apos;s folder:</source>
        <translation>Thoát Wheelhouse rồi chạy lệnh này với thư mục của bản sao lưu:</translation>
    </message>
    <message>
        <source>Where should the backup go?</source>
        <translation>Lưu bản sao lưu ở đâu?</translation>
    </message>
    <message>
        <source>It gets a folder of its own there, which only you can read.</source>
        <translation>Bản sao lưu sẽ có thư mục riêng ở đó, chỉ bạn đọc được.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sao lưu</translation>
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
        <translation>Những gì tác nhân của bạn đã vẽ và viết</translation>
    </message>
    <message>
        <source>Search by title</source>
        <translation>Tìm theo tiêu đề</translation>
    </message>
    <message>
        <source>Canvas items</source>
        <translation>Các mục canvas</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No item has that title</source>
        <translation>Không mục nào có tiêu đề đó</translation>
    </message>
    <message>
        <source>Nothing on the canvas yet</source>
        <translation>Canvas chưa có gì</translation>
    </message>
    <message>
        <source>Ask an agent for a chart, a table, a diagram or a page. It appears here and changes as the agent works on it.</source>
        <translation>Hãy nhờ tác nhân tạo biểu đồ, bảng, sơ đồ hoặc trang. Nó sẽ hiện ở đây và thay đổi khi tác nhân làm việc.</translation>
    </message>
</context>
<context>
    <name>BudgetCard</name>
    <message>
        <source>Budget of %1</source>
        <translation>Ngân sách của %1</translation>
    </message>
    <message>
        <source>Asks to go on</source>
        <translation>Xin tiếp tục</translation>
    </message>
    <message>
        <source>Budgets in dollars leave out requests of unknown cost. One in tokens counts any model.</source>
        <translation>Ngân sách theo đô la không tính các yêu cầu chưa rõ chi phí. Ngân sách theo token tính mọi mô hình.</translation>
    </message>
</context>
<context>
    <name>BudgetDialog</name>
    <message>
        <source>Budget of %1</source>
        <translation>Ngân sách của %1</translation>
    </message>
    <message>
        <source>Once it has used this much, the agent waits and asks you before it goes on.</source>
        <translation>Khi dùng đến mức này, tác nhân sẽ chờ và hỏi bạn trước khi tiếp tục.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>A day</source>
        <translation>Mỗi ngày</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Mỗi tháng</translation>
    </message>
    <message>
        <source>US dollars</source>
        <translation>Đô la Mỹ</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>Đô la Mỹ mỗi ngày</translation>
    </message>
    <message>
        <source>US dollars a month</source>
        <translation>Đô la Mỹ mỗi tháng</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>Token mỗi ngày</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Token mỗi tháng</translation>
    </message>
</context>
<context>
    <name>BulkReview</name>
    <message>
        <source>Allow %1 once</source>
        <translation>Cho phép %1 một lần</translation>
    </message>
    <message>
        <source>Deny %1</source>
        <translation>Từ chối %1</translation>
    </message>
    <message>
        <source>Read on to answer</source>
        <translation>Đọc tiếp để trả lời</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Clear selection</source>
        <translation>Bỏ chọn</translation>
    </message>
</context>
<context>
    <name>CallBrowser</name>
    <message>
        <source>Tool calls</source>
        <translation>Lệnh gọi công cụ</translation>
    </message>
</context>
<context>
    <name>CallDetail</name>
    <message>
        <source>Review request</source>
        <translation>Xem yêu cầu</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ở đâu</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Chính sách</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Thời lượng</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Mã thoát</translation>
    </message>
    <message>
        <source>Edited to</source>
        <translation>Đã sửa thành</translation>
    </message>
    <message>
        <source>Arguments before the edit</source>
        <translation>Đối số trước khi sửa</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Đối số</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Thay đổi</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Ảnh</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Đầu ra</translation>
    </message>
    <message>
        <source>Whole output</source>
        <translation>Toàn bộ đầu ra</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, trên %2</translation>
    </message>
    <message>
        <source>Open the whole output</source>
        <translation>Mở toàn bộ đầu ra</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Đã chép</translation>
    </message>
    <message>
        <source>Copy the whole output</source>
        <translation>Chép toàn bộ đầu ra</translation>
    </message>
</context>
<context>
    <name>CallRow</name>
    <message>
        <source>Allowed by policy</source>
        <translation>Chính sách cho phép</translation>
    </message>
    <message>
        <source>Denied by policy</source>
        <translation>Chính sách từ chối</translation>
    </message>
</context>
<context>
    <name>CallStateBadge</name>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Đang chạy</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Bị từ chối</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Bị gián đoạn</translation>
    </message>
</context>
<context>
    <name>CallsPage</name>
    <message>
        <source>Search arguments and output</source>
        <translation>Tìm trong đối số và đầu ra</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Mọi công cụ</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Mọi tác nhân</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Mọi trạng thái</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Đang chạy</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Bị từ chối</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Bị gián đoạn</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Theo dõi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Show new calls as they happen</source>
        <translation>Hiện lệnh gọi mới ngay khi diễn ra</translation>
    </message>
    <message>
        <source>Hold the list still while you read</source>
        <translation>Giữ yên danh sách khi bạn đọc</translation>
    </message>
    <message>
        <source>No call matches</source>
        <translation>Không lệnh gọi nào khớp</translation>
    </message>
    <message>
        <source>No tool calls yet</source>
        <translation>Chưa có lệnh gọi công cụ nào</translation>
    </message>
    <message>
        <source>Try other words, or fewer filters.</source>
        <translation>Thử từ khác hoặc bớt bộ lọc.</translation>
    </message>
    <message>
        <source>Each command that an agent runs and each file that it reads or writes appears here as it happens.</source>
        <translation>Mỗi lệnh tác nhân chạy và mỗi tệp nó đọc hay ghi đều hiện ngay ở đây.</translation>
    </message>
</context>
<context>
    <name>CanvasView</name>
    <message>
        <source>This item cannot be shown</source>
        <translation>Không thể hiển thị mục này</translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>Redo this file</source>
        <translation>Làm lại tệp này</translation>
    </message>
    <message>
        <source>Undo this file</source>
        <translation>Hoàn tác tệp này</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Và %1 mục nữa</translation>
    </message>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>Hiện thêm (còn %n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeRow</name>
    <message>
        <source>Hide the diff</source>
        <translation>Ẩn khác biệt</translation>
    </message>
    <message>
        <source>Show the diff</source>
        <translation>Hiện khác biệt</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Đã thêm</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Đã đổi</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Đã xóa</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Đã đổi tên</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>đã hoàn tác</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>No files changed</source>
        <translation>Không tệp nào thay đổi</translation>
    </message>
    <message>
        <source>was a file</source>
        <translation>trước là tệp</translation>
    </message>
    <message>
        <source>was a folder</source>
        <translation>trước là thư mục</translation>
    </message>
    <message>
        <source>was a link</source>
        <translation>trước là liên kết</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>nhị phân</translation>
    </message>
    <message>
        <source>too large to show</source>
        <translation>quá lớn để hiển thị</translation>
    </message>
    <message>
        <source>may hold secrets</source>
        <translation>có thể chứa bí mật</translation>
    </message>
    <message>
        <source>link</source>
        <translation>liên kết</translation>
    </message>
    <message>
        <source>mode %1 → %2</source>
        <translation>quyền %1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <comment>Files</comment>
        <translation>
            <numerusform>đã xóa %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>Files</comment>
        <translation>
            <numerusform>đã thêm %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>đã sửa %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <comment>Files</comment>
        <translation>
            <numerusform>đã đổi tên %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangesCard</name>
    <message>
        <source>Hide the files</source>
        <translation>Ẩn các tệp</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Hiện các tệp</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Không ghi lại</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Đã hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Make these changes again</source>
        <translation>Thực hiện lại các thay đổi này</translation>
    </message>
    <message>
        <source>Put these files back as they were</source>
        <translation>Đưa các tệp này về như cũ</translation>
    </message>
    <message>
        <source>This turn&apos;s commands cannot be undone, since %1.</source>
        <translation>Không thể hoàn tác các lệnh của lượt này vì %1.</translation>
    </message>
    <message>
        <source>This may overwrite other edits. Nothing has been changed yet.</source>
        <translation>Việc này có thể ghi đè các chỉnh sửa khác. Chưa có gì thay đổi.</translation>
    </message>
    <message>
        <source>Keep these, redo the rest</source>
        <translation>Giữ các tệp này, làm lại phần khác</translation>
    </message>
    <message>
        <source>Keep these, undo the rest</source>
        <translation>Giữ các tệp này, hoàn tác phần khác</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Ghi đè</translation>
    </message>
    <message>
        <source>Undo brings them back</source>
        <translation>Hoàn tác sẽ khôi phục chúng</translation>
    </message>
    <message>
        <source>Redo brings them back</source>
        <translation>Làm lại sẽ khôi phục chúng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Not everything could be put back</source>
        <translation>Không khôi phục được hết</translation>
    </message>
</context>
<context>
    <name>ChannelDetail</name>
    <message>
        <source>Connection</source>
        <translation>Kết nối</translation>
    </message>
    <message>
        <source>People (%1)</source>
        <translation>Mọi người (%1)</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Mọi người</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Định tuyến</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Dùng %1</translation>
    </message>
</context>
<context>
    <name>ChannelState</name>
    <message>
        <source>Connecting</source>
        <translation>Đang kết nối</translation>
    </message>
    <message>
        <source>Scan the code</source>
        <translation>Quét mã</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Đã kết nối</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Đang thử lại</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
</context>
<context>
    <name>ChannelsPanel</name>
    <message>
        <source>Fill in this plugin&apos;s settings in the Plugins panel, and turn its channel on here.</source>
        <translation>Điền cài đặt của plugin này trong bảng Plugin, rồi bật kênh của nó ở đây.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kênh</translation>
    </message>
    <message>
        <source>Reach your agents from chat apps</source>
        <translation>Liên lạc với tác nhân từ ứng dụng chat</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Chưa thiết lập</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Chưa kết nối</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Chart</source>
        <translation>Biểu đồ</translation>
    </message>
    <message>
        <source>Left and Right read the values. Plus and Minus zoom.</source>
        <translation>Phím Trái và Phải để đọc giá trị. Phím Cộng và Trừ để thu phóng.</translation>
    </message>
</context>
<context>
    <name>ChartLegend</name>
    <message>
        <source>and %1 more</source>
        <translation>và %1 mục nữa</translation>
    </message>
</context>
<context>
    <name>ChatView</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 trong %2</translation>
    </message>
    <message>
        <source>Scripted tour</source>
        <translation>Tham quan mẫu</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Đã lưu trữ</translation>
    </message>
    <message>
        <source>Session actions</source>
        <translation>Thao tác với phiên</translation>
    </message>
    <message>
        <source>These replies are scripted: no model writes them. The tools and approvals are real, in a scratch folder.</source>
        <translation>Các câu trả lời này được soạn sẵn, không do mô hình viết. Công cụ và phê duyệt là thật, trong một thư mục tạm.</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Thiết lập mô hình</translation>
    </message>
    <message>
        <source>More messages could not be loaded</source>
        <translation>Không tải thêm được tin nhắn</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Tải lại</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Drop to attach</source>
        <translation>Thả để đính kèm</translation>
    </message>
    <message>
        <source>Pictures go to the model. Other files are saved in the workspace, for the agent to open.</source>
        <translation>Ảnh được gửi cho mô hình. Tệp khác được lưu vào không gian làm việc để tác nhân mở.</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Check</source>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>The config, the providers in use and optional programs</source>
        <translation>Cấu hình, nhà cung cấp đang dùng và chương trình tùy chọn</translation>
    </message>
    <message>
        <source>Nothing keeps your agents from working</source>
        <translation>Không có gì cản trở tác nhân làm việc</translation>
    </message>
    <message>
        <source>Something needs fixing</source>
        <translation>Có vấn đề cần khắc phục</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Kiểm tra lại</translation>
    </message>
    <message>
        <source>The check could not run</source>
        <translation>Không chạy được kiểm tra</translation>
    </message>
    <message>
        <source>Show setting</source>
        <translation>Hiện cài đặt</translation>
    </message>
</context>
<context>
    <name>CloseGuard</name>
    <message>
        <source>Leave the agents running unseen?</source>
        <translation>Để tác nhân chạy mà không theo dõi?</translation>
    </message>
    <message>
        <source>Quit and stop the agents?</source>
        <translation>Thoát và dừng các tác nhân?</translation>
    </message>
    <message>
        <source>Switch and stop the agents here?</source>
        <translation>Chuyển và dừng các tác nhân ở đây?</translation>
    </message>
    <message>
        <source>They run inside this window, so their work ends with it. Requests that wait for you are kept.</source>
        <translation>Chúng chạy trong cửa sổ này nên công việc sẽ kết thúc theo. Các yêu cầu đang chờ bạn vẫn được giữ.</translation>
    </message>
    <message>
        <source>They run in another Wheelhouse process, and go on working after this window has closed.</source>
        <translation>Chúng chạy trong một tiến trình Wheelhouse khác và vẫn làm việc sau khi cửa sổ này đóng.</translation>
    </message>
    <message>
        <source>Leave them running</source>
        <translation>Để chạy tiếp</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Dừng và thoát</translation>
    </message>
    <message>
        <source>Stop and switch</source>
        <translation>Dừng và chuyển</translation>
    </message>
    <message>
        <source>Keep the window open</source>
        <translation>Giữ cửa sổ mở</translation>
    </message>
    <message>
        <source>Turns under way: %1</source>
        <translation>Lượt đang chạy: %1</translation>
    </message>
    <message>
        <source>Background processes: %1</source>
        <translation>Tiến trình nền: %1</translation>
    </message>
</context>
<context>
    <name>CodeBlock</name>
    <message>
        <source>text</source>
        <translation>văn bản</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Chép mã</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Text editor</source>
        <translation>Trình soạn thảo</translation>
    </message>
    <message>
        <source>Escape leaves the editor.</source>
        <translation>Nhấn Escape để rời trình soạn thảo.</translation>
    </message>
</context>
<context>
    <name>CollectionRow</name>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Chưa đặt</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (kế thừa)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (mặc định)</translation>
    </message>
</context>
<context>
    <name>CommandEdit</name>
    <message>
        <source>The command to run</source>
        <translation>Lệnh cần chạy</translation>
    </message>
    <message>
        <source>With its invisible characters spelled out</source>
        <translation>Có ghi rõ các ký tự ẩn</translation>
    </message>
    <message>
        <source>Run this instead</source>
        <translation>Chạy lệnh này</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>The agent is told what ran.</source>
        <translation>Tác nhân sẽ được báo lệnh nào đã chạy.</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Run commands</source>
        <translation>Chạy lệnh</translation>
    </message>
    <message>
        <source>Look for programs</source>
        <translation>Tìm chương trình</translation>
    </message>
    <message>
        <source>Show notifications</source>
        <translation>Hiện thông báo</translation>
    </message>
    <message>
        <source>Show canvas items</source>
        <translation>Hiện mục canvas</translation>
    </message>
    <message>
        <source>Use its browser</source>
        <translation>Dùng trình duyệt</translation>
    </message>
    <message>
        <source>See its screen</source>
        <translation>Xem màn hình</translation>
    </message>
    <message>
        <source>Take photos</source>
        <translation>Chụp ảnh</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>Ghi âm</translation>
    </message>
    <message>
        <source>Not used by agents</source>
        <translation>Tác nhân không dùng</translation>
    </message>
</context>
<context>
    <name>CommandPreview</name>
    <message>
        <source>Trying it on a throw-away copy of the workspace…</source>
        <translation>Đang thử trên bản sao tạm của không gian làm việc…</translation>
    </message>
    <message>
        <source>Partial preview: %1</source>
        <translation>Xem trước một phần: %1</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Xem trước: %1</translation>
    </message>
    <message>
        <source>No preview is available</source>
        <translation>Không có bản xem trước</translation>
    </message>
    <message>
        <source>Nothing has changed yet. What it would do outside the workspace is not shown.</source>
        <translation>Chưa có gì thay đổi. Tác động bên ngoài không gian làm việc không được hiển thị.</translation>
    </message>
</context>
<context>
    <name>CommandTester</name>
    <message>
        <source>Try a command</source>
        <translation>Thử một lệnh</translation>
    </message>
    <message>
        <source>Nothing here is run</source>
        <translation>Ở đây không chạy gì cả</translation>
    </message>
    <message>
        <source>See the verdict and its reasons as you type, with unsaved changes applied.</source>
        <translation>Xem kết luận và lý do ngay khi gõ, có tính cả thay đổi chưa lưu.</translation>
    </message>
    <message>
        <source>Would run</source>
        <translation>Sẽ chạy</translation>
    </message>
    <message>
        <source>Would ask</source>
        <translation>Sẽ hỏi</translation>
    </message>
    <message>
        <source>Would be denied</source>
        <translation>Sẽ bị từ chối</translation>
    </message>
</context>
<context>
    <name>CompactionFold</name>
    <message>
        <source>Older messages were summarized for the model</source>
        <translation>Các tin nhắn cũ đã được tóm tắt cho mô hình</translation>
    </message>
</context>
<context>
    <name>ConnectionButton</name>
    <message>
        <source>Connections</source>
        <translation>Kết nối</translation>
    </message>
    <message>
        <source>Showing the agents on %1. Click to connect elsewhere</source>
        <translation>Đang hiện các tác nhân trên %1. Nhấp để kết nối nơi khác</translation>
    </message>
</context>
<context>
    <name>ConnectionDialog</name>
    <message>
        <source>Connections</source>
        <translation>Kết nối</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Máy này</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>OpenClaw: Sessions, Approvals and Logs</source>
        <translation>OpenClaw: Phiên, Phê duyệt và Nhật ký</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Mất kết nối</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Đã kết nối</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Quên %1</translation>
    </message>
</context>
<context>
    <name>ConnectionPage</name>
    <message>
        <source>Stopped until you put this right</source>
        <translation>Đã dừng cho đến khi bạn khắc phục</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Đang thử lại</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Kết nối lại</translation>
    </message>
    <message>
        <source>Connected as %1</source>
        <translation>Đã kết nối với tên %1</translation>
    </message>
    <message>
        <source>Write to it from %1. Whoever asks to pair appears under People.</source>
        <translation>Hãy nhắn cho nó từ %1. Ai xin ghép nối sẽ hiện trong mục Mọi người.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Mã QR</translation>
    </message>
    <message>
        <source>Scan this with %1</source>
        <translation>Quét mã này bằng %1</translation>
    </message>
    <message>
        <source>It links that phone&apos;s account to this computer.</source>
        <translation>Mã này liên kết tài khoản trên điện thoại đó với máy này.</translation>
    </message>
    <message>
        <source>Know the risk</source>
        <translation>Lưu ý rủi ro</translation>
    </message>
    <message>
        <source>How to set it up</source>
        <translation>Cách thiết lập</translation>
    </message>
</context>
<context>
    <name>ConnectionStep</name>
    <message>
        <source>Connect to %1</source>
        <translation>Kết nối tới %1</translation>
    </message>
    <message>
        <source>Address, such as http://localhost:8000/v1</source>
        <translation>Địa chỉ, ví dụ http://localhost:8000/v1</translation>
    </message>
    <message>
        <source>Using the key in %1</source>
        <translation>Đang dùng khóa trong %1</translation>
    </message>
    <message>
        <source>Using a saved profile</source>
        <translation>Đang dùng hồ sơ đã lưu</translation>
    </message>
    <message>
        <source>Using the saved key</source>
        <translation>Đang dùng khóa đã lưu</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Khóa API</translation>
    </message>
    <message>
        <source>API key, if the server wants one</source>
        <translation>Khóa API, nếu máy chủ yêu cầu</translation>
    </message>
    <message>
        <source>Get a key</source>
        <translation>Lấy khóa</translation>
    </message>
    <message>
        <source>No browser opened. Go to %1 by hand.</source>
        <translation>Không mở được trình duyệt. Hãy tự truy cập %1.</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Đang kiểm tra…</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Thử kết nối</translation>
    </message>
    <message>
        <source>Connect to your server</source>
        <translation>Kết nối với máy chủ của bạn</translation>
    </message>
</context>
<context>
    <name>ContextMeter</name>
    <message>
        <source>Summarizing…</source>
        <translation>Đang tóm tắt…</translation>
    </message>
    <message>
        <source>%1% of context</source>
        <translation>%1% ngữ cảnh</translation>
    </message>
    <message>
        <source>About %1 of %2 tokens</source>
        <translation>Khoảng %1/%2 token</translation>
    </message>
    <message>
        <source>To make room, the model summarizes the older messages. You can still read and search them all.</source>
        <translation>Để có thêm chỗ, mô hình tóm tắt các tin nhắn cũ. Bạn vẫn có thể đọc và tìm trong tất cả.</translation>
    </message>
    <message>
        <source>This model&apos;s window is a guess. You can enter it in the provider&apos;s settings.</source>
        <translation>Cửa sổ ngữ cảnh của mô hình này chỉ là ước đoán. Bạn có thể nhập trong cài đặt của nhà cung cấp.</translation>
    </message>
    <message>
        <source>There is too little to summarize.</source>
        <translation>Quá ít nội dung để tóm tắt.</translation>
    </message>
    <message>
        <source>Summarize now</source>
        <translation>Tóm tắt ngay</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
</context>
<context>
    <name>CredentialForm</name>
    <message>
        <source>Saved. Type here to replace it</source>
        <translation>Đã lưu. Nhập vào đây để thay</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Dán vào đây</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Save and turn on</source>
        <translation>Lưu và bật</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Bật</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>It works. The account is %1.</source>
        <translation>Hoạt động tốt. Tài khoản là %1.</translation>
    </message>
</context>
<context>
    <name>DailyChart</name>
    <message>
        <source>d MMM</source>
        <comment>A format of QDateTime</comment>
        <translation>d/M</translation>
    </message>
    <message>
        <source>Tokens by day</source>
        <translation>Token theo ngày</translation>
    </message>
    <message>
        <source>US dollars by day</source>
        <translation>Đô la Mỹ theo ngày</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Chi phí</translation>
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
        <translation>Xóa %1?</translation>
    </message>
    <message>
        <source>What it is doing stops, and its settings and saved grants go. Its sessions stay, and so does its workspace, %1.</source>
        <translation>Việc đang làm sẽ dừng, cài đặt và quyền đã cấp sẽ bị xóa. Các phiên và không gian làm việc %1 vẫn được giữ.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>DeviceBadge</name>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Đã kết nối</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Ngoại tuyến</translation>
    </message>
</context>
<context>
    <name>DeviceDetail</name>
    <message>
        <source>Unnamed</source>
        <translation>Chưa đặt tên</translation>
    </message>
    <message>
        <source>Node: takes commands, and can see and change nothing here</source>
        <translation>Node: nhận lệnh, không thể xem hay thay đổi gì ở đây</translation>
    </message>
    <message>
        <source>Client with every right, the config included</source>
        <translation>Máy khách có mọi quyền, kể cả cấu hình</translation>
    </message>
    <message>
        <source>read sessions and logs</source>
        <translation>đọc phiên và nhật ký</translation>
    </message>
    <message>
        <source>chat and call tools</source>
        <translation>trò chuyện và gọi công cụ</translation>
    </message>
    <message>
        <source>answer requests</source>
        <translation>trả lời yêu cầu</translation>
    </message>
    <message>
        <source>pair devices</source>
        <translation>ghép nối thiết bị</translation>
    </message>
    <message>
        <source>Client with no rights</source>
        <translation>Máy khách không có quyền nào</translation>
    </message>
    <message>
        <source>Client that can: %1</source>
        <translation>Máy khách có thể: %1</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Gỡ bỏ “%1”?</translation>
    </message>
    <message>
        <source>Revoke this role of “%1”?</source>
        <translation>Thu hồi vai trò này của “%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
    <message>
        <source>Disconnect this device and forget it</source>
        <translation>Ngắt kết nối và quên thiết bị này</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Hệ thống</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Đã ghép nối</translation>
    </message>
    <message>
        <source>This device asks for more rights</source>
        <translation>Thiết bị này xin thêm quyền</translation>
    </message>
    <message>
        <source>This device asks to pair</source>
        <translation>Thiết bị này xin ghép nối</translation>
    </message>
    <message>
        <source>It chose its own name. Pair it only if you started it just now.</source>
        <translation>Tên là do thiết bị tự đặt. Chỉ ghép nối nếu chính bạn vừa khởi chạy nó.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Ghép nối</translation>
    </message>
    <message>
        <source>This node offers commands</source>
        <translation>Node này cung cấp các lệnh</translation>
    </message>
    <message>
        <source>Once you approve them, agents can ask to use them. The node’s own rules still apply.</source>
        <translation>Khi bạn phê duyệt, tác nhân có thể xin dùng chúng. Quy tắc riêng của node vẫn áp dụng.</translation>
    </message>
    <message>
        <source>Approve commands</source>
        <translation>Phê duyệt lệnh</translation>
    </message>
    <message>
        <source>Approved commands</source>
        <translation>Lệnh đã phê duyệt</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Vai trò</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Thu hồi</translation>
    </message>
    <message>
        <source>It is disconnected now, which stops the commands that run on it. To come back, it needs the gateway’s token.</source>
        <translation>Thiết bị sẽ bị ngắt ngay và các lệnh đang chạy trên đó sẽ dừng. Để quay lại, nó cần token của gateway.</translation>
    </message>
</context>
<context>
    <name>DiagramBlock</name>
    <message>
        <source>Diagram</source>
        <translation>Sơ đồ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Chép mã</translation>
    </message>
    <message>
        <source>This diagram could not be drawn</source>
        <translation>Không vẽ được sơ đồ này</translation>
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
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>DiffView</name>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>Hiện thêm (còn %n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Disclosure</name>
    <message>
        <source>What it runs</source>
        <translation>Chạy những gì</translation>
    </message>
    <message>
        <source>It starts no program.</source>
        <translation>Không khởi chạy chương trình nào.</translation>
    </message>
    <message>
        <source>What it asks for</source>
        <translation>Xin những gì</translation>
    </message>
    <message>
        <source>It declares no permissions.</source>
        <translation>Không khai báo quyền nào.</translation>
    </message>
    <message>
        <source>That is its author’s word, and does not limit what its programs can do.</source>
        <translation>Đó là lời của tác giả, không giới hạn những gì chương trình của nó làm được.</translation>
    </message>
    <message>
        <source>Its tools</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>None that are known before it runs.</source>
        <translation>Chưa biết công cụ nào trước khi chạy.</translation>
    </message>
    <message>
        <source>Each call passes your permissions, and appears in the log.</source>
        <translation>Mỗi lệnh gọi đều được xét theo quyền bạn đặt và hiện trong nhật ký.</translation>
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
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Máy chủ MCP</translation>
    </message>
    <message>
        <source>Skills that people have shared</source>
        <translation>Kỹ năng mọi người đã chia sẻ</translation>
    </message>
    <message>
        <source>OpenClaw tool plugins</source>
        <translation>Plugin công cụ OpenClaw</translation>
    </message>
    <message>
        <source>A plugin on %1</source>
        <translation>Plugin trên %1</translation>
    </message>
    <message>
        <source>A command or an address</source>
        <translation>Một lệnh hoặc địa chỉ</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>No recent call would have gone differently.</source>
        <translation>Không lệnh gọi gần đây nào có kết quả khác đi.</translation>
    </message>
    <message>
        <source>Unsaved: %1</source>
        <translation>Chưa lưu: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n thay đổi chưa lưu</numerusform>
        </translation>
    </message>
    <message>
        <source>The config was changed elsewhere. The pages show your changes on top of it.</source>
        <translation>Cấu hình đã bị thay đổi ở nơi khác. Các trang hiển thị thay đổi của bạn áp lên bản đó.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Hủy bỏ</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>Giữ thay đổi của tôi</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
</context>
<context>
    <name>DraftDialog</name>
    <message>
        <source>Before you save</source>
        <translation>Trước khi lưu</translation>
    </message>
    <message>
        <source>Recent calls were put to the saved rules and to the changed ones. Nothing was run.</source>
        <translation>Các lệnh gọi gần đây đã được đối chiếu với quy tắc đã lưu và quy tắc đã sửa. Không có gì được chạy.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Thay đổi</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>và %1 mục nữa</translation>
    </message>
</context>
<context>
    <name>DraftPage</name>
    <message>
        <source>Permissions cannot be shown</source>
        <translation>Không thể hiển thị quyền</translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes in the permission settings make everything ask. The first:</source>
        <translation>
            <numerusform>%n lỗi trong cài đặt quyền khiến mọi việc đều phải hỏi. Lỗi đầu tiên:</numerusform>
        </translation>
    </message>
    <message>
        <source>A mistake in the permission settings makes everything ask</source>
        <translation>Một lỗi trong cài đặt quyền khiến mọi việc đều phải hỏi</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>Mở Cài đặt</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Bỏ qua</translation>
    </message>
</context>
<context>
    <name>EmptyTimeline</name>
    <message>
        <source>This session could not be loaded</source>
        <translation>Không tải được phiên này</translation>
    </message>
    <message>
        <source>Choose a model to begin</source>
        <translation>Chọn mô hình để bắt đầu</translation>
    </message>
    <message>
        <source>What should %1 work on?</source>
        <translation>Bạn muốn %1 làm gì?</translation>
    </message>
    <message>
        <source>Wheelhouse works with a hosted model, or one that runs on this computer.</source>
        <translation>Wheelhouse dùng được mô hình trực tuyến hoặc mô hình chạy trên máy này.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Thiết lập mô hình</translation>
    </message>
    <message>
        <source>Work in a project folder…</source>
        <translation>Làm việc trong thư mục dự án…</translation>
    </message>
    <message>
        <source>You see each step here as it happens. What its permissions do not cover waits for your approval, or is refused.</source>
        <translation>Bạn thấy từng bước ngay tại đây. Việc nằm ngoài quyền của tác nhân sẽ chờ bạn phê duyệt hoặc bị từ chối.</translation>
    </message>
</context>
<context>
    <name>EnableDialog</name>
    <message>
        <source>Enable %1?</source>
        <translation>Bật %1?</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Bật</translation>
    </message>
    <message>
        <source>It could not be read</source>
        <translation>Không đọc được</translation>
    </message>
</context>
<context>
    <name>ExportButtons</name>
    <message>
        <source>Picture (PNG)</source>
        <translation>Ảnh (PNG)</translation>
    </message>
    <message>
        <source>Drawing (SVG)</source>
        <translation>Hình vẽ (SVG)</translation>
    </message>
    <message>
        <source>Data (CSV)</source>
        <translation>Dữ liệu (CSV)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>There is no picture yet.</source>
        <translation>Chưa có ảnh.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Đã chép</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Đã lưu thành %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
</context>
<context>
    <name>FailureBanner</name>
    <message>
        <source>The provider refused the key</source>
        <translation>Nhà cung cấp từ chối khóa</translation>
    </message>
    <message>
        <source>The config has a mistake</source>
        <translation>Cấu hình có lỗi</translation>
    </message>
    <message>
        <source>The turn went on after a failure</source>
        <translation>Lượt vẫn tiếp tục sau một lỗi</translation>
    </message>
    <message>
        <source>This turn was interrupted</source>
        <translation>Lượt này bị gián đoạn</translation>
    </message>
    <message>
        <source>The model was repeating itself</source>
        <translation>Mô hình bị lặp lại</translation>
    </message>
    <message>
        <source>The connection to the model failed</source>
        <translation>Kết nối tới mô hình thất bại</translation>
    </message>
    <message>
        <source>No model is set up</source>
        <translation>Chưa thiết lập mô hình</translation>
    </message>
    <message>
        <source>The provider reported an error</source>
        <translation>Nhà cung cấp báo lỗi</translation>
    </message>
    <message>
        <source>The provider is limiting requests</source>
        <translation>Nhà cung cấp đang giới hạn yêu cầu</translation>
    </message>
    <message>
        <source>Wheelhouse cannot save</source>
        <translation>Wheelhouse không thể lưu</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Không thành công</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Thiết lập mô hình</translation>
    </message>
    <message>
        <source>Model set-up</source>
        <translation>Thiết lập mô hình</translation>
    </message>
    <message>
        <source>Open config</source>
        <translation>Mở cấu hình</translation>
    </message>
</context>
<context>
    <name>FenceDiagram</name>
    <message>
        <source>Diagram</source>
        <translation>Sơ đồ</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Hiện thêm (còn %1)</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1&#xa0;M</source>
        <comment>million</comment>
        <translation>%1 Tr</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Không rõ</translation>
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
        <translation>Tệp cấu hình</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Dòng %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Không hợp lệ</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Hợp lệ</translation>
    </message>
    <message>
        <source>// No settings yet. Start with { }</source>
        <translation>// Chưa có cài đặt. Hãy bắt đầu bằng { }</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, dòng %2</translation>
    </message>
    <message>
        <source>Ignored, since only OpenClaw reads them: %1</source>
        <translation>Bị bỏ qua vì chỉ OpenClaw đọc: %1</translation>
    </message>
    <message>
        <source>The file changed while you edited it. Keeping yours undoes that change.</source>
        <translation>Tệp đã thay đổi khi bạn đang sửa. Giữ bản của bạn sẽ hủy thay đổi đó.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Thay đổi chưa lưu</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Vấn đề</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Phiên</translation>
    </message>
    <message>
        <source>Find a panel, an action, an agent, a session or a setting</source>
        <translation>Tìm bảng, thao tác, tác nhân, phiên hoặc cài đặt</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>Không có gì mang tên đó.</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Tìm mọi thứ</translation>
    </message>
</context>
<context>
    <name>FindingCard</name>
    <message>
        <source>Critical</source>
        <translation>Nghiêm trọng</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Cảnh báo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Lưu ý</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Khắc phục</translation>
    </message>
</context>
<context>
    <name>FolderSource</name>
    <message>
        <source>Install from a folder</source>
        <translation>Cài từ thư mục</translation>
    </message>
    <message>
        <source>A Workova or OpenClaw plugin’s folder, an OpenCode tool’s file, or a packed .tgz. The name of an npm package works too. You see what it would run before anything does.</source>
        <translation>Thư mục plugin Workova hoặc OpenClaw, tệp công cụ OpenCode, hoặc gói .tgz. Cũng có thể dùng tên gói npm. Bạn sẽ thấy nó định chạy gì trước khi có gì được chạy.</translation>
    </message>
    <message>
        <source>Path, such as ~/projects/my-plugin</source>
        <translation>Đường dẫn, ví dụ ~/projects/my-plugin</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Duyệt…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Xem xét</translation>
    </message>
    <message>
        <source>Choose the plugin’s folder</source>
        <translation>Chọn thư mục của plugin</translation>
    </message>
</context>
<context>
    <name>FormPage</name>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Settings that mention “%1”</source>
        <translation>Cài đặt có nhắc tới “%1”</translation>
    </message>
    <message>
        <source>The services that run models, and their keys</source>
        <translation>Các dịch vụ chạy mô hình và khóa của chúng</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>Không cài đặt nào khớp</translation>
    </message>
    <message>
        <source>Try fewer words, or a key such as tools.exec.</source>
        <translation>Thử ít từ hơn, hoặc một khóa như tools.exec.</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Đặt lại</translation>
    </message>
</context>
<context>
    <name>GateCard</name>
    <message>
        <source>A step needs your approval</source>
        <translation>Một bước cần bạn phê duyệt</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Xem xét</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Câu trả lời của bạn</translation>
    </message>
    <message>
        <source>Your answer, as JSON</source>
        <translation>Câu trả lời của bạn, dạng JSON</translation>
    </message>
    <message>
        <source>It must fit %1</source>
        <translation>Phải khớp với %1</translation>
    </message>
</context>
<context>
    <name>GroupRow</name>
    <message>
        <source>Unfolded</source>
        <translation>Đã mở rộng</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Đã thu gọn</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Earlier versions of the config. A restore can be undone here too</source>
        <translation>Các phiên bản cấu hình trước đây. Việc khôi phục cũng có thể hoàn tác ở đây</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>No earlier versions</source>
        <translation>Không có phiên bản cũ</translation>
    </message>
    <message>
        <source>Each time the config changes, here or in an editor, the version before it is kept.</source>
        <translation>Mỗi khi cấu hình thay đổi, ở đây hay trong trình soạn thảo, phiên bản trước đó được giữ lại.</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Đến %1</translation>
    </message>
    <message>
        <source>Before the last change</source>
        <translation>Trước thay đổi gần nhất</translation>
    </message>
    <message numerus="yes">
        <source>%n changes ago</source>
        <translation>
            <numerusform>Cách đây %n thay đổi</numerusform>
        </translation>
    </message>
    <message>
        <source>This version reads the same as the config does now. Only a secret could differ.</source>
        <translation>Phiên bản này giống cấu hình hiện tại. Chỉ bí mật là có thể khác.</translation>
    </message>
    <message>
        <source>Restoring would change %1</source>
        <translation>Khôi phục sẽ thay đổi %1</translation>
    </message>
</context>
<context>
    <name>HubSkill</name>
    <message>
        <source>For %1</source>
        <translation>Cho %1</translation>
    </message>
    <message>
        <source>For which agent</source>
        <translation>Cho tác nhân nào</translation>
    </message>
    <message>
        <source>Install anyway…</source>
        <translation>Vẫn cài…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Cài</translation>
    </message>
    <message>
        <source>%1 was not installed</source>
        <translation>Chưa cài được %1</translation>
    </message>
    <message>
        <source>ClawHub has blocked this skill as malware</source>
        <translation>ClawHub đã chặn kỹ năng này vì là mã độc</translation>
    </message>
    <message>
        <source>ClawHub marks this skill as suspicious</source>
        <translation>ClawHub đánh dấu kỹ năng này là đáng ngờ</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Tác giả</translation>
    </message>
    <message>
        <source>What installing does</source>
        <translation>Điều xảy ra khi cài</translation>
    </message>
    <message>
        <source>It puts the skill’s files into the agent’s workspace, and runs nothing. The model may then read its instructions. What they tell it to do passes your permissions.</source>
        <translation>Các tệp của kỹ năng được đặt vào không gian làm việc của tác nhân, không chạy gì cả. Sau đó mô hình có thể đọc chỉ dẫn của nó. Việc làm theo chỉ dẫn vẫn được xét theo quyền bạn đặt.</translation>
    </message>
    <message>
        <source>New in this version</source>
        <translation>Điểm mới trong phiên bản này</translation>
    </message>
    <message>
        <source>Install a suspicious skill?</source>
        <translation>Cài kỹ năng đáng ngờ?</translation>
    </message>
    <message>
        <source>Its instructions may try to turn your agent against you.</source>
        <translation>Chỉ dẫn của nó có thể tìm cách khiến tác nhân chống lại bạn.</translation>
    </message>
    <message>
        <source>Install anyway</source>
        <translation>Vẫn cài</translation>
    </message>
</context>
<context>
    <name>InstallProgress</name>
    <message>
        <source>Starting…</source>
        <translation>Đang khởi động…</translation>
    </message>
</context>
<context>
    <name>InstallReview</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Install, leave off</source>
        <translation>Cài, chưa bật</translation>
    </message>
    <message>
        <source>Install and enable</source>
        <translation>Cài và bật</translation>
    </message>
    <message>
        <source>That did not go through</source>
        <translation>Không thành công</translation>
    </message>
    <message>
        <source>It cannot be installed</source>
        <translation>Không thể cài</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Xem xét</translation>
    </message>
    <message>
        <source>README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Nothing of it has run, and nothing will until you enable it.</source>
        <translation>Chưa có gì được chạy, và sẽ không chạy cho đến khi bạn bật.</translation>
    </message>
    <message>
        <source>It replaces the installed plugin %1.</source>
        <translation>Nó thay thế plugin đã cài %1.</translation>
    </message>
    <message>
        <source>No plugin could be read from there</source>
        <translation>Không đọc được plugin nào từ đó</translation>
    </message>
</context>
<context>
    <name>InstalledPage</name>
    <message>
        <source>Search what is installed</source>
        <translation>Tìm trong mục đã cài</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>Tổng cộng %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>Plugins only</source>
        <translation>Chỉ plugin</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>Máy chủ MCP</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Kỹ năng</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Cần xem lại</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Hiện</translation>
    </message>
    <message>
        <source>Skills of %1</source>
        <translation>Kỹ năng của %1</translation>
    </message>
    <message>
        <source>Whose skills</source>
        <translation>Kỹ năng của ai</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Quét lại</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Không có gì khớp</translation>
    </message>
    <message>
        <source>Try other words, or show everything.</source>
        <translation>Thử từ khác hoặc hiện tất cả.</translation>
    </message>
    <message>
        <source>Nothing is installed yet</source>
        <translation>Chưa cài gì</translation>
    </message>
    <message>
        <source>Plugins and MCP servers give your agents more tools, and skills teach them a task.</source>
        <translation>Plugin và máy chủ MCP cho tác nhân thêm công cụ, còn kỹ năng dạy chúng làm một việc.</translation>
    </message>
    <message>
        <source>Find some</source>
        <translation>Tìm thêm</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Đã cài</translation>
    </message>
</context>
<context>
    <name>InstructionsPage</name>
    <message>
        <source>How the agent goes about its work.</source>
        <translation>Cách tác nhân làm việc.</translation>
    </message>
    <message>
        <source>Its manner and tone.</source>
        <translation>Phong cách và giọng điệu.</translation>
    </message>
    <message>
        <source>Notes on its tools. They grant nothing.</source>
        <translation>Ghi chú về công cụ. Chúng không cấp quyền gì.</translation>
    </message>
    <message>
        <source>Who the agent is.</source>
        <translation>Tác nhân là ai.</translation>
    </message>
    <message>
        <source>What it should know about you.</source>
        <translation>Điều tác nhân nên biết về bạn.</translation>
    </message>
    <message>
        <source>Lasting facts. The agent adds to them itself.</source>
        <translation>Thông tin lâu dài. Tác nhân tự bổ sung.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln characters</source>
        <translation>
            <numerusform>%Ln ký tự</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty file is not given to the model.</source>
        <translation>Tệp trống không được gửi cho mô hình.</translation>
    </message>
    <message>
        <source>This file cannot be edited here</source>
        <translation>Không thể sửa tệp này ở đây</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>Không mở được không gian làm việc</translation>
    </message>
    <message>
        <source>%1 has changed on disk as well</source>
        <translation>%1 cũng đã thay đổi trên đĩa</translation>
    </message>
    <message>
        <source>Unsaved changes to %1</source>
        <translation>Thay đổi chưa lưu trong %1</translation>
    </message>
</context>
<context>
    <name>ItemCard</name>
    <message>
        <source>Open %1</source>
        <translation>Mở %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln rows</source>
        <translation>
            <numerusform>Hiện cả %Ln hàng</numerusform>
        </translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Đọc tiếp</translation>
    </message>
</context>
<context>
    <name>ItemDetail</name>
    <message>
        <source>Back to the board</source>
        <translation>Về bảng</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Open its session</source>
        <translation>Mở phiên của mục</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Mở thư mục</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Xóa “%1”?</translation>
    </message>
    <message>
        <source>All of its versions go, also from the conversation. This cannot be undone.</source>
        <translation>Mọi phiên bản sẽ bị xóa, cả trong cuộc trò chuyện. Không thể hoàn tác.</translation>
    </message>
</context>
<context>
    <name>ItemTypes</name>
    <message>
        <source>Chart</source>
        <translation>Biểu đồ</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Tài liệu</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Lưu đồ</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Sơ đồ</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Trang</translation>
    </message>
</context>
<context>
    <name>JobDetail</name>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>Chạy ngay</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Gỡ bỏ “%1”?</translation>
    </message>
    <message>
        <source>It was paused because it kept failing. Put the cause right, and resume it.</source>
        <translation>Tác vụ bị tạm dừng vì liên tục lỗi. Hãy khắc phục nguyên nhân rồi tiếp tục.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Khi nào</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lần tới</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>%1, which made it</source>
        <translation>%1, tác nhân đã tạo nó</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>A notification</source>
        <translation>Một thông báo</translation>
    </message>
    <message>
        <source>To the session %1</source>
        <translation>Tới phiên %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Tới %1</translation>
    </message>
    <message>
        <source>Only in the history</source>
        <translation>Chỉ trong lịch sử</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>It has not run yet. Run it once now: if it has to ask for something, you can allow that for good.</source>
        <translation>Tác vụ chưa chạy lần nào. Hãy chạy thử ngay: nếu nó cần xin phép điều gì, bạn có thể cho phép vĩnh viễn.</translation>
    </message>
    <message>
        <source>Its history goes with it, and a run that is under way stops.</source>
        <translation>Lịch sử cũng bị xóa, và lần chạy đang diễn ra sẽ dừng.</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Việc gì</translation>
    </message>
    <message>
        <source>Ask an agent</source>
        <translation>Nhờ tác nhân</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>Chạy lệnh</translation>
    </message>
    <message>
        <source>Run a workflow</source>
        <translation>Chạy quy trình</translation>
    </message>
    <message>
        <source>What is the agent to do?</source>
        <translation>Tác nhân cần làm gì?</translation>
    </message>
    <message>
        <source>A bash line, run in the agent’s workspace</source>
        <translation>Một dòng bash, chạy trong không gian làm việc của tác nhân</translation>
    </message>
    <message>
        <source>The name of a saved workflow, a file or a pipeline</source>
        <translation>Tên quy trình đã lưu, một tệp hoặc một pipeline</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>In a session of its own</source>
        <translation>Trong phiên riêng</translation>
    </message>
    <message>
        <source>In the agent’s main session</source>
        <translation>Trong phiên chính của tác nhân</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Nơi chạy</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Chạy bù</translation>
    </message>
    <message>
        <source>Run once if its time went by during sleep or downtime</source>
        <translation>Chạy một lần nếu lỡ giờ khi máy ngủ hoặc ngừng hoạt động</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Notify me</source>
        <translation>Báo cho tôi</translation>
    </message>
    <message>
        <source>Post in a session</source>
        <translation>Đăng vào phiên</translation>
    </message>
    <message>
        <source>Send to a channel</source>
        <translation>Gửi tới kênh</translation>
    </message>
    <message>
        <source>Only keep it</source>
        <translation>Chỉ lưu lại</translation>
    </message>
    <message>
        <source>Where the result goes</source>
        <translation>Nơi nhận kết quả</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Lưu tác vụ</translation>
    </message>
</context>
<context>
    <name>JobTemplates</name>
    <message>
        <source>Daily digest</source>
        <translation>Bản tin hằng ngày</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>Bắt đầu từ mẫu</translation>
    </message>
    <message>
        <source>Search the web for yesterday’s most useful articles on open-source AI agents. Give me the best five, each with its link and two sentences on why it matters. Leave out those listed in digest-seen.md, and add today’s links to that file.</source>
        <translation>Tìm trên web những bài viết hữu ích nhất hôm qua về tác nhân AI mã nguồn mở. Cho tôi năm bài hay nhất, mỗi bài kèm liên kết và hai câu giải thích vì sao đáng chú ý. Bỏ qua các bài đã có trong digest-seen.md và thêm các liên kết hôm nay vào tệp đó.</translation>
    </message>
    <message>
        <source>Backup check</source>
        <translation>Kiểm tra sao lưu</translation>
    </message>
</context>
<context>
    <name>JobsPage</name>
    <message>
        <source>New job</source>
        <translation>Tác vụ mới</translation>
    </message>
    <message>
        <source>Start Wheelhouse at login</source>
        <translation>Chạy Wheelhouse khi đăng nhập</translation>
    </message>
    <message>
        <source>No job runs by itself, because Scheduled jobs are turned off in Settings.</source>
        <translation>Không tác vụ nào tự chạy vì Tác vụ theo lịch đang tắt trong Cài đặt.</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Chưa có tác vụ nào</translation>
    </message>
    <message>
        <source>A job gives an agent a task, or runs a command or a workflow, at the times that you choose. Start from a template above, or ask an agent to schedule something.</source>
        <translation>Tác vụ giao việc cho tác nhân, hoặc chạy lệnh hay quy trình, vào thời điểm bạn chọn. Hãy bắt đầu từ một mẫu ở trên, hoặc nhờ tác nhân lên lịch.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tác vụ</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Add a node</source>
        <translation>Thêm node</translation>
    </message>
    <message>
        <source>Run this on the other computer, with this computer’s address for HOST. Then pair it here.</source>
        <translation>Chạy lệnh này trên máy kia, thay HOST bằng địa chỉ của máy này. Sau đó ghép nối ở đây.</translation>
    </message>
    <message>
        <source>Only this computer can reach the gateway now. To let others in, set “Listen on” to lan under Settings, Gateway. On this computer, or through an SSH tunnel, run:</source>
        <translation>Hiện chỉ máy này truy cập được gateway. Để cho máy khác vào, đặt “Lắng nghe trên” thành lan trong Cài đặt, Gateway. Trên máy này hoặc qua đường hầm SSH, hãy chạy:</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Chép lệnh</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>TOKEN is gateway.auth.token of the config or, if it has none, what the file gateway.token in %1 holds.</source>
        <translation>TOKEN là gateway.auth.token trong cấu hình, hoặc nếu không có thì là nội dung tệp gateway.token trong %1.</translation>
    </message>
</context>
<context>
    <name>LanguagePicker</name>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Translated by a language model. It may hold mistakes.</source>
        <translatorcomment>This whole catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Do mô hình ngôn ngữ dịch, có thể có lỗi.</translation>
    </message>
</context>
<context>
    <name>LimitField</name>
    <message>
        <source>No limit</source>
        <translation>Không giới hạn</translation>
    </message>
</context>
<context>
    <name>ListPlaceholder</name>
    <message>
        <source>This list could not be loaded</source>
        <translation>Không tải được danh sách này</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
</context>
<context>
    <name>LivePageButton</name>
    <message>
        <source>Open live page</source>
        <translation>Mở trang trực tiếp</translation>
    </message>
    <message>
        <source>No browser opened. The page is at %1</source>
        <translation>Không mở được trình duyệt. Trang ở địa chỉ %1</translation>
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
        <translation>%1 · cho máy có %2 GB bộ nhớ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>Đang kiểm tra tệp…</translation>
    </message>
    <message>
        <source>The file is gone from %1</source>
        <translation>Tệp không còn ở %1</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>Giải phóng</translation>
    </message>
    <message>
        <source>Free its memory until the next message</source>
        <translation>Giải phóng bộ nhớ cho đến tin nhắn tiếp theo</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Đã chọn</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Chọn</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Tải về</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Gỡ %1</translation>
    </message>
</context>
<context>
    <name>LocalModelStep</name>
    <message>
        <source>Pick a model to run on this computer</source>
        <translation>Chọn mô hình để chạy trên máy này</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Quét lại</translation>
    </message>
    <message>
        <source>Or a file of your own, such as ~/models/small.gguf</source>
        <translation>Hoặc tệp của bạn, ví dụ ~/models/small.gguf</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Chọn tệp</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Chọn mô hình</translation>
    </message>
    <message>
        <source>Add file</source>
        <translation>Thêm tệp</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Gỡ bỏ %1?</translation>
    </message>
    <message>
        <source>Wheelhouse forgets the model. Your file stays where it is.</source>
        <translation>Wheelhouse sẽ quên mô hình này. Tệp của bạn vẫn ở nguyên chỗ.</translation>
    </message>
    <message>
        <source>What was downloaded is deleted.</source>
        <translation>Phần đã tải về sẽ bị xóa.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
</context>
<context>
    <name>LogsPanel</name>
    <message>
        <source>Logs</source>
        <translation>Nhật ký</translation>
    </message>
    <message>
        <source>Everything that agents do, as it happens</source>
        <translation>Mọi việc tác nhân làm, ngay khi diễn ra</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Lệnh gọi công cụ</translation>
    </message>
    <message>
        <source>Processes (%1)</source>
        <translation>Tiến trình (%1)</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Tiến trình</translation>
    </message>
</context>
<context>
    <name>LongText</name>
    <message>
        <source>Show more</source>
        <translation>Hiện thêm</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Wheelhouse on %1</source>
        <translation>Wheelhouse trên %1</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Phiên mới</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>Tiếp tục mọi tác nhân</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Tạm dừng mọi tác nhân</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Thao tác</translation>
    </message>
    <message>
        <source>Connect to another computer</source>
        <translation>Kết nối tới máy khác</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Giao diện sáng</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Giao diện tối</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Giao diện theo hệ thống</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Phiên</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Nhật ký</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Quyền</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Automations</source>
        <translation>Tự động hóa</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kênh</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Mức dùng</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n waiting)</source>
        <translation>
            <numerusform>%1 (%n đang chờ)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkdownView</name>
    <message>
        <source>Document</source>
        <translation>Tài liệu</translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>%1 for %2: %3</source>
        <translation>%1 cho %2: %3</translation>
    </message>
</context>
<context>
    <name>MessageInput</name>
    <message>
        <source>Queue a message for after this turn</source>
        <translation>Xếp tin nhắn chờ sau lượt này</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Nhắn cho %1</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>Đính kèm tệp…</translation>
    </message>
    <message>
        <source>Attach files or pictures. You can also drop or paste them.</source>
        <translation>Đính kèm tệp hoặc ảnh. Bạn cũng có thể kéo thả hoặc dán.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Stop this turn and its commands (Esc)</source>
        <translation>Dừng lượt này và các lệnh của nó (Esc)</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Xếp hàng</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>Enter sends. Shift+Enter starts a new line.</source>
        <translation>Enter để gửi. Shift+Enter để xuống dòng.</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>Find a fallback</source>
        <translation>Tìm mô hình dự phòng</translation>
    </message>
    <message>
        <source>Find a model</source>
        <translation>Tìm mô hình</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Dùng mô hình này</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Nhà cung cấp</translation>
    </message>
    <message>
        <source>Search, or type a model’s name</source>
        <translation>Tìm hoặc nhập tên mô hình</translation>
    </message>
    <message>
        <source>Its models could not be listed</source>
        <translation>Không liệt kê được các mô hình</translation>
    </message>
    <message>
        <source>No listed model matches</source>
        <translation>Không có mô hình nào khớp</translation>
    </message>
    <message>
        <source>Choose a provider</source>
        <translation>Chọn nhà cung cấp</translation>
    </message>
    <message>
        <source>The name is taken as you type it.</source>
        <translation>Tên được dùng đúng như bạn nhập.</translation>
    </message>
    <message>
        <source>Others appear here once Settings has their key.</source>
        <translation>Các nhà cung cấp khác sẽ hiện ở đây khi có khóa trong Cài đặt.</translation>
    </message>
</context>
<context>
    <name>ModelStep</name>
    <message>
        <source>Pick a model</source>
        <translation>Chọn mô hình</translation>
    </message>
    <message>
        <source>Connected. Search the list, or type a model’s name</source>
        <translation>Đã kết nối. Tìm trong danh sách hoặc nhập tên mô hình</translation>
    </message>
    <message>
        <source>Connected, but the server lists no models. Type a model’s name</source>
        <translation>Đã kết nối, nhưng máy chủ không liệt kê mô hình nào. Hãy nhập tên mô hình</translation>
    </message>
    <message>
        <source>Test the connection to list its models, or type a name</source>
        <translation>Thử kết nối để liệt kê mô hình, hoặc nhập tên</translation>
    </message>
</context>
<context>
    <name>MoveInGroup</name>
    <message>
        <source>Show fewer</source>
        <translation>Thu gọn</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>Hiện thêm %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>Còn %n mục không được liệt kê.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveInPage</name>
    <message>
        <source>Choose OpenClaw&apos;s folder</source>
        <translation>Chọn thư mục của OpenClaw</translation>
    </message>
    <message>
        <source>Import from OpenClaw</source>
        <translation>Nhập từ OpenClaw</translation>
    </message>
    <message>
        <source>Nothing in %1 is changed.</source>
        <translation>Không có gì trong %1 bị thay đổi.</translation>
    </message>
    <message>
        <source>Choose folder</source>
        <translation>Chọn thư mục</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Quét lại</translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation>Không có gì để nhập</translation>
    </message>
    <message>
        <source>Importing. You can go on working meanwhile.</source>
        <translation>Đang nhập. Bạn vẫn có thể làm việc tiếp.</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>Không có gì mới để nhập.</translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>Đã chuyển %n mục sang.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you have in Wheelhouse is kept. Secrets go to its secret store.</source>
        <translation>Dữ liệu hiện có trong Wheelhouse được giữ nguyên. Bí mật được đưa vào kho bí mật.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Để sau</translation>
    </message>
    <message>
        <source>Open sessions</source>
        <translation>Mở các phiên</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
</context>
<context>
    <name>MoveInRow</name>
    <message>
        <source>Please read</source>
        <translation>Nên đọc</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>Đã nhập trước đó</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>Không chuyển</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
</context>
<context>
    <name>MoveInTotals</name>
    <message>
        <source>Came over</source>
        <translation>Đã chuyển</translation>
    </message>
    <message>
        <source>Will come over</source>
        <translation>Sẽ chuyển</translation>
    </message>
    <message>
        <source>Paused on arrival</source>
        <translation>Tạm dừng khi chuyển sang</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>Đã nhập trước đó</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>Không chuyển</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
</context>
<context>
    <name>NodesPanel</name>
    <message>
        <source>Nodes</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>The computers and devices that use this gateway</source>
        <translation>Các máy tính và thiết bị dùng gateway này</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Thêm node</translation>
    </message>
    <message>
        <source>No nodes or devices</source>
        <translation>Không có node hay thiết bị nào</translation>
    </message>
    <message>
        <source>A node is another computer on which agents can run commands, under its own rules. It appears here when it asks to pair, as do phones and other clients.</source>
        <translation>Node là một máy tính khác nơi tác nhân có thể chạy lệnh, theo quy tắc riêng của máy đó. Nó hiện ở đây khi xin ghép nối, giống như điện thoại và các máy khách khác.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Chưa đặt tên</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Máy khách</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>%1 is out of reach</source>
        <translation>Không kết nối được %1</translation>
    </message>
    <message>
        <source>The runtime is out of reach</source>
        <translation>Không kết nối được runtime</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>Kết nối…</translation>
    </message>
    <message>
        <source>All agents are paused</source>
        <translation>Mọi tác nhân đang tạm dừng</translation>
    </message>
    <message>
        <source>No model is asked and no tool starts, even if you allow it. What was under way finishes.</source>
        <translation>Không gọi mô hình và không chạy công cụ nào, kể cả khi bạn cho phép. Việc đang dở sẽ chạy nốt.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>The config file has a mistake</source>
        <translation>Tệp cấu hình có lỗi</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Mở tệp</translation>
    </message>
    <message>
        <source>Other programs cannot reach the gateway</source>
        <translation>Chương trình khác không truy cập được gateway</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Bỏ qua</translation>
    </message>
</context>
<context>
    <name>NpmPackage</name>
    <message>
        <source>Download and review</source>
        <translation>Tải và xem xét</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Bước tiếp theo</translation>
    </message>
    <message>
        <source>The package is downloaded and unpacked, without its install scripts. You see its README, what it would run and what it asks for, and then decide.</source>
        <translation>Gói được tải về và giải nén mà không chạy tập lệnh cài đặt. Bạn xem README, những gì nó sẽ chạy và xin, rồi quyết định.</translation>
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
        <translation>Thu gọn</translation>
    </message>
    <message>
        <source>Show earlier output</source>
        <translation>Hiện đầu ra trước đó</translation>
    </message>
    <message>
        <source>Only the end is shown. Copy takes the earlier part too.</source>
        <translation>Chỉ hiện phần cuối. Sao chép sẽ lấy cả phần trước.</translation>
    </message>
</context>
<context>
    <name>PairingCard</name>
    <message>
        <source>Reject</source>
        <translation>Từ chối</translation>
    </message>
</context>
<context>
    <name>PairingForm</name>
    <message>
        <source>Add a Wheelhouse or OpenClaw gateway</source>
        <translation>Thêm gateway Wheelhouse hoặc OpenClaw</translation>
    </message>
    <message>
        <source>Address, such as studio:18789</source>
        <translation>Địa chỉ, ví dụ studio:18789</translation>
    </message>
    <message>
        <source>Its token</source>
        <translation>Token của gateway</translation>
    </message>
    <message>
        <source>Is this the gateway&apos;s certificate?</source>
        <translation>Đây có phải chứng chỉ của gateway không?</translation>
    </message>
    <message>
        <source>This is not the certificate that you trusted before</source>
        <translation>Đây không phải chứng chỉ bạn đã tin cậy trước đó</translation>
    </message>
    <message>
        <source>Waiting for the gateway to let this computer in</source>
        <translation>Đang chờ gateway chấp nhận máy này</translation>
    </message>
    <message>
        <source>Go on only if “wheelhouse status” on that computer shows the same fingerprint. The token has not been sent.</source>
        <translation>Chỉ tiếp tục nếu “wheelhouse status” trên máy đó hiện cùng dấu vân tay. Token chưa được gửi.</translation>
    </message>
    <message>
        <source>Run this on that computer. For OpenClaw, start it with “openclaw”.</source>
        <translation>Chạy lệnh này trên máy đó. Với OpenClaw, hãy bắt đầu lệnh bằng “openclaw”.</translation>
    </message>
    <message>
        <source>The token is used once, to pair, and is not kept.</source>
        <translation>Token chỉ dùng một lần để ghép nối và không được lưu.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Tin cậy và kết nối</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Kết nối</translation>
    </message>
</context>
<context>
    <name>PathDialog</name>
    <message numerus="yes">
        <source>Choose %n files</source>
        <translation>
            <numerusform>Chọn %n tệp</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Chọn</translation>
    </message>
    <message>
        <source>Path of a file</source>
        <translation>Đường dẫn tệp</translation>
    </message>
    <message>
        <source>Path, such as ~/projects/site</source>
        <translation>Đường dẫn, ví dụ ~/projects/site</translation>
    </message>
    <message>
        <source>Go to the folder above</source>
        <translation>Lên thư mục cha</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>Thư mục và tệp</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>No file to choose here</source>
        <translation>Không có tệp nào để chọn</translation>
    </message>
    <message>
        <source>No folders inside</source>
        <translation>Không có thư mục con</translation>
    </message>
    <message>
        <source>No folder matches</source>
        <translation>Không thư mục nào khớp</translation>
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
        <translation>Và %1 mục nữa</translation>
    </message>
</context>
<context>
    <name>PeoplePage</name>
    <message>
        <source>Asking to pair</source>
        <translation>Đang xin ghép nối</translation>
    </message>
    <message>
        <source>ID %1. Pair only if they tell you the code %2.</source>
        <translation>ID %1. Chỉ ghép nối nếu họ cho bạn biết mã %2.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Ghép nối</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Đã ghép nối</translation>
    </message>
    <message>
        <source>They can talk to the agent. An owner can also answer its requests for approval.</source>
        <translation>Họ có thể trò chuyện với tác nhân. Chủ sở hữu còn có thể trả lời các yêu cầu phê duyệt.</translation>
    </message>
    <message>
        <source>Nobody is paired. Write to the bot yourself: it answers with a code, and you appear here.</source>
        <translation>Chưa ai ghép nối. Hãy tự nhắn cho bot: nó sẽ trả lời bằng một mã, và bạn sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Chủ sở hữu</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Thu hồi</translation>
    </message>
    <message>
        <source>Make owner</source>
        <translation>Đặt làm chủ</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>Hủy ghép nối</translation>
    </message>
    <message>
        <source>Private chats</source>
        <translation>Chat riêng</translation>
    </message>
    <message>
        <source>Who gets an answer from the agent.</source>
        <translation>Ai được tác nhân trả lời.</translation>
    </message>
    <message>
        <source>People who pair</source>
        <translation>Người đã ghép nối</translation>
    </message>
    <message>
        <source>Only listed people</source>
        <translation>Chỉ người trong danh sách</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Bất kỳ ai</translation>
    </message>
    <message>
        <source>Anyone, once the list is removed</source>
        <translation>Bất kỳ ai, khi đã gỡ danh sách</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Không ai</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>There it answers when it is mentioned.</source>
        <translation>Trong nhóm, tác nhân trả lời khi được nhắc tên.</translation>
    </message>
    <message>
        <source>Known people in listed groups</source>
        <translation>Người đã biết trong các nhóm đã liệt kê</translation>
    </message>
    <message>
        <source>Anyone in any group</source>
        <translation>Bất kỳ ai trong mọi nhóm</translation>
    </message>
    <message>
        <source>Strangers can use the agent, read its workspace and spend on its model.</source>
        <translation>Người lạ có thể dùng tác nhân, đọc không gian làm việc và tiêu tiền cho mô hình của nó.</translation>
    </message>
    <message>
        <source>Edit the lists in Settings</source>
        <translation>Sửa danh sách trong Cài đặt</translation>
    </message>
</context>
<context>
    <name>PeriodFilter</name>
    <message>
        <source>Period</source>
        <translation>Khoảng thời gian</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Mọi lúc</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hôm nay</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hôm qua</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Tuần này</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Tuần trước</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Tháng này</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Tháng trước</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Trước đó</translation>
    </message>
</context>
<context>
    <name>PermissionsPanel</name>
    <message>
        <source>Permissions</source>
        <translation>Quyền</translation>
    </message>
    <message>
        <source>What agents may do. Deny beats ask, and ask beats allow.</source>
        <translation>Những gì tác nhân được làm. Từ chối ưu tiên hơn hỏi, hỏi ưu tiên hơn cho phép.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Bộ công cụ</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Rà soát</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>Ảnh</translation>
    </message>
    <message>
        <source>This picture cannot be shown.</source>
        <translation>Không thể hiển thị ảnh này.</translation>
    </message>
</context>
<context>
    <name>PictureStrip</name>
    <message>
        <source>Enlarge %1</source>
        <translation>Phóng to %1</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>ảnh</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>This could not be drawn</source>
        <translation>Không vẽ được mục này</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Picture</source>
        <translation>Ảnh</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>PluginDetail</name>
    <message>
        <source>Overview</source>
        <translation>Tổng quan</translation>
    </message>
    <message>
        <source>README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Settings •</source>
        <translation>Cài đặt •</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Nhật ký</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Tình trạng</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Xuất xứ</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Vị trí</translation>
    </message>
    <message>
        <source>Fill in its settings</source>
        <translation>Điền cài đặt</translation>
    </message>
</context>
<context>
    <name>PluginHeader</name>
    <message>
        <source>Turn off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>Enable…</source>
        <translation>Bật…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Khác</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Khởi động lại</translation>
    </message>
    <message>
        <source>Set its permissions</source>
        <translation>Đặt quyền</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <translation>Chép đường dẫn</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Gỡ bỏ…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Gỡ bỏ %1?</translation>
    </message>
    <message>
        <source>It stops, and its tools and settings go. What you installed it from stays where it is.</source>
        <translation>Nó sẽ dừng, công cụ và cài đặt của nó bị xóa. Nguồn dùng để cài vẫn được giữ nguyên.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
</context>
<context>
    <name>PluginLog</name>
    <message>
        <source>Log</source>
        <translation>Nhật ký</translation>
    </message>
    <message>
        <source>The log is empty</source>
        <translation>Nhật ký trống</translation>
    </message>
    <message>
        <source>What it reports while it runs appears here. Its calls are in the Logs panel.</source>
        <translation>Những gì nó báo khi chạy sẽ hiện ở đây. Các lệnh gọi nằm trong bảng Nhật ký.</translation>
    </message>
</context>
<context>
    <name>PluginSettingsPage</name>
    <message>
        <source>Nothing to set</source>
        <translation>Không có gì để đặt</translation>
    </message>
    <message>
        <source>It declares no settings.</source>
        <translation>Không khai báo cài đặt nào.</translation>
    </message>
</context>
<context>
    <name>PluginTools</name>
    <message>
        <source>No tools are known</source>
        <translation>Chưa biết công cụ nào</translation>
    </message>
    <message>
        <source>It has not named any.</source>
        <translation>Nó chưa nêu công cụ nào.</translation>
    </message>
    <message>
        <source>Some plugins name their tools only once they are enabled.</source>
        <translation>Một số plugin chỉ nêu công cụ sau khi được bật.</translation>
    </message>
</context>
<context>
    <name>PluginsPanel</name>
    <message>
        <source>Plugins</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Tools, MCP servers and skills for your agents</source>
        <translation>Công cụ, máy chủ MCP và kỹ năng cho tác nhân</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Đã cài</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Khám phá</translation>
    </message>
</context>
<context>
    <name>Presence</name>
    <message>
        <source>Nothing is waiting</source>
        <translation>Không có gì đang chờ</translation>
    </message>
    <message>
        <source>Open Wheelhouse</source>
        <translation>Mở Wheelhouse</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Tạm dừng mọi tác nhân</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>All agents are paused. %1</source>
        <translation>Mọi tác nhân đang tạm dừng. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n đang chờ bạn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreviewPage</name>
    <message numerus="yes">
        <source>Each request to %1 starts with these %Ln characters.</source>
        <translation>
            <numerusform>Mỗi yêu cầu tới %1 bắt đầu bằng %Ln ký tự này.</numerusform>
        </translation>
    </message>
    <message>
        <source>This agent has no model yet. Once it has one, each request starts with this.</source>
        <translation>Tác nhân này chưa có mô hình. Khi có, mỗi yêu cầu sẽ bắt đầu bằng nội dung này.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Bị bỏ qua: %1</translation>
    </message>
    <message>
        <source>The files before them use up the cap on all bootstrap files. Shorten those, or raise the cap.</source>
        <translation>Các tệp đứng trước đã dùng hết giới hạn chung của tệp khởi tạo. Hãy rút ngắn chúng hoặc tăng giới hạn.</translation>
    </message>
    <message numerus="yes">
        <source>System prompt · %Ln characters</source>
        <translation>
            <numerusform>Lời nhắc hệ thống · %Ln ký tự</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tools · %Ln characters</source>
        <translation>
            <numerusform>Công cụ · %Ln ký tự</numerusform>
        </translation>
    </message>
    <message>
        <source>No tool is offered.</source>
        <translation>Không có công cụ nào được cung cấp.</translation>
    </message>
    <message>
        <source>This agent cannot start a turn</source>
        <translation>Tác nhân này không thể bắt đầu lượt</translation>
    </message>
</context>
<context>
    <name>PreviewRow</name>
    <message>
        <source>Cut</source>
        <translation>Bị cắt</translation>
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
        <translation>Đang chạy</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Bị buộc dừng</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Hết giờ</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
</context>
<context>
    <name>ProcessesPage</name>
    <message>
        <source>No background processes</source>
        <translation>Không có tiến trình nền</translation>
    </message>
    <message>
        <source>A command that an agent leaves running, such as a server or a long build, appears here.</source>
        <translation>Lệnh mà tác nhân để chạy tiếp, như máy chủ hay bản dựng lâu, sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Tiến trình %1</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Buộc dừng</translation>
    </message>
    <message>
        <source>End this process and all that it started</source>
        <translation>Kết thúc tiến trình này và mọi thứ nó đã khởi chạy</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Thời lượng</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Mã thoát</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Đầu ra</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Tiến trình</translation>
    </message>
</context>
<context>
    <name>ProfileCard</name>
    <message>
        <source>The key in the config or the environment</source>
        <translation>Khóa trong cấu hình hoặc môi trường</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Khóa API</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Đã đăng nhập</translation>
    </message>
    <message>
        <source>No credit</source>
        <translation>Hết tín dụng</translation>
    </message>
    <message>
        <source>Rate limited</source>
        <translation>Bị giới hạn tần suất</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Sẵn sàng</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Bị từ chối</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Không dùng</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Gỡ %1</translation>
    </message>
    <message>
        <source>Rests until %1. %2</source>
        <translation>Tạm nghỉ đến %1. %2</translation>
    </message>
    <message>
        <source>End the cool-down</source>
        <translation>Kết thúc tạm nghỉ</translation>
    </message>
</context>
<context>
    <name>ProfileCards</name>
    <message>
        <source>There is no key or sign-in yet.</source>
        <translation>Chưa có khóa hay đăng nhập nào.</translation>
    </message>
    <message>
        <source>When a profile is refused or limited, it rests and the provider’s next one takes over.</source>
        <translation>Khi một hồ sơ bị từ chối hoặc giới hạn, nó tạm nghỉ và hồ sơ kế tiếp của nhà cung cấp sẽ thay thế.</translation>
    </message>
    <message>
        <source>Removed from this computer. It stays valid until you revoke it with the provider.</source>
        <translation>Đã gỡ khỏi máy này. Nó vẫn còn hiệu lực cho đến khi bạn thu hồi ở nhà cung cấp.</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>Thêm hồ sơ</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Nhà cung cấp</translation>
    </message>
    <message>
        <source>Name, such as work</source>
        <translation>Tên, ví dụ work</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Khóa API</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Thêm khóa</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Gỡ bỏ %1?</translation>
    </message>
    <message>
        <source>To use it again, you will have to sign in or enter the key.</source>
        <translation>Để dùng lại, bạn sẽ phải đăng nhập hoặc nhập khóa.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
</context>
<context>
    <name>ProfilesPage</name>
    <message>
        <source>A profile is a set of tools that agents can share. Copy a built-in one to change it.</source>
        <translation>Bộ công cụ là tập hợp công cụ mà các tác nhân có thể dùng chung. Hãy sao chép một bộ có sẵn để sửa.</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Bộ công cụ mới</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>có sẵn</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>của bạn</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Sao chép…</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Sao chép %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Đổi tên…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Đổi tên %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
</context>
<context>
    <name>ProviderCard</name>
    <message>
        <source>No key</source>
        <translation>Chưa có khóa</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>Đã lưu khóa</translation>
    </message>
    <message>
        <source>Key in environment</source>
        <translation>Khóa trong môi trường</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Đang kiểm tra…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>Save to test</source>
        <translation>Lưu để kiểm tra</translation>
    </message>
    <message>
        <source>Remove this provider</source>
        <translation>Gỡ nhà cung cấp này</translation>
    </message>
    <message>
        <source>Connected. Models on offer: %1</source>
        <translation>Đã kết nối. Mô hình hiện có: %1</translation>
    </message>
</context>
<context>
    <name>ProviderCards</name>
    <message>
        <source>The config names no provider yet. A vendor whose key is in the environment works without one.</source>
        <translation>Cấu hình chưa nêu nhà cung cấp nào. Hãng đã có khóa trong môi trường thì không cần khai báo.</translation>
    </message>
    <message>
        <source>A vendor, or a name of your own</source>
        <translation>Một hãng, hoặc tên bạn tự đặt</translation>
    </message>
    <message>
        <source>Add provider</source>
        <translation>Thêm nhà cung cấp</translation>
    </message>
</context>
<context>
    <name>ProviderForm</name>
    <message>
        <source>Welcome to Wheelhouse</source>
        <translation>Chào mừng bạn đến với Wheelhouse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Give your agent a model, and choose what it may do unasked</source>
        <translation>Chọn mô hình cho tác nhân và những gì nó được làm mà không cần hỏi</translation>
    </message>
    <message>
        <source>Your agent uses %1</source>
        <translation>Tác nhân của bạn dùng %1</translation>
    </message>
    <message>
        <source>How careful should the agent be?</source>
        <translation>Tác nhân nên thận trọng đến đâu?</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Thận trọng</translation>
    </message>
    <message>
        <source>Asks before every command, even a harmless one.</source>
        <translation>Hỏi trước mọi lệnh, kể cả lệnh vô hại.</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Cân bằng</translation>
    </message>
    <message>
        <source>Runs harmless commands. Asks about the rest.</source>
        <translation>Chạy lệnh vô hại. Hỏi về các lệnh còn lại.</translation>
    </message>
    <message>
        <source>Trusting</source>
        <translation>Tin tưởng</translation>
    </message>
    <message>
        <source>Runs any command unasked, with all your rights.</source>
        <translation>Chạy mọi lệnh không cần hỏi, với toàn quyền của bạn.</translation>
    </message>
    <message>
        <source>The model runs on %1, and needs no account.</source>
        <translation>Mô hình chạy trên %1 và không cần tài khoản.</translation>
    </message>
    <message>
        <source>A key that you type stays on %1, and goes only to this provider.</source>
        <translation>Khóa bạn nhập được giữ trên %1 và chỉ gửi tới nhà cung cấp này.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Coming from OpenClaw?</source>
        <translation>Bạn chuyển từ OpenClaw?</translation>
    </message>
    <message>
        <source>Bring your agents, keys, jobs and conversations along.</source>
        <translation>Mang theo tác nhân, khóa, tác vụ và các cuộc trò chuyện.</translation>
    </message>
    <message>
        <source>Preview the import</source>
        <translation>Xem trước dữ liệu nhập</translation>
    </message>
</context>
<context>
    <name>ProviderList</name>
    <message>
        <source>Providers</source>
        <translation>Nhà cung cấp</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Đang chạy</translation>
    </message>
    <message>
        <source>Key found</source>
        <translation>Đã thấy khóa</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Hồ sơ</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>Đã lưu khóa</translation>
    </message>
</context>
<context>
    <name>QueryPlaceholder</name>
    <message>
        <source>This could not be loaded</source>
        <translation>Không tải được</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
</context>
<context>
    <name>QueuedMessages</name>
    <message>
        <source>Queued messages</source>
        <translation>Tin nhắn đang chờ</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Chờ gửi</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Rút lại</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Pause all agents</source>
        <translation>Tạm dừng mọi tác nhân</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>Tiếp tục mọi tác nhân</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Tìm mọi thứ</translation>
    </message>
    <message>
        <source>Find anything (Ctrl+K)</source>
        <translation>Tìm mọi thứ (Ctrl+K)</translation>
    </message>
    <message>
        <source>Change the theme</source>
        <translation>Đổi giao diện</translation>
    </message>
    <message>
        <source>Theme: light</source>
        <translation>Giao diện: sáng</translation>
    </message>
    <message>
        <source>Theme: dark</source>
        <translation>Giao diện: tối</translation>
    </message>
    <message>
        <source>Theme: as the system</source>
        <translation>Giao diện: theo hệ thống</translation>
    </message>
</context>
<context>
    <name>RailButton</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n đang chờ</numerusform>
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
        <translation>Không có README</translation>
    </message>
    <message>
        <source>Its author has not included one.</source>
        <translation>Tác giả không kèm tệp này.</translation>
    </message>
</context>
<context>
    <name>ReasoningFold</name>
    <message>
        <source>Reasoning</source>
        <translation>Suy luận</translation>
    </message>
</context>
<context>
    <name>ReasoningPicker</name>
    <message>
        <source>Agent&apos;s default</source>
        <translation>Mặc định của tác nhân</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Tối thiểu</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Thấp</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Cao</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Rất cao</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Tối đa</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Thích ứng</translation>
    </message>
    <message>
        <source>Reasoning: %1</source>
        <translation>Suy luận: %1</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Suy luận</translation>
    </message>
    <message>
        <source>How hard the model thinks in this session</source>
        <translation>Mức độ suy nghĩ của mô hình trong phiên này</translation>
    </message>
</context>
<context>
    <name>RecipientPicker</name>
    <message>
        <source>No chat app is set up yet.</source>
        <translation>Chưa thiết lập ứng dụng chat nào.</translation>
    </message>
    <message>
        <source>Open Channels</source>
        <translation>Mở Kênh</translation>
    </message>
    <message>
        <source>Another chat…</source>
        <translation>Chat khác…</translation>
    </message>
    <message>
        <source>Choose who gets it</source>
        <translation>Chọn người nhận</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Người nhận</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kênh</translation>
    </message>
    <message>
        <source>ID of the person or group</source>
        <translation>ID của người hoặc nhóm</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Tell the agent why, or what to do instead (optional)</source>
        <translation>Cho tác nhân biết lý do hoặc việc nên làm thay (tùy chọn)</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>Deny and stop the turn</source>
        <translation>Từ chối và dừng lượt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>RegistryPage</name>
    <message>
        <source>Search %1</source>
        <translation>Tìm trên %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Find something on %1</source>
        <translation>Tìm kiếm trên %1</translation>
    </message>
    <message>
        <source>Nothing is sent until you search. Anyone can publish there, so look over what you install.</source>
        <translation>Không gửi gì cho đến khi bạn tìm. Ai cũng có thể đăng ở đó, nên hãy xem kỹ thứ bạn cài.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Không tìm thấy gì</translation>
    </message>
    <message>
        <source>%1 has nothing for “%2”.</source>
        <translation>%1 không có kết quả cho “%2”.</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Kết quả tìm kiếm</translation>
    </message>
</context>
<context>
    <name>ReplyEnding</name>
    <message>
        <source>Stopped</source>
        <translation>Đã dừng</translation>
    </message>
    <message>
        <source>Cut off at the model&apos;s length limit</source>
        <translation>Bị cắt do giới hạn độ dài của mô hình</translation>
    </message>
    <message>
        <source>The model gave no answer</source>
        <translation>Mô hình không trả lời</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Chép tin nhắn</translation>
    </message>
    <message>
        <source>Retry from your message</source>
        <translation>Thử lại từ tin nhắn của bạn</translation>
    </message>
    <message>
        <source>Fork from here</source>
        <translation>Rẽ nhánh từ đây</translation>
    </message>
</context>
<context>
    <name>RequestCard</name>
    <message>
        <source>on %1</source>
        <translation>trên %1</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>trong %1, %2</translation>
    </message>
    <message>
        <source>It would type</source>
        <translation>Nội dung sẽ gõ</translation>
    </message>
    <message>
        <source>This holds invisible or direction-changing characters. Each is shown by its code, such as &lt;U+200B&gt;.</source>
        <translation>Nội dung này có ký tự ẩn hoặc ký tự đổi chiều chữ. Mỗi ký tự được hiện bằng mã, ví dụ &lt;U+200B&gt;.</translation>
    </message>
    <message>
        <source>outside the sandbox, on %1</source>
        <translation>ngoài sandbox, trên %1</translation>
    </message>
</context>
<context>
    <name>RoutingPage</name>
    <message>
        <source>Everything in %1</source>
        <translation>Mọi thứ trong %1</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Người %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Nhóm %1</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>Answers wherever no exception applies.</source>
        <translation>Trả lời ở mọi nơi không có ngoại lệ.</translation>
    </message>
    <message>
        <source>The default agent</source>
        <translation>Tác nhân mặc định</translation>
    </message>
    <message>
        <source>Sessions for private chats</source>
        <translation>Phiên cho chat riêng</translation>
    </message>
    <message>
        <source>For all channels. A group always has its own.</source>
        <translation>Áp dụng cho mọi kênh. Nhóm luôn có phiên riêng.</translation>
    </message>
    <message>
        <source>One per person and channel</source>
        <translation>Mỗi người, mỗi kênh một phiên</translation>
    </message>
    <message>
        <source>One per person</source>
        <translation>Mỗi người một phiên</translation>
    </message>
    <message>
        <source>One for everybody</source>
        <translation>Một phiên cho tất cả</translation>
    </message>
    <message>
        <source>Everybody who may talk shares one conversation, and can learn what the others wrote.</source>
        <translation>Mọi người được phép nhắn sẽ dùng chung một cuộc trò chuyện và có thể biết người khác đã viết gì.</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ngoại lệ</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Chuyển tới %1</translation>
    </message>
    <message>
        <source>Remove this exception</source>
        <translation>Gỡ ngoại lệ này</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Người</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Kind of chat</source>
        <translation>Loại chat</translation>
    </message>
    <message>
        <source>Its ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Agent for this chat</source>
        <translation>Tác nhân cho chat này</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
</context>
<context>
    <name>RuleChoice</name>
    <message>
        <source>This session</source>
        <translation>Phiên này</translation>
    </message>
    <message>
        <source>Allow for this session</source>
        <translation>Cho phép trong phiên này</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 phút</translation>
    </message>
    <message>
        <source>Allow for 15 minutes</source>
        <translation>Cho phép trong 15 phút</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 giờ</translation>
    </message>
    <message>
        <source>Allow for 1 hour</source>
        <translation>Cho phép trong 1 giờ</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 giờ</translation>
    </message>
    <message>
        <source>Allow for 8 hours</source>
        <translation>Cho phép trong 8 giờ</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Luôn luôn</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Luôn cho phép</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Thời hạn</translation>
    </message>
    <message>
        <source>How wide</source>
        <translation>Phạm vi</translation>
    </message>
    <message>
        <source>%1 will do this without asking, in %2:</source>
        <translation>%1 sẽ làm việc này mà không hỏi, trong %2:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>RuleForm</name>
    <message>
        <source>Command rules</source>
        <translation>Quy tắc lệnh</translation>
    </message>
    <message>
        <source>A new rule, such as git log *</source>
        <translation>Quy tắc mới, ví dụ git log *</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Thêm quy tắc</translation>
    </message>
</context>
<context>
    <name>RuleHint</name>
    <message numerus="yes">
        <source>You have allowed this %n times.</source>
        <translation>
            <numerusform>Bạn đã cho phép lệnh này %n lần.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have allowed commands like this %n times.</source>
        <translation>
            <numerusform>Bạn đã cho phép các lệnh như thế này %n lần.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make it a rule…</source>
        <translation>Tạo quy tắc…</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>No command rules</source>
        <translation>Không có quy tắc lệnh</translation>
    </message>
    <message>
        <source>Read-only commands in the workspace need none. A last * in a rule takes any further arguments.</source>
        <translation>Lệnh chỉ đọc trong không gian làm việc không cần quy tắc. Dấu * ở cuối quy tắc khớp mọi đối số tiếp theo.</translation>
    </message>
    <message>
        <source>any code</source>
        <translation>mã bất kỳ</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Gỡ quy tắc</translation>
    </message>
    <message numerus="yes">
        <source>%1 · matched %2 of %n recent calls</source>
        <translation>
            <numerusform>%1 · khớp %2/%n lệnh gọi gần đây</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>No saved rules</source>
        <translation>Chưa lưu quy tắc nào</translation>
    </message>
    <message>
        <source>Allowed without asking</source>
        <translation>Được phép không cần hỏi</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Gỡ quy tắc</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>Cho phép</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Chỉ trong</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Hiệu lực</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Đã lưu</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>Quy tắc đã lưu</translation>
    </message>
    <message>
        <source>Allowing a request for a session, for a time or always saves a rule. You can take it back here. The Permissions panel suggests rules for commands that you keep allowing.</source>
        <translation>Cho phép một yêu cầu trong một phiên, một khoảng thời gian hoặc mãi mãi sẽ lưu một quy tắc. Bạn có thể thu hồi nó ở đây. Bảng Quyền gợi ý quy tắc cho những lệnh bạn thường cho phép.</translation>
    </message>
</context>
<context>
    <name>RunBadge</name>
    <message>
        <source>Running</source>
        <translation>Đang chạy</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Đã dừng</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Đã bỏ qua</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Bị lỡ</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Tạm dừng</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Not delivered: %1</source>
        <translation>Chưa gửi được: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
        </translation>
    </message>
    <message>
        <source>the run before it had not ended</source>
        <translation>lần chạy trước chưa kết thúc</translation>
    </message>
    <message>
        <source>Wheelhouse could not run it in time</source>
        <translation>Wheelhouse không chạy kịp giờ</translation>
    </message>
    <message>
        <source>late for %1</source>
        <translation>trễ so với %1</translation>
    </message>
    <message>
        <source>started by hand</source>
        <translation>chạy thủ công</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Phiên</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Đầu ra</translation>
    </message>
</context>
<context>
    <name>RunStates</name>
    <message>
        <source>Not started</source>
        <translation>Chưa bắt đầu</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Đang chạy</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Cần phê duyệt</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>Cần trả lời</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Đã bỏ qua</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Đã hủy</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Đã dừng</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Cancel run</source>
        <translation>Hủy lần chạy</translation>
    </message>
</context>
<context>
    <name>SandboxNotice</name>
    <message>
        <source>Until you save</source>
        <translation>Cho đến khi bạn lưu</translation>
    </message>
    <message>
        <source>In effect now</source>
        <translation>Đang áp dụng</translation>
    </message>
</context>
<context>
    <name>SaveBar</name>
    <message>
        <source>Changed in the file as well: %1</source>
        <translation>Cũng đã thay đổi trong tệp: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved changes</source>
        <translation>
            <numerusform>%n thay đổi chưa lưu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScheduleBuilder</name>
    <message>
        <source>Write the time as 08:30 or 17:00.</source>
        <translation>Nhập giờ theo dạng 08:30 hoặc 17:00.</translation>
    </message>
    <message>
        <source>Choose at least one day.</source>
        <translation>Chọn ít nhất một ngày.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Khi nào</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Theo ngày</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Hằng tháng</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Chu kỳ</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Một lần</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>On</source>
        <comment>Before the days of the week</comment>
        <translation>Vào</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Ngày %1</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>Ngày cuối</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>Ngày trong tháng</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Mỗi</translation>
    </message>
    <message>
        <source>Length of the interval</source>
        <translation>Độ dài chu kỳ</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>phút</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>giờ</translation>
    </message>
    <message>
        <source>days</source>
        <translation>ngày</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Đơn vị</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Biểu thức</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Lúc</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Giờ trong ngày</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Ngày và giờ</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Biểu thức cron</translation>
    </message>
    <message>
        <source>in</source>
        <comment>a time zone follows</comment>
        <translation>theo</translation>
    </message>
    <message>
        <source>This computer’s time zone</source>
        <translation>Múi giờ của máy này</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Múi giờ</translation>
    </message>
</context>
<context>
    <name>SchedulePreview</name>
    <message>
        <source>That time has passed.</source>
        <translation>Thời điểm đó đã qua.</translation>
    </message>
    <message>
        <source>Next runs in %1</source>
        <translation>Các lần chạy tới theo %1</translation>
    </message>
</context>
<context>
    <name>ScrollPane</name>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
</context>
<context>
    <name>SearchNotice</name>
    <message>
        <source>This agent cannot search the web yet. That takes a Brave key or a SearXNG server.</source>
        <translation>Tác nhân này chưa thể tìm kiếm trên web. Cần có khóa Brave hoặc máy chủ SearXNG.</translation>
    </message>
    <message>
        <source>Set up search</source>
        <translation>Thiết lập tìm kiếm</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Still indexing: only the oldest %1% of the messages were searched.</source>
        <translation>Đang lập chỉ mục: mới tìm trong %1% tin nhắn cũ nhất.</translation>
    </message>
    <message>
        <source>Matching messages</source>
        <translation>Tin nhắn khớp</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>Tìm kiếm thất bại</translation>
    </message>
    <message>
        <source>No message matches</source>
        <translation>Không tin nhắn nào khớp</translation>
    </message>
    <message>
        <source>Search again in a moment.</source>
        <translation>Hãy tìm lại sau giây lát.</translation>
    </message>
    <message>
        <source>All sessions were searched, the archive too.</source>
        <translation>Đã tìm trong mọi phiên, kể cả kho lưu trữ.</translation>
    </message>
</context>
<context>
    <name>ServerSource</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Its tools’ names start with this.</source>
        <translation>Tên các công cụ của nó bắt đầu bằng tên này.</translation>
    </message>
    <message>
        <source>Command or URL</source>
        <translation>Lệnh hoặc URL</translation>
    </message>
    <message>
        <source>Such as “npx -y some-server”, or an https:// address.</source>
        <translation>Ví dụ “npx -y some-server” hoặc địa chỉ https://.</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Biến môi trường</translation>
    </message>
    <message>
        <source>For keys that the server needs.</source>
        <translation>Dành cho các khóa mà máy chủ cần.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Biến</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Such as Authorization.</source>
        <translation>Ví dụ Authorization.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>Thêm máy chủ MCP</translation>
    </message>
    <message>
        <source>What it connects to</source>
        <translation>Kết nối tới đâu</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Sẽ chạy gì</translation>
    </message>
    <message>
        <source>The server gets these headers and the arguments of each call.</source>
        <translation>Máy chủ nhận các header này và đối số của mỗi lệnh gọi.</translation>
    </message>
    <message>
        <source>The program runs as you, and can do what you can. Calls to its tools pass your permissions.</source>
        <translation>Chương trình chạy dưới tài khoản của bạn và làm được mọi điều bạn làm được. Lệnh gọi công cụ của nó được xét theo quyền bạn đặt.</translation>
    </message>
    <message>
        <source>That did not go through</source>
        <translation>Không thành công</translation>
    </message>
    <message>
        <source>Add and enable</source>
        <translation>Thêm và bật</translation>
    </message>
</context>
<context>
    <name>SessionDialogs</name>
    <message>
        <source>Rename session</source>
        <translation>Đổi tên phiên</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>Leave empty to name it after its first message</source>
        <translation>Để trống để đặt tên theo tin nhắn đầu tiên</translation>
    </message>
    <message>
        <source>Delete this session?</source>
        <translation>Xóa phiên này?</translation>
    </message>
    <message>
        <source>“%1” and its tool log will be gone for good, and anything that it is running will stop. Files in its workspace stay.</source>
        <translation>“%1” và nhật ký công cụ của nó sẽ bị xóa vĩnh viễn, mọi thứ nó đang chạy sẽ dừng. Tệp trong không gian làm việc vẫn được giữ.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Edit and resend</source>
        <translation>Sửa và gửi lại</translation>
    </message>
    <message>
        <source>The agent answers anew from this message. If you wrote more after it, the conversation as it was goes to the archive. Changes to files stay.</source>
        <translation>Tác nhân trả lời lại từ tin nhắn này. Nếu bạn đã viết thêm sau đó, cuộc trò chuyện cũ sẽ vào kho lưu trữ. Thay đổi trên tệp vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>Resend</source>
        <translation>Gửi lại</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Tin nhắn của bạn</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>Mở thư mục dự án</translation>
    </message>
    <message>
        <source>The new session uses this folder as its workspace. The agent can read and change the files in it.</source>
        <translation>Phiên mới dùng thư mục này làm không gian làm việc. Tác nhân có thể đọc và sửa các tệp trong đó.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
</context>
<context>
    <name>SessionFiles</name>
    <message>
        <source>Attach files</source>
        <translation>Đính kèm tệp</translation>
    </message>
    <message>
        <source>Import a transcript</source>
        <translation>Nhập bản ghi hội thoại</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Đã lưu thành %1</translation>
    </message>
    <message numerus="yes">
        <source>%n older pictures did not fit</source>
        <translation>
            <numerusform>Không đủ chỗ cho %n ảnh cũ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SessionItem</name>
    <message>
        <source>Sub-agent · %1</source>
        <translation>Tác nhân con · %1</translation>
    </message>
    <message>
        <source>Scripted tour</source>
        <translation>Tham quan mẫu</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 trong %2</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Đã ghim</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Đang làm</translation>
    </message>
</context>
<context>
    <name>SessionLink</name>
    <message>
        <source>Open session</source>
        <translation>Mở phiên</translation>
    </message>
</context>
<context>
    <name>SessionMenu</name>
    <message>
        <source>Unpin</source>
        <translation>Bỏ ghim</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Ghim</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Đổi tên…</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Rẽ nhánh</translation>
    </message>
    <message>
        <source>Export as Markdown</source>
        <translation>Xuất dạng Markdown</translation>
    </message>
    <message>
        <source>Export as JSONL</source>
        <translation>Xuất dạng JSONL</translation>
    </message>
    <message>
        <source>Take out of the archive</source>
        <translation>Bỏ lưu trữ</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Lưu trữ</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Copy session key</source>
        <translation>Sao chép khóa phiên</translation>
    </message>
</context>
<context>
    <name>SessionSidebar</name>
    <message>
        <source>Archive</source>
        <translation>Lưu trữ</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Phiên</translation>
    </message>
    <message>
        <source>New session in a project folder…</source>
        <translation>Phiên mới trong thư mục dự án…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Mới</translation>
    </message>
    <message>
        <source>New session (Ctrl+N)</source>
        <translation>Phiên mới (Ctrl+N)</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Với %1</translation>
    </message>
    <message>
        <source>Search messages</source>
        <translation>Tìm tin nhắn</translation>
    </message>
    <message>
        <source>End the search (Esc)</source>
        <translation>Thoát tìm kiếm (Esc)</translation>
    </message>
    <message>
        <source>Back to the sessions</source>
        <translation>Về danh sách phiên</translation>
    </message>
    <message>
        <source>Show the archive</source>
        <translation>Hiện kho lưu trữ</translation>
    </message>
    <message>
        <source>Import a transcript…</source>
        <translation>Nhập bản ghi hội thoại…</translation>
    </message>
    <message>
        <source>Sessions could not be loaded</source>
        <translation>Không tải được các phiên</translation>
    </message>
    <message>
        <source>The archive is empty</source>
        <translation>Kho lưu trữ trống</translation>
    </message>
    <message>
        <source>No sessions yet</source>
        <translation>Chưa có phiên nào</translation>
    </message>
    <message>
        <source>Archived sessions wait here, and a search still finds them.</source>
        <translation>Phiên đã lưu trữ nằm ở đây và vẫn tìm được.</translation>
    </message>
    <message>
        <source>Your first message starts one.</source>
        <translation>Tin nhắn đầu tiên của bạn sẽ mở một phiên.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
</context>
<context>
    <name>SettingsSidebar</name>
    <message>
        <source>Config file</source>
        <translation>Tệp cấu hình</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Tìm cài đặt</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Đã sửa</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sao lưu</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Local model</source>
        <translation>Mô hình cục bộ</translation>
    </message>
</context>
<context>
    <name>SignInFlow</name>
    <message>
        <source>Waiting for you in the browser</source>
        <translation>Đang chờ bạn trong trình duyệt</translation>
    </message>
    <message>
        <source>It will end on a page that does not load. Paste that page&apos;s address below.</source>
        <translation>Cuối cùng sẽ là một trang không tải được. Hãy dán địa chỉ trang đó vào bên dưới.</translation>
    </message>
    <message>
        <source>If none opened, copy the address and open it on this computer.</source>
        <translation>Nếu trình duyệt không mở, hãy chép địa chỉ và mở trên máy này.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Chép địa chỉ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Paste the address, and press Enter</source>
        <translation>Dán địa chỉ rồi nhấn Enter</translation>
    </message>
    <message>
        <source>Address of the page that did not load</source>
        <translation>Địa chỉ của trang không tải được</translation>
    </message>
</context>
<context>
    <name>SkillChoices</name>
    <message>
        <source>No skill has this name.</source>
        <translation>Không có kỹ năng nào tên này.</translation>
    </message>
    <message>
        <source>The skills that are set for all agents</source>
        <translation>Các kỹ năng đặt cho mọi tác nhân</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>Mọi kỹ năng</translation>
    </message>
    <message>
        <source>Also those that are added later.</source>
        <translation>Kể cả những kỹ năng thêm sau này.</translation>
    </message>
    <message>
        <source>There are none yet. Put them in the workspace’s skills folder.</source>
        <translation>Chưa có kỹ năng nào. Hãy đặt chúng vào thư mục skills của không gian làm việc.</translation>
    </message>
</context>
<context>
    <name>SkillDetail</name>
    <message>
        <source>Skill</source>
        <translation>Kỹ năng</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Cập nhật</translation>
    </message>
    <message>
        <source>Ask ClawHub for a newer version</source>
        <translation>Hỏi ClawHub về phiên bản mới hơn</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Gỡ bỏ…</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <translation>Chép đường dẫn</translation>
    </message>
    <message>
        <source>It was not updated</source>
        <translation>Chưa cập nhật được</translation>
    </message>
    <message>
        <source>Updated to %1</source>
        <translation>Đã cập nhật lên %1</translation>
    </message>
    <message>
        <source>This is the newest version</source>
        <translation>Đây là phiên bản mới nhất</translation>
    </message>
    <message>
        <source>Update anyway</source>
        <translation>Vẫn cập nhật</translation>
    </message>
    <message>
        <source>It was not removed</source>
        <translation>Chưa gỡ được</translation>
    </message>
    <message>
        <source>Remove anyway</source>
        <translation>Vẫn gỡ</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Chỉ dẫn</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Gỡ bỏ %1?</translation>
    </message>
    <message>
        <source>Its folder is deleted. If it has been edited or pinned, you are asked once more.</source>
        <translation>Thư mục của nó sẽ bị xóa. Nếu nó đã được sửa hoặc ghim, bạn sẽ được hỏi lại.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
</context>
<context>
    <name>SkillSuggestions</name>
    <message>
        <source>Commands and skills</source>
        <translation>Lệnh và kỹ năng</translation>
    </message>
    <message>
        <source>Up and Down choose  ·  Tab or Enter completes  ·  Esc closes</source>
        <translation>Lên, Xuống để chọn  ·  Tab hoặc Enter để điền  ·  Esc để đóng</translation>
    </message>
</context>
<context>
    <name>SourcePage</name>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Previous part</source>
        <translation>Phần trước</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Phần %1/%2</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Phần sau</translation>
    </message>
    <message>
        <source>No files to show</source>
        <translation>Không có tệp để hiển thị</translation>
    </message>
    <message>
        <source>Its code is kept elsewhere. The overview says what it runs.</source>
        <translation>Mã của nó nằm ở nơi khác. Phần tổng quan cho biết nó chạy gì.</translation>
    </message>
</context>
<context>
    <name>SourceView</name>
    <message>
        <source>… The rest is left out here. Export the source to have all of it.</source>
        <translation>… Phần còn lại được lược bớt. Xuất mã nguồn để có đầy đủ.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>The source could not be loaded</source>
        <translation>Không tải được mã nguồn</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Unusable</source>
        <translation>Không dùng được</translation>
    </message>
    <message>
        <source>This skill cannot be used</source>
        <translation>Không thể dùng kỹ năng này</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>This agent does not get it</source>
        <translation>Tác nhân này không được dùng nó</translation>
    </message>
    <message>
        <source>It is not among the skills that are chosen for the agent in the Agents panel.</source>
        <translation>Nó không thuộc các kỹ năng đã chọn cho tác nhân trong bảng Tác nhân.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Sẵn sàng</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Đã đổi</translation>
    </message>
    <message>
        <source>Off, because it has changed</source>
        <translation>Đã tắt vì có thay đổi</translation>
    </message>
    <message>
        <source>It is no longer what you enabled. Look it over, and enable it again if you trust the change.</source>
        <translation>Nó không còn giống lúc bạn bật. Hãy xem lại và bật lại nếu bạn tin thay đổi đó.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>It was stopped, and starts again on its next use</source>
        <translation>Đã bị dừng, sẽ chạy lại ở lần dùng tới</translation>
    </message>
    <message>
        <source>Its log may say why.</source>
        <translation>Nhật ký có thể cho biết lý do.</translation>
    </message>
    <message>
        <source>It cannot be used as it is</source>
        <translation>Hiện không thể dùng được</translation>
    </message>
    <message>
        <source>Off until you enable it</source>
        <translation>Tắt cho đến khi bạn bật</translation>
    </message>
    <message>
        <source>It was found in a workspace, where an agent or a cloned project can put files. Nothing of it runs while it is off.</source>
        <translation>Nó được tìm thấy trong không gian làm việc, nơi tác nhân hoặc dự án sao về có thể đặt tệp. Khi tắt, không phần nào của nó chạy.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Đang chạy</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Bật</translation>
    </message>
    <message>
        <source>Workova plugin</source>
        <translation>Plugin Workova</translation>
    </message>
    <message>
        <source>OpenClaw plugin</source>
        <translation>Plugin OpenClaw</translation>
    </message>
    <message>
        <source>OpenCode tool</source>
        <translation>Công cụ OpenCode</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Máy chủ MCP</translation>
    </message>
    <message>
        <source>Idle. It starts when it is needed</source>
        <translation>Đang nghỉ. Sẽ chạy khi cần</translation>
    </message>
    <message>
        <source>Installed by you</source>
        <translation>Do bạn cài</translation>
    </message>
    <message>
        <source>Found in your home folder</source>
        <translation>Có trong thư mục home của bạn</translation>
    </message>
    <message>
        <source>Found in a workspace</source>
        <translation>Có trong không gian làm việc</translation>
    </message>
    <message>
        <source>Named in the config file</source>
        <translation>Được nêu trong tệp cấu hình</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Chưa thiết lập</translation>
    </message>
</context>
<context>
    <name>SubAgentsBanner</name>
    <message>
        <source>Sub-agents are at work. Their replies will come here.</source>
        <translation>Các tác nhân con đang làm việc. Câu trả lời sẽ về đây.</translation>
    </message>
    <message>
        <source>Stop them</source>
        <translation>Dừng lại</translation>
    </message>
</context>
<context>
    <name>SuggestedRules</name>
    <message>
        <source>Suggested rules</source>
        <translation>Quy tắc gợi ý</translation>
    </message>
    <message>
        <source>A command that you have allowed three times and never denied appears here.</source>
        <translation>Lệnh bạn đã cho phép ba lần và chưa từng từ chối sẽ hiện ở đây.</translation>
    </message>
    <message numerus="yes">
        <source>Allowed %n times for %1</source>
        <translation>
            <numerusform>Đã cho phép %n lần cho %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Cho phép</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Allow</source>
        <translation>Cho phép</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Hỏi</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>default</source>
        <translation>mặc định</translation>
    </message>
    <message>
        <source>set here</source>
        <translation>đặt ở đây</translation>
    </message>
    <message>
        <source>for all agents</source>
        <translation>cho mọi tác nhân</translation>
    </message>
    <message>
        <source>by profile</source>
        <translation>theo bộ công cụ</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>có liệt kê</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>không liệt kê</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Mọi tác nhân</translation>
    </message>
</context>
<context>
    <name>TimelineList</name>
    <message>
        <source>Messages</source>
        <translation>Tin nhắn</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>Working…</source>
        <translation>Đang làm…</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Chép tin nhắn</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Đang chờ bạn trả lời</translation>
    </message>
    <message>
        <source>Jump to latest</source>
        <translation>Tới mới nhất</translation>
    </message>
</context>
<context>
    <name>ToolCard</name>
    <message>
        <source>Denied by policy</source>
        <translation>Chính sách từ chối</translation>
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
        <translation>Tùy chọn</translation>
    </message>
</context>
<context>
    <name>ToolHeader</name>
    <message>
        <source>Hide details</source>
        <translation>Ẩn chi tiết</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>Hiện chi tiết</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>mã thoát %1</translation>
    </message>
    <message>
        <source>Brought in by your message</source>
        <translation>Được đưa vào từ tin nhắn của bạn</translation>
    </message>
    <message>
        <source>Sent to background</source>
        <translation>Đã chuyển xuống nền</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Tiếp theo</translation>
    </message>
</context>
<context>
    <name>ToolTrial</name>
    <message>
        <source>Agents get it only once a permission setting names %1.</source>
        <translation>Tác nhân chỉ được dùng khi có cài đặt quyền nêu tên %1.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Dùng thử</translation>
    </message>
    <message>
        <source>Enable the plugin first.</source>
        <translation>Hãy bật plugin trước.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Lược đồ</translation>
    </message>
    <message>
        <source>(no output)</source>
        <translation>(không có đầu ra)</translation>
    </message>
    <message>
        <source>The model knows it as %1</source>
        <translation>Mô hình biết nó với tên %1</translation>
    </message>
</context>
<context>
    <name>ToolsPage</name>
    <message>
        <source>An allowed tool still has its commands and paths judged. A denied tool is not offered to the model.</source>
        <translation>Công cụ được phép vẫn bị xét lệnh và đường dẫn. Công cụ bị từ chối không được cung cấp cho mô hình.</translation>
    </message>
    <message>
        <source>profile: %1</source>
        <translation>bộ công cụ: %1</translation>
    </message>
    <message>
        <source>no profile</source>
        <translation>không có bộ công cụ</translation>
    </message>
    <message>
        <source>As for all agents</source>
        <translation>Như mọi tác nhân</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Không có bộ công cụ</translation>
    </message>
</context>
<context>
    <name>TourOffer</name>
    <message>
        <source>No model yet?</source>
        <translation>Chưa có mô hình?</translation>
    </message>
    <message>
        <source>A script plays the model, with real tools and approvals in a scratch folder.</source>
        <translation>Một kịch bản đóng vai mô hình, với công cụ và phê duyệt thật trong thư mục tạm.</translation>
    </message>
    <message>
        <source>Take the scripted tour</source>
        <translation>Xem tham quan mẫu</translation>
    </message>
</context>
<context>
    <name>TurnFailure</name>
    <message>
        <source>Retry</source>
        <translation>Thử lại</translation>
    </message>
</context>
<context>
    <name>UnavailablePanel</name>
    <message>
        <source>Not available on OpenClaw</source>
        <translation>Không có trên OpenClaw</translation>
    </message>
    <message>
        <source>%1 runs OpenClaw, where Sessions, Approvals and Logs work. For the rest, use OpenClaw&apos;s own tools.</source>
        <translation>%1 chạy OpenClaw, nơi dùng được Phiên, Phê duyệt và Nhật ký. Với phần còn lại, hãy dùng công cụ của OpenClaw.</translation>
    </message>
    <message>
        <source>Connect elsewhere…</source>
        <translation>Kết nối nơi khác…</translation>
    </message>
</context>
<context>
    <name>Undelivered</name>
    <message>
        <source>Not delivered (%1)</source>
        <translation>Chưa gửi được (%1)</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Một tệp</translation>
    </message>
    <message>
        <source>It may have reached %1. %2</source>
        <translation>Có thể đã tới %1. %2</translation>
    </message>
    <message>
        <source>It did not reach %1. %2</source>
        <translation>Chưa tới được %1. %2</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Gửi lại</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Hủy bỏ</translation>
    </message>
</context>
<context>
    <name>UndoNote</name>
    <message>
        <source>Undo will not cover %1.</source>
        <translation>Hoàn tác sẽ không bao gồm %1.</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>Unsaved changes</source>
        <translation>Thay đổi chưa lưu</translation>
    </message>
    <message>
        <source>Use the file’s</source>
        <translation>Dùng bản của tệp</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Hủy bỏ</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Giữ bản của tôi</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
</context>
<context>
    <name>UnsavedGuard</name>
    <message>
        <source>Discard your changes?</source>
        <translation>Hủy bỏ các thay đổi?</translation>
    </message>
    <message>
        <source>What you changed here has not been saved.</source>
        <translation>Những gì bạn sửa ở đây chưa được lưu.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Bỏ thay đổi</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Sửa tiếp</translation>
    </message>
</context>
<context>
    <name>UsagePanel</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n ngày</numerusform>
        </translation>
    </message>
    <message>
        <source>Budget…</source>
        <translation>Ngân sách…</translation>
    </message>
    <message>
        <source>The usage could not be loaded</source>
        <translation>Không tải được mức dùng</translation>
    </message>
    <message>
        <source>Nothing used in these days</source>
        <translation>Không dùng gì trong những ngày này</translation>
    </message>
    <message>
        <source>Tokens, cost and tool calls add up here as agents work, and stay when a session is deleted.</source>
        <translation>Token, chi phí và lệnh gọi công cụ được cộng dồn ở đây khi tác nhân làm việc, và vẫn còn khi xóa phiên.</translation>
    </message>
</context>
<context>
    <name>UsageReport</name>
    <message>
        <source>Requests</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Thời gian TB</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Chi phí</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Không rõ</translation>
    </message>
    <message>
        <source>In US dollars</source>
        <translation>Tính bằng đô la Mỹ</translation>
    </message>
    <message>
        <source>%1 out, %2 cached</source>
        <translation>%1 đầu ra, %2 từ bộ đệm</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Lệnh gọi công cụ</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>A cost is unknown, or marked + if partly so, where a model has no price or its provider counted no tokens. Set a price in Settings, under the provider&apos;s models.</source>
        <translation>Chi phí là không rõ, hoặc có dấu + nếu chỉ rõ một phần, khi mô hình chưa có giá hay nhà cung cấp không đếm token. Hãy đặt giá trong Cài đặt, ở phần mô hình của nhà cung cấp.</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Lệnh gọi</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Bị từ chối</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Lâu nhất</translation>
    </message>
    <message numerus="yes">
        <source>Not known for %1 of %Ln requests</source>
        <translation>
            <numerusform>Chưa rõ với %1/%Ln yêu cầu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Requests to a model</comment>
        <translation>
            <numerusform>%Ln thất bại</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln thất bại</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied</source>
        <comment>Tool calls</comment>
        <translation>
            <numerusform>%Ln bị từ chối</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsageSidebar</name>
    <message>
        <source>All agents</source>
        <translation>Mọi tác nhân</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Mức dùng</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 token</translation>
    </message>
    <message>
        <source>No requests</source>
        <translation>Không có yêu cầu</translation>
    </message>
</context>
<context>
    <name>UserMessage</name>
    <message>
        <source>Edit and resend</source>
        <translation>Sửa và gửi lại</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Chép tin nhắn</translation>
    </message>
</context>
<context>
    <name>ValueField</name>
    <message>
        <source>Choose a folder</source>
        <translation>Chọn thư mục</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Gợi ý</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (kế thừa)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (mặc định)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
</context>
<context>
    <name>VerdictList</name>
    <message>
        <source>from %1</source>
        <translation>từ %1</translation>
    </message>
</context>
<context>
    <name>VersionStepper</name>
    <message>
        <source>Earlier version</source>
        <translation>Phiên bản trước</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>Phiên bản %1/%2</translation>
    </message>
    <message>
        <source>Later version</source>
        <translation>Phiên bản sau</translation>
    </message>
</context>
<context>
    <name>WaitingPage</name>
    <message>
        <source>Nothing is waiting for you</source>
        <translation>Không có gì đang chờ bạn</translation>
    </message>
    <message>
        <source>When an agent wants to do something that no rule allows, it stops and asks here and in its session.</source>
        <translation>Khi muốn làm việc mà không quy tắc nào cho phép, tác nhân sẽ dừng và hỏi ở đây cũng như trong phiên của nó.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Chọn</translation>
    </message>
    <message>
        <source>Alt+A allows · Alt+D denies · Alt+P previews · Alt+S, Alt+E and Alt+R open the rest · Space selects</source>
        <translation>Alt+A cho phép · Alt+D từ chối · Alt+P xem trước · Alt+S, Alt+E và Alt+R mở các mục còn lại · Space để chọn</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Alt+A allows · Alt+D denies · Space selects</source>
        <translation>Alt+A cho phép · Alt+D từ chối · Space để chọn</translation>
    </message>
</context>
<context>
    <name>WaitingTime</name>
    <message>
        <source>Waiting %1 · %2 left</source>
        <translation>Đã chờ %1 · còn %2</translation>
    </message>
</context>
<context>
    <name>Wheelhouse</name>
    <message>
        <source>The message was not sent: an earlier turn of this session waits for an approval. Answer it in the window, or see: wheelhouse approvals list</source>
        <translation>Tin nhắn chưa được gửi: một lượt trước của phiên này đang chờ phê duyệt. Hãy trả lời trong cửa sổ, hoặc xem: wheelhouse approvals list</translation>
    </message>
    <message>
        <source>Queued behind the turn that is running in this session.</source>
        <translation>Đã xếp hàng sau lượt đang chạy trong phiên này.</translation>
    </message>
    <message>
        <source>All agents are paused. This waits for: wheelhouse resume</source>
        <translation>Mọi tác nhân đang tạm dừng. Đang chờ lệnh: wheelhouse resume</translation>
    </message>
    <message>
        <source>The turn was stopped.</source>
        <translation>Lượt đã bị dừng.</translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s length limit. Ask it to go on, or raise the model&apos;s maxTokens.</source>
        <translation>Câu trả lời bị cắt do giới hạn độ dài của mô hình. Hãy bảo nó viết tiếp, hoặc tăng maxTokens của mô hình.</translation>
    </message>
    <message>
        <source>The model ended the turn without a word.</source>
        <translation>Mô hình kết thúc lượt mà không nói gì.</translation>
    </message>
    <message>
        <source>Send a message and print the reply</source>
        <translation>Gửi tin nhắn và in câu trả lời</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>Tin nhắn</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>TÊN</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>MÔ HÌNH</translation>
    </message>
    <message>
        <source>WORKSPACE</source>
        <translation>KHÔNG GIAN LÀM VIỆC</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (mặc định)</translation>
    </message>
    <message>
        <source>Added %1, which works in %2.
Talk to it with: wheelhouse agent --session agent:%1:main -m TEXT</source>
        <translation>Đã thêm %1, làm việc trong %2.
Trò chuyện bằng: wheelhouse agent --session agent:%1:main -m TEXT</translation>
    </message>
    <message>
        <source>That folder had bootstrap files already. They stay as they are.</source>
        <translation>Thư mục đó đã có tệp khởi tạo. Chúng được giữ nguyên.</translation>
    </message>
    <message>
        <source>A copy has the settings of its original. Leave out --template and --model.</source>
        <translation>Bản sao dùng cài đặt của bản gốc. Hãy bỏ --template và --model.</translation>
    </message>
    <message>
        <source>Deleted %1. Its sessions stay, and so does its workspace, %2.
The default agent is %3.</source>
        <translation>Đã xóa %1. Các phiên và không gian làm việc %2 vẫn được giữ.
Tác nhân mặc định là %3.</translation>
    </message>
    <message>
        <source>The agent&apos;s id, from agents list</source>
        <translation>ID của tác nhân, lấy từ agents list</translation>
    </message>
    <message>
        <source>List, add and delete agents</source>
        <translation>Liệt kê, thêm và xóa tác nhân</translation>
    </message>
    <message>
        <source>Show the agents</source>
        <translation>Hiện các tác nhân</translation>
    </message>
    <message>
        <source>Add an agent, with a workspace of its own</source>
        <translation>Thêm tác nhân, có không gian làm việc riêng</translation>
    </message>
    <message>
        <source>The name to show</source>
        <translation>Tên hiển thị</translation>
    </message>
    <message>
        <source>Start from this agent, not from a template</source>
        <translation>Bắt đầu từ tác nhân này thay vì từ mẫu</translation>
    </message>
    <message>
        <source>Without this, an id is made from the name</source>
        <translation>Nếu bỏ trống, ID được tạo từ tên</translation>
    </message>
    <message>
        <source>As provider/model</source>
        <translation>Theo dạng provider/model</translation>
    </message>
    <message>
        <source>The folder in which it works</source>
        <translation>Thư mục làm việc</translation>
    </message>
    <message>
        <source>Delete an agent. Its workspace and sessions stay</source>
        <translation>Xóa tác nhân. Không gian làm việc và các phiên vẫn được giữ</translation>
    </message>
    <message>
        <source>Choose the agent that answers when none is named</source>
        <translation>Chọn tác nhân trả lời khi không nêu tên</translation>
    </message>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 muốn chạy một lệnh</translation>
    </message>
    <message>
        <source>%1 wants to type into a running command</source>
        <translation>%1 muốn gõ vào một lệnh đang chạy</translation>
    </message>
    <message>
        <source>%1 wants to %2</source>
        <translation>%1 muốn %2</translation>
    </message>
    <message>
        <source>%1 wants to use %2</source>
        <translation>%1 muốn dùng %2</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>trong %1, %2</translation>
    </message>
    <message>
        <source>Undo will not cover %1.</source>
        <translation>Hoàn tác sẽ không bao gồm %1.</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Xem trước: %1</translation>
    </message>
    <message>
        <source>Partial preview: %1</source>
        <translation>Xem trước một phần: %1</translation>
    </message>
    <message>
        <source>No files changed</source>
        <translation>Không tệp nào thay đổi</translation>
    </message>
    <message>
        <source>Nothing has changed yet. What it would do outside the workspace is not shown.</source>
        <translation>Chưa có gì thay đổi. Tác động bên ngoài không gian làm việc không được hiển thị.</translation>
    </message>
    <message>
        <source>  rule, %1: %2</source>
        <translation>  quy tắc, %1: %2</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>sẵn sàng</translation>
    </message>
    <message>
        <source>rate limited, rests until %1</source>
        <translation>bị giới hạn tần suất, nghỉ đến %1</translation>
    </message>
    <message>
        <source>no credit, rests until %1</source>
        <translation>hết tín dụng, nghỉ đến %1</translation>
    </message>
    <message>
        <source>refused, rests until %1</source>
        <translation>bị từ chối, nghỉ đến %1</translation>
    </message>
    <message>
        <source>PROFILE</source>
        <translation>HỒ SƠ</translation>
    </message>
    <message>
        <source>ACCOUNT</source>
        <translation>TÀI KHOẢN</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>TRẠNG THÁI</translation>
    </message>
    <message>
        <source>There is no profile. Add one with “wheelhouse auth add” or “auth login”.</source>
        <translation>Chưa có hồ sơ nào. Hãy thêm bằng “wheelhouse auth add” hoặc “auth login”.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Đã lưu thành %1.</translation>
    </message>
    <message>
        <source>API key:</source>
        <translation>Khóa API:</translation>
    </message>
    <message>
        <source>If the browser ends on a page that does not load, paste its address:</source>
        <translation>Nếu trình duyệt dừng ở một trang không tải được, hãy dán địa chỉ của nó:</translation>
    </message>
    <message>
        <source>That is not the address of this sign-in.</source>
        <translation>Đó không phải địa chỉ của lần đăng nhập này.</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>Đã đăng xuất.</translation>
    </message>
    <message>
        <source>Removed from this computer. It stays valid until you revoke it with the provider.</source>
        <translation>Đã gỡ khỏi máy này. Nó vẫn còn hiệu lực cho đến khi bạn thu hồi ở nhà cung cấp.</translation>
    </message>
    <message>
        <source>It is ready to be tried again.</source>
        <translation>Đã sẵn sàng để thử lại.</translation>
    </message>
    <message>
        <source>Only print the address to sign in at</source>
        <translation>Chỉ in địa chỉ đăng nhập</translation>
    </message>
    <message>
        <source>Sign in at:
%1</source>
        <translation>Đăng nhập tại:
%1</translation>
    </message>
    <message>
        <source>Such as openai</source>
        <translation>Ví dụ openai</translation>
    </message>
    <message>
        <source>What to call the profile, such as work</source>
        <translation>Tên của hồ sơ, ví dụ work</translation>
    </message>
    <message>
        <source>Such as openai:work</source>
        <translation>Ví dụ openai:work</translation>
    </message>
    <message>
        <source>Sign in to model providers, and keep spare keys</source>
        <translation>Đăng nhập nhà cung cấp mô hình và giữ khóa dự phòng</translation>
    </message>
    <message>
        <source>Show each profile and its state</source>
        <translation>Hiện từng hồ sơ và trạng thái</translation>
    </message>
    <message>
        <source>Sign in through the browser</source>
        <translation>Đăng nhập qua trình duyệt</translation>
    </message>
    <message>
        <source>Add an API key, typed or from standard input</source>
        <translation>Thêm khóa API, gõ vào hoặc từ đầu vào chuẩn</translation>
    </message>
    <message>
        <source>Sign out, or forget a key</source>
        <translation>Đăng xuất hoặc quên một khóa</translation>
    </message>
    <message>
        <source>End a profile’s cool-down</source>
        <translation>Kết thúc thời gian nghỉ của hồ sơ</translation>
    </message>
    <message>
        <source>Secrets: included, unencrypted. Those in the system keyring are not.</source>
        <translation>Bí mật: có kèm, không mã hóa. Không gồm bí mật trong chùm khóa hệ thống.</translation>
    </message>
    <message>
        <source>Secrets: saved keys, sign-ins and tokens are not included. Any that are written in the config, a conversation or a workspace are.</source>
        <translation>Bí mật: không kèm khóa, thông tin đăng nhập và token đã lưu. Những gì được viết trong cấu hình, cuộc trò chuyện hay không gian làm việc thì vẫn có.</translation>
    </message>
    <message>
        <source>Holds: %1
Sessions: %2
%3
Left out: undo history, downloaded models, workspaces outside the state folder, and files that the config includes.</source>
        <translation>Gồm: %1
Phiên: %2
%3
Không gồm: lịch sử hoàn tác, mô hình đã tải, không gian làm việc ngoài thư mục trạng thái và các tệp mà cấu hình nạp thêm.</translation>
    </message>
    <message>
        <source>Wheelhouse is running. Quit its window and stop its gateway, then try again.</source>
        <translation>Wheelhouse đang chạy. Hãy thoát cửa sổ và dừng gateway, rồi thử lại.</translation>
    </message>
    <message>
        <source>Saved the backup %1.
%2</source>
        <translation>Đã lưu bản sao lưu %1.
%2</translation>
    </message>
    <message>
        <source>Restored the backup of %1.
%2
What it replaced is in %3.</source>
        <translation>Đã khôi phục bản sao lưu ngày %1.
%2
Dữ liệu bị thay thế nằm trong %3.</translation>
    </message>
    <message>
        <source>%1
Agents are paused, because the backup holds turns or jobs that may have run since. Stop those that you do not want again, then run `wheelhouse resume`.</source>
        <translation>%1
Các tác nhân đang tạm dừng vì bản sao lưu có lượt hoặc tác vụ có thể đã chạy sau đó. Hãy dừng những gì bạn không muốn chạy lại, rồi chạy `wheelhouse resume`.</translation>
    </message>
    <message>
        <source>The database is now in %1. Wheelhouse starts with an empty one, and keeps your settings, keys and workspaces.</source>
        <translation>Cơ sở dữ liệu giờ nằm ở %1. Wheelhouse sẽ khởi động với cơ sở dữ liệu trống, và giữ cài đặt, khóa cùng không gian làm việc của bạn.</translation>
    </message>
    <message>
        <source>Save and restore sessions, settings and workspaces</source>
        <translation>Sao lưu và khôi phục phiên, cài đặt và không gian làm việc</translation>
    </message>
    <message>
        <source>Copy them into a new folder, also while Wheelhouse runs</source>
        <translation>Chép chúng vào thư mục mới, kể cả khi Wheelhouse đang chạy</translation>
    </message>
    <message>
        <source>Its path (default: a dated name in your home folder)</source>
        <translation>Đường dẫn (mặc định: tên kèm ngày trong thư mục home)</translation>
    </message>
    <message>
        <source>Include saved keys, sign-ins and tokens</source>
        <translation>Kèm khóa, thông tin đăng nhập và token đã lưu</translation>
    </message>
    <message>
        <source>Go back to a backup, and set aside what it replaces</source>
        <translation>Quay về bản sao lưu và cất riêng dữ liệu bị thay thế</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>Bản sao lưu</translation>
    </message>
    <message>
        <source>Move a damaged database out of the way, to start with an empty one</source>
        <translation>Dời cơ sở dữ liệu hỏng đi để bắt đầu với cơ sở dữ liệu trống</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Phiên bản</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Phiên</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The canvas is empty.</source>
        <translation>Canvas trống.</translation>
    </message>
    <message>
        <source>--at takes the number of a version.</source>
        <translation>--at nhận số của một phiên bản.</translation>
    </message>
    <message>
        <source>%1 exists. Name a file with --output.</source>
        <translation>%1 đã tồn tại. Hãy chỉ định tệp bằng --output.</translation>
    </message>
    <message>
        <source>The item&apos;s name in the session, or its id</source>
        <translation>Tên của mục trong phiên, hoặc ID của nó</translation>
    </message>
    <message>
        <source>The number of an earlier version</source>
        <translation>Số của một phiên bản trước</translation>
    </message>
    <message>
        <source>List and export charts, tables, diagrams and pages</source>
        <translation>Liệt kê và xuất biểu đồ, bảng, sơ đồ và trang</translation>
    </message>
    <message>
        <source>List the items, last changed first</source>
        <translation>Liệt kê các mục, mới sửa xếp trước</translation>
    </message>
    <message>
        <source>Only those of this session</source>
        <translation>Chỉ của phiên này</translation>
    </message>
    <message>
        <source>Save an item as a file</source>
        <translation>Lưu một mục thành tệp</translation>
    </message>
    <message>
        <source>The file. By default it is named after the item</source>
        <translation>Tệp. Mặc định đặt tên theo mục</translation>
    </message>
    <message>
        <source>png, svg, csv or source. By default, as the file&apos;s name ends</source>
        <translation>png, svg, csv hoặc source. Mặc định theo đuôi tên tệp</translation>
    </message>
    <message>
        <source>light or dark</source>
        <translation>light hoặc dark</translation>
    </message>
    <message>
        <source>Print the address of an HTML item&apos;s live page</source>
        <translation>In địa chỉ trang trực tiếp của một mục HTML</translation>
    </message>
    <message>
        <source>Delete an item with all its versions</source>
        <translation>Xóa một mục cùng mọi phiên bản</translation>
    </message>
    <message>
        <source>  (undone)</source>
        <translation>  (đã hoàn tác)</translation>
    </message>
    <message>
        <source>  and %1 more</source>
        <translation>  và %1 mục nữa</translation>
    </message>
    <message>
        <source>CHANNEL</source>
        <translation>KÊNH</translation>
    </message>
    <message>
        <source>WAITING</source>
        <translation>ĐANG CHỜ</translation>
    </message>
    <message>
        <source>UNDELIVERED</source>
        <translation>CHƯA GỬI ĐƯỢC</translation>
    </message>
    <message>
        <source>LAST ERROR</source>
        <translation>LỖI GẦN NHẤT</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>CHAT</translation>
    </message>
    <message>
        <source>ERROR</source>
        <translation>LỖI</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>NỘI DUNG</translation>
    </message>
    <message>
        <source>All messages were delivered.</source>
        <translation>Mọi tin nhắn đã được gửi tới nơi.</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>CHỦ</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>MÃ</translation>
    </message>
    <message>
        <source>Nobody is paired.</source>
        <translation>Chưa ai ghép nối.</translation>
    </message>
    <message>
        <source>Waiting for: wheelhouse pairing approve CHANNEL CODE</source>
        <translation>Đang chờ lệnh: wheelhouse pairing approve CHANNEL CODE</translation>
    </message>
    <message>
        <source>Paired.</source>
        <translation>Đã ghép nối.</translation>
    </message>
    <message>
        <source>Rejected.</source>
        <translation>Đã từ chối.</translation>
    </message>
    <message>
        <source>%1 The message may have arrived, and is not sent again.</source>
        <translation>%1 Tin nhắn có thể đã tới nơi nên không được gửi lại.</translation>
    </message>
    <message>
        <source>Sent to %1:%2.</source>
        <translation>Đã gửi tới %1:%2.</translation>
    </message>
    <message>
        <source>Not sent yet. It waits in the outbox for the window or the gateway. %1</source>
        <translation>Chưa gửi. Tin nhắn nằm trong hộp thư đi, chờ cửa sổ hoặc gateway. %1</translation>
    </message>
    <message>
        <source>Such as telegram</source>
        <translation>Ví dụ telegram</translation>
    </message>
    <message>
        <source>The code that the person got</source>
        <translation>Mã mà người đó nhận được</translation>
    </message>
    <message>
        <source>From: wheelhouse channels outbox</source>
        <translation>Lấy từ: wheelhouse channels outbox</translation>
    </message>
    <message>
        <source>Look after the chat apps that reach your agents</source>
        <translation>Quản lý các ứng dụng chat kết nối tới tác nhân</translation>
    </message>
    <message>
        <source>Show each channel&apos;s state</source>
        <translation>Hiện trạng thái từng kênh</translation>
    </message>
    <message>
        <source>Show the messages that were not delivered</source>
        <translation>Hiện các tin nhắn chưa gửi được</translation>
    </message>
    <message>
        <source>Send one of them again</source>
        <translation>Gửi lại một tin trong số đó</translation>
    </message>
    <message>
        <source>Queued.</source>
        <translation>Đã xếp hàng.</translation>
    </message>
    <message>
        <source>Give one of them up</source>
        <translation>Bỏ một tin trong số đó</translation>
    </message>
    <message>
        <source>Discarded.</source>
        <translation>Đã bỏ.</translation>
    </message>
    <message>
        <source>Choose who may talk to your agents from a chat app</source>
        <translation>Chọn ai được trò chuyện với tác nhân từ ứng dụng chat</translation>
    </message>
    <message>
        <source>Show paired people, and those who wait</source>
        <translation>Hiện người đã ghép nối và người đang chờ</translation>
    </message>
    <message>
        <source>Let a waiting person talk</source>
        <translation>Cho phép người đang chờ trò chuyện</translation>
    </message>
    <message>
        <source>This is you: get approval requests there, and answer them</source>
        <translation>Đây là bạn: nhận và trả lời yêu cầu phê duyệt ở đó</translation>
    </message>
    <message>
        <source>Turn a waiting person away</source>
        <translation>Từ chối người đang chờ</translation>
    </message>
    <message>
        <source>End a person&apos;s pairing</source>
        <translation>Hủy ghép nối của một người</translation>
    </message>
    <message>
        <source>Their user id</source>
        <translation>ID người dùng của họ</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Đã gỡ.</translation>
    </message>
    <message>
        <source>Write to a chat app</source>
        <translation>Nhắn tới ứng dụng chat</translation>
    </message>
    <message>
        <source>Send a message or a file</source>
        <translation>Gửi tin nhắn hoặc tệp</translation>
    </message>
    <message>
        <source>me, an id, or channel:id</source>
        <translation>me, một ID, hoặc channel:id</translation>
    </message>
    <message>
        <source>The text, in Markdown</source>
        <translation>Nội dung, dạng Markdown</translation>
    </message>
    <message>
        <source>The channel, if the target does not tell</source>
        <translation>Kênh, nếu đích chưa nêu</translation>
    </message>
    <message>
        <source>A file to send</source>
        <translation>Tệp cần gửi</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>In kết quả dạng JSON</translation>
    </message>
    <message>
        <source>The session&apos;s name or key (default: main)</source>
        <translation>Tên hoặc khóa của phiên (mặc định: main)</translation>
    </message>
    <message>
        <source>The agent&apos;s id (default: the default agent)</source>
        <translation>ID của tác nhân (mặc định: tác nhân mặc định)</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Đã dừng.</translation>
    </message>
    <message>
        <source>Waiting for work that would end with this command. Ctrl+C ends it now.</source>
        <translation>Đang chờ công việc vốn sẽ kết thúc cùng lệnh này. Nhấn Ctrl+C để kết thúc ngay.</translation>
    </message>
    <message>
        <source>Ended, as no window or gateway runs that could keep it: %1</source>
        <translation>Đã kết thúc vì không có cửa sổ hay gateway nào đang chạy để duy trì: %1</translation>
    </message>
    <message>
        <source>A control center for AI agents. With no command, opens the window.</source>
        <translation>Trung tâm điều khiển tác nhân AI. Nếu không có lệnh, cửa sổ sẽ mở.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Cảnh báo: %1</translation>
    </message>
    <message>
        <source>Ignored, since only OpenClaw reads them: %1</source>
        <translation>Bị bỏ qua vì chỉ OpenClaw đọc: %1</translation>
    </message>
    <message>
        <source>The config is valid.</source>
        <translation>Cấu hình hợp lệ.</translation>
    </message>
    <message>
        <source>There is no config file, so the defaults apply.</source>
        <translation>Không có tệp cấu hình nên dùng giá trị mặc định.</translation>
    </message>
    <message>
        <source>Such as tools.exec.ask</source>
        <translation>Ví dụ tools.exec.ask</translation>
    </message>
    <message>
        <source>JSON5, or plain text</source>
        <translation>JSON5 hoặc văn bản thuần</translation>
    </message>
    <message>
        <source>Read and change single settings</source>
        <translation>Đọc và đổi từng cài đặt</translation>
    </message>
    <message>
        <source>Print a setting, or its default</source>
        <translation>In một cài đặt hoặc giá trị mặc định của nó</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>Đổi một cài đặt</translation>
    </message>
    <message>
        <source>Return a setting to its default</source>
        <translation>Đưa một cài đặt về mặc định</translation>
    </message>
    <message>
        <source>Check the config for mistakes</source>
        <translation>Kiểm tra lỗi trong cấu hình</translation>
    </message>
    <message>
        <source>Print where the config file is</source>
        <translation>In vị trí tệp cấu hình</translation>
    </message>
    <message>
        <source>
Name of a new entry in %1 (Enter for none):</source>
        <translation>
Tên mục mới trong %1 (Enter để bỏ qua):</translation>
    </message>
    <message>
        <source>
Change %1? [y/N]</source>
        <translation>
Đổi %1? [y/N]</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>chưa đặt</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>đã lưu</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Không có phần &quot;%1&quot;. Hãy chọn một trong: %2.</translation>
    </message>
    <message>
        <source>Which section?</source>
        <translation>Phần nào?</translation>
    </message>
    <message>
        <source>There is no terminal to ask at. Give each change as --set KEY=VALUE.</source>
        <translation>Không có terminal để hỏi. Hãy nêu từng thay đổi bằng --set KEY=VALUE.</translation>
    </message>
    <message>
        <source>Enter keeps a value, and - returns it to its default.</source>
        <translation>Enter để giữ giá trị, - để đưa về mặc định.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>Đã dừng. Chưa lưu gì.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, such as ui.theme=dark.</source>
        <translation>--set nhận KEY=VALUE, ví dụ ui.theme=dark.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Không có gì thay đổi.</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Đã lưu vào %1.</translation>
    </message>
    <message>
        <source>Go through a section of the settings, or change several at once</source>
        <translation>Duyệt qua một phần cài đặt, hoặc đổi nhiều cài đặt cùng lúc</translation>
    </message>
    <message>
        <source>The section to ask about, such as models or tools</source>
        <translation>Phần cần hỏi, ví dụ models hoặc tools</translation>
    </message>
    <message>
        <source>KEY=VALUE, with KEY starting from the section; asks nothing</source>
        <translation>KEY=VALUE, với KEY tính từ phần đó; không hỏi gì</translation>
    </message>
    <message>
        <source>The value for %1 is not JSON5: %2</source>
        <translation>Giá trị của %1 không phải JSON5: %2</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Lịch</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lần tới</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Lần cuối</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>tạm dừng</translation>
    </message>
    <message>
        <source>There are no jobs.</source>
        <translation>Không có tác vụ nào.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Chi phí</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>It has not run yet.</source>
        <translation>Chưa chạy lần nào.</translation>
    </message>
    <message>
        <source>--count takes 1 to %1.</source>
        <translation>--count nhận từ 1 đến %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs are called &quot;%1&quot;. Take an id from: wheelhouse cron list</source>
        <translation>
            <numerusform>Có %n tác vụ tên &quot;%1&quot;. Hãy lấy ID từ: wheelhouse cron list</numerusform>
        </translation>
    </message>
    <message>
        <source>--tz goes with --schedule.</source>
        <translation>--tz đi cùng --schedule.</translation>
    </message>
    <message>
        <source>Give one of --message, --command and --workflow.</source>
        <translation>Hãy nêu một trong --message, --command và --workflow.</translation>
    </message>
    <message>
        <source>No job runs at the moment. Jobs need the window or a gateway (wheelhouse gateway install), with cron.enabled on and agents not paused.</source>
        <translation>Hiện không tác vụ nào chạy. Tác vụ cần cửa sổ hoặc gateway (wheelhouse gateway install), với cron.enabled bật và tác nhân không tạm dừng.</translation>
    </message>
    <message>
        <source>What it is called</source>
        <translation>Tên gọi</translation>
    </message>
    <message>
        <source>A cron expression, &quot;every 2h&quot;, &quot;in 20m&quot; or a time in ISO 8601</source>
        <translation>Biểu thức cron, &quot;every 2h&quot;, &quot;in 20m&quot; hoặc thời điểm theo ISO 8601</translation>
    </message>
    <message>
        <source>The time zone. By default, this computer&apos;s</source>
        <translation>Múi giờ. Mặc định là của máy này</translation>
    </message>
    <message>
        <source>What the agent is to do</source>
        <translation>Việc tác nhân cần làm</translation>
    </message>
    <message>
        <source>A bash line to run instead</source>
        <translation>Một dòng bash để chạy thay</translation>
    </message>
    <message>
        <source>A workflow to run instead</source>
        <translation>Một quy trình để chạy thay</translation>
    </message>
    <message>
        <source>Whose rights it has</source>
        <translation>Chạy với quyền của ai</translation>
    </message>
    <message>
        <source>Where it runs: isolated (the default), main or a key</source>
        <translation>Nơi chạy: isolated (mặc định), main hoặc một khóa phiên</translation>
    </message>
    <message>
        <source>Where its result goes: none, notify, session or announce</source>
        <translation>Nơi nhận kết quả: none, notify, session hoặc announce</translation>
    </message>
    <message>
        <source>The recipient in a channel, or the session</source>
        <translation>Người nhận trong kênh, hoặc phiên</translation>
    </message>
    <message>
        <source>The channel</source>
        <translation>Kênh</translation>
    </message>
    <message>
        <source>Record a time that went by as missed, and do not run late</source>
        <translation>Ghi thời điểm đã qua là bị lỡ và không chạy bù</translation>
    </message>
    <message>
        <source>Its id or name</source>
        <translation>ID hoặc tên</translation>
    </message>
    <message>
        <source>Schedule jobs</source>
        <translation>Lên lịch tác vụ</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>Thêm tác vụ</translation>
    </message>
    <message>
        <source>Change a job</source>
        <translation>Sửa tác vụ</translation>
    </message>
    <message>
        <source>List the jobs</source>
        <translation>Liệt kê tác vụ</translation>
    </message>
    <message>
        <source>Show a job&apos;s history</source>
        <translation>Hiện lịch sử của tác vụ</translation>
    </message>
    <message>
        <source>Run a job now, and print its result</source>
        <translation>Chạy tác vụ ngay và in kết quả</translation>
    </message>
    <message>
        <source>Keep a job from running</source>
        <translation>Tạm ngừng chạy một tác vụ</translation>
    </message>
    <message>
        <source>Let a paused job run again</source>
        <translation>Cho tác vụ đang tạm dừng chạy lại</translation>
    </message>
    <message>
        <source>Remove a job and its history</source>
        <translation>Gỡ tác vụ và lịch sử của nó</translation>
    </message>
    <message>
        <source>Show when a schedule is due</source>
        <translation>Hiện các thời điểm đến hạn của một lịch</translation>
    </message>
    <message>
        <source>A cron expression</source>
        <translation>Biểu thức cron</translation>
    </message>
    <message>
        <source>Only times after this one. By default, now</source>
        <translation>Chỉ các thời điểm sau mốc này. Mặc định là bây giờ</translation>
    </message>
    <message>
        <source>How many. By default, 5</source>
        <translation>Số lượng. Mặc định là 5</translation>
    </message>
    <message>
        <source>DEVICE</source>
        <translation>THIẾT BỊ</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>TỪ</translation>
    </message>
    <message>
        <source>RIGHTS</source>
        <translation>QUYỀN</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>YÊU CẦU</translation>
    </message>
    <message>
        <source>CONNECTED</source>
        <translation>ĐÃ KẾT NỐI</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>có</translation>
    </message>
    <message>
        <source>no</source>
        <translation>không</translation>
    </message>
    <message>
        <source>No device is paired.</source>
        <translation>Chưa ghép nối thiết bị nào.</translation>
    </message>
    <message>
        <source>Waiting for: wheelhouse devices approve REQUEST</source>
        <translation>Đang chờ lệnh: wheelhouse devices approve REQUEST</translation>
    </message>
    <message>
        <source>Several ids start with %1. Give more of it.</source>
        <translation>Có nhiều ID bắt đầu bằng %1. Hãy nhập dài hơn.</translation>
    </message>
    <message>
        <source>The request&apos;s id, or its start</source>
        <translation>ID của yêu cầu, hoặc phần đầu của ID</translation>
    </message>
    <message>
        <source>The device&apos;s id, or its start</source>
        <translation>ID của thiết bị, hoặc phần đầu của ID</translation>
    </message>
    <message>
        <source>operator (the default) or node</source>
        <translation>operator (mặc định) hoặc node</translation>
    </message>
    <message>
        <source>Pair the phones, computers and programs that use the gateway</source>
        <translation>Ghép nối điện thoại, máy tính và chương trình dùng gateway</translation>
    </message>
    <message>
        <source>Show paired devices, and those that wait</source>
        <translation>Hiện thiết bị đã ghép nối và đang chờ</translation>
    </message>
    <message>
        <source>Let a waiting device in</source>
        <translation>Chấp nhận thiết bị đang chờ</translation>
    </message>
    <message>
        <source>Paired. The device can connect now.</source>
        <translation>Đã ghép nối. Giờ thiết bị có thể kết nối.</translation>
    </message>
    <message>
        <source>Turn a waiting device away</source>
        <translation>Từ chối thiết bị đang chờ</translation>
    </message>
    <message>
        <source>Disconnect a device and forget it</source>
        <translation>Ngắt kết nối và quên một thiết bị</translation>
    </message>
    <message>
        <source>Take one role from a device</source>
        <translation>Thu hồi một vai trò của thiết bị</translation>
    </message>
    <message>
        <source>Revoked. The device must pair again for that role.</source>
        <translation>Đã thu hồi. Thiết bị phải ghép nối lại để có vai trò đó.</translation>
    </message>
    <message>
        <source>Replace a device&apos;s token</source>
        <translation>Thay token của thiết bị</translation>
    </message>
    <message>
        <source>Replaced. The device gets the new one by showing the gateway&apos;s token.</source>
        <translation>Đã thay. Thiết bị nhận token mới bằng cách xuất trình token của gateway.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ổn</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>cảnh báo</translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation>VẤN ĐỀ</translation>
    </message>
    <message>
        <source>Fix the problems above, then run doctor again.</source>
        <translation>Khắc phục các vấn đề trên rồi chạy lại doctor.</translation>
    </message>
    <message>
        <source>Check the config, the providers in use and optional programs</source>
        <translation>Kiểm tra cấu hình, nhà cung cấp đang dùng và chương trình tùy chọn</translation>
    </message>
    <message>
        <source>--params must be a JSON object, such as &apos;{&quot;limit&quot;: 5}&apos;.</source>
        <translation>--params phải là đối tượng JSON, ví dụ &apos;{&quot;limit&quot;: 5}&apos;.</translation>
    </message>
    <message>
        <source>--token, --fingerprint and --scope need --url.</source>
        <translation>--token, --fingerprint và --scope cần có --url.</translation>
    </message>
    <message>
        <source>Call a method of this runtime or of a gateway elsewhere, and print its result as JSON</source>
        <translation>Gọi một phương thức của runtime này hoặc gateway ở nơi khác và in kết quả dạng JSON</translation>
    </message>
    <message>
        <source>Such as health or sessions.list</source>
        <translation>Ví dụ health hoặc sessions.list</translation>
    </message>
    <message>
        <source>A JSON object</source>
        <translation>Một đối tượng JSON</translation>
    </message>
    <message>
        <source>Another gateway, such as wss://HOST:18789</source>
        <translation>Gateway khác, ví dụ wss://HOST:18789</translation>
    </message>
    <message>
        <source>Its token (default: $WHEELHOUSE_GATEWAY_TOKEN). Not needed once paired</source>
        <translation>Token của nó (mặc định: $WHEELHOUSE_GATEWAY_TOKEN). Không cần khi đã ghép nối</translation>
    </message>
    <message>
        <source>The SHA-256 of its certificate</source>
        <translation>SHA-256 của chứng chỉ</translation>
    </message>
    <message>
        <source>A scope to ask for (default: operator.admin)</source>
        <translation>Phạm vi quyền cần xin (mặc định: operator.admin)</translation>
    </message>
    <message>
        <source>A Wheelhouse window or gateway is already running on this state folder, and serves the gateway. Stop it first, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>Một cửa sổ hoặc gateway Wheelhouse đang chạy trên thư mục trạng thái này và phục vụ gateway. Hãy dừng nó trước, hoặc đặt WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>Waiting for another wheelhouse command to finish its work.</source>
        <translation>Đang chờ một lệnh wheelhouse khác làm xong.</translation>
    </message>
    <message>
        <source>The gateway listens on %1</source>
        <translation>Gateway lắng nghe tại %1</translation>
    </message>
    <message>
        <source>Its certificate has the fingerprint %1</source>
        <translation>Chứng chỉ của nó có dấu vân tay %1</translation>
    </message>
    <message>
        <source>Run the runtime and its WebSocket gateway, with no window</source>
        <translation>Chạy runtime và gateway WebSocket, không có cửa sổ</translation>
    </message>
    <message>
        <source>There are more. Add words, or raise --limit.</source>
        <translation>Còn nhiều kết quả nữa. Hãy thêm từ hoặc tăng --limit.</translation>
    </message>
    <message>
        <source>No message matches.</source>
        <translation>Không tin nhắn nào khớp.</translation>
    </message>
    <message>
        <source>Only the oldest %1% of the messages were searched. Each search indexes more, and a running window or gateway indexes the rest.</source>
        <translation>Mới tìm trong %1% tin nhắn cũ nhất. Mỗi lần tìm sẽ lập chỉ mục thêm, và cửa sổ hoặc gateway đang chạy sẽ lập chỉ mục phần còn lại.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 to 100.</source>
        <translation>--limit nhận số nguyên từ 1 đến 100.</translation>
    </message>
    <message>
        <source>There is too little to summarize.</source>
        <translation>Quá ít nội dung để tóm tắt.</translation>
    </message>
    <message>
        <source>Summarized: from about %L1 tokens to %L2.</source>
        <translation>Đã tóm tắt: từ khoảng %L1 token còn %L2.</translation>
    </message>
    <message>
        <source>Find messages by their words, newest first</source>
        <translation>Tìm tin nhắn theo từ, mới nhất trước</translation>
    </message>
    <message>
        <source>Words that must all occur, or a &quot;phrase&quot;</source>
        <translation>Các từ phải có đủ, hoặc một &quot;cụm từ&quot;</translation>
    </message>
    <message>
        <source>Only in this session</source>
        <translation>Chỉ trong phiên này</translation>
    </message>
    <message>
        <source>Only in this agent&apos;s sessions</source>
        <translation>Chỉ trong các phiên của tác nhân này</translation>
    </message>
    <message>
        <source>How many to show (20, at most 100)</source>
        <translation>Số lượng hiển thị (20, tối đa 100)</translation>
    </message>
    <message>
        <source>Summarize a session&apos;s older messages, to free the context window</source>
        <translation>Tóm tắt tin nhắn cũ của phiên để giải phóng cửa sổ ngữ cảnh</translation>
    </message>
    <message>
        <source>The session (main)</source>
        <translation>Phiên (main)</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>KÍCH THƯỚC</translation>
    </message>
    <message>
        <source>Ready. To use it: wheelhouse config set agents.defaults.model %1</source>
        <translation>Sẵn sàng. Để dùng: wheelhouse config set agents.defaults.model %1</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>Đang kiểm tra tệp…</translation>
    </message>
    <message>
        <source>Downloaded %1%</source>
        <translation>Đã tải %1%</translation>
    </message>
    <message>
        <source>A .gguf file</source>
        <translation>Một tệp .gguf</translation>
    </message>
    <message>
        <source>A suggested model, or owner/repository/file.gguf on the hub</source>
        <translation>Một mô hình gợi ý, hoặc owner/repository/file.gguf trên hub</translation>
    </message>
    <message>
        <source>As “local list” shows it</source>
        <translation>Như hiển thị trong “local list”</translation>
    </message>
    <message>
        <source>Run a model on this computer, with no account</source>
        <translation>Chạy mô hình trên máy này, không cần tài khoản</translation>
    </message>
    <message>
        <source>Show your models and the suggested ones</source>
        <translation>Hiện mô hình của bạn và mô hình gợi ý</translation>
    </message>
    <message>
        <source>Download a model, or go on with that</source>
        <translation>Tải mô hình, hoặc tải tiếp</translation>
    </message>
    <message>
        <source>Use a model file where it is</source>
        <translation>Dùng tệp mô hình tại chỗ</translation>
    </message>
    <message>
        <source>Delete a download, or forget a file of your own</source>
        <translation>Xóa bản đã tải, hoặc quên tệp của bạn</translation>
    </message>
    <message>
        <source>Free the memory that a model holds</source>
        <translation>Giải phóng bộ nhớ mà mô hình đang giữ</translation>
    </message>
    <message>
        <source>There is no display to open the window on. These work in a terminal:
  wheelhouse onboard            choose a provider and a model
  wheelhouse agent -m &quot;Hello&quot;   talk to the agent
  wheelhouse gateway            run with no window
  wheelhouse --help             list every command
In a checkout, ./run stands for wheelhouse.</source>
        <translation>Không có màn hình để mở cửa sổ. Các lệnh sau chạy được trong terminal:
  wheelhouse onboard            chọn nhà cung cấp và mô hình
  wheelhouse agent -m &quot;Hello&quot;   trò chuyện với tác nhân
  wheelhouse gateway            chạy không có cửa sổ
  wheelhouse --help             liệt kê mọi lệnh
Trong thư mục mã nguồn, dùng ./run thay cho wheelhouse.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>Không khởi chạy được %1: %2.</translation>
    </message>
    <message>
        <source>No node is paired. On the other computer, see: wheelhouse node run --help</source>
        <translation>Chưa ghép nối node nào. Trên máy kia, hãy xem: wheelhouse node run --help</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>NODE</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>LỆNH</translation>
    </message>
    <message>
        <source>%1 offers %2.
To approve that: wheelhouse nodes approve %3</source>
        <translation>%1 cung cấp %2.
Để phê duyệt: wheelhouse nodes approve %3</translation>
    </message>
    <message>
        <source>This node has no commands that wait for approval.</source>
        <translation>Node này không có lệnh nào chờ phê duyệt.</translation>
    </message>
    <message>
        <source>--params must be a JSON object, such as &apos;{&quot;bins&quot;: [&quot;git&quot;]}&apos;.</source>
        <translation>--params phải là đối tượng JSON, ví dụ &apos;{&quot;bins&quot;: [&quot;git&quot;]}&apos;.</translation>
    </message>
    <message>
        <source>The node&apos;s name, or the start of its id</source>
        <translation>Tên node, hoặc phần đầu ID của nó</translation>
    </message>
    <message>
        <source>Approve and use the computers that joined this gateway</source>
        <translation>Phê duyệt và dùng các máy đã tham gia gateway này</translation>
    </message>
    <message>
        <source>Show the nodes, and the commands that wait for approval</source>
        <translation>Hiện các node và lệnh đang chờ phê duyệt</translation>
    </message>
    <message>
        <source>Approve the commands that a node offers</source>
        <translation>Phê duyệt các lệnh mà node cung cấp</translation>
    </message>
    <message>
        <source>Approved: %1.</source>
        <translation>Đã phê duyệt: %1.</translation>
    </message>
    <message>
        <source>Turn down the commands that a node offers</source>
        <translation>Từ chối các lệnh mà node cung cấp</translation>
    </message>
    <message>
        <source>Rejected its offer of: %1.</source>
        <translation>Đã từ chối các lệnh: %1.</translation>
    </message>
    <message>
        <source>Disconnect a node and forget it</source>
        <translation>Ngắt kết nối và quên một node</translation>
    </message>
    <message>
        <source>Run a command line on a node, with the agent&apos;s rights</source>
        <translation>Chạy một dòng lệnh trên node, với quyền của tác nhân</translation>
    </message>
    <message>
        <source>A line for bash, in quotes</source>
        <translation>Một dòng bash, đặt trong dấu nháy</translation>
    </message>
    <message>
        <source>The folder on the node (default: its workspace)</source>
        <translation>Thư mục trên node (mặc định: không gian làm việc của nó)</translation>
    </message>
    <message>
        <source>Send a node one of its commands, and print its answer as JSON</source>
        <translation>Gửi cho node một lệnh của nó và in câu trả lời dạng JSON</translation>
    </message>
    <message>
        <source>Such as system.which</source>
        <translation>Ví dụ system.which</translation>
    </message>
    <message>
        <source>This computer cannot offer &quot;%1&quot;. It can offer: %2.</source>
        <translation>Máy này không thể cung cấp &quot;%1&quot;. Có thể cung cấp: %2.</translation>
    </message>
    <message>
        <source>Lend this computer to a gateway&apos;s agents</source>
        <translation>Cho tác nhân của một gateway mượn máy này</translation>
    </message>
    <message>
        <source>Join a gateway as a node. This computer&apos;s own rules and approvals apply to all that it asks</source>
        <translation>Tham gia gateway với vai trò node. Quy tắc và phê duyệt của máy này áp dụng cho mọi yêu cầu từ gateway</translation>
    </message>
    <message>
        <source>The gateway, such as wss://HOST:18789</source>
        <translation>Gateway, ví dụ wss://HOST:18789</translation>
    </message>
    <message>
        <source>This node&apos;s name there (default: the host name)</source>
        <translation>Tên của node này ở đó (mặc định: tên máy)</translation>
    </message>
    <message>
        <source>Offer only these, such as system.run,system.which (default: all that work here)</source>
        <translation>Chỉ cung cấp các lệnh này, ví dụ system.run,system.which (mặc định: mọi lệnh chạy được ở đây)</translation>
    </message>
    <message>
        <source>There is no terminal to ask at. Give --%1.</source>
        <translation>Không có terminal để hỏi. Hãy nêu --%1.</translation>
    </message>
    <message>
        <source>Stopped. No setting was changed.</source>
        <translation>Đã dừng. Không cài đặt nào thay đổi.</translation>
    </message>
    <message>
        <source>Number or name [1]:</source>
        <translation>Số hoặc tên [1]:</translation>
    </message>
    <message>
        <source>%1, running on this computer</source>
        <translation>%1, đang chạy trên máy này</translation>
    </message>
    <message>
        <source>%1, key found</source>
        <translation>%1, đã thấy khóa</translation>
    </message>
    <message>
        <source>A local model, with no account</source>
        <translation>Mô hình cục bộ, không cần tài khoản</translation>
    </message>
    <message>
        <source>Where does your model run?</source>
        <translation>Mô hình của bạn chạy ở đâu?</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Use one of: %2.</source>
        <translation>Không có nhà cung cấp &quot;%1&quot;. Hãy dùng một trong: %2.</translation>
    </message>
    <message>
        <source>Type an API key</source>
        <translation>Nhập khóa API</translation>
    </message>
    <message>
        <source>How do you connect?</source>
        <translation>Bạn kết nối bằng cách nào?</translation>
    </message>
    <message>
        <source>The server&apos;s address, up to and with /v1:</source>
        <translation>Địa chỉ máy chủ, đến hết /v1:</translation>
    </message>
    <message>
        <source>API key (not shown):</source>
        <translation>Khóa API (không hiển thị):</translation>
    </message>
    <message>
        <source>How careful should the agent be?</source>
        <translation>Tác nhân nên thận trọng đến đâu?</translation>
    </message>
    <message>
        <source>Harmless commands run; anything else asks</source>
        <translation>Lệnh vô hại được chạy; còn lại sẽ hỏi</translation>
    </message>
    <message>
        <source>Every command asks</source>
        <translation>Mọi lệnh đều hỏi</translation>
    </message>
    <message>
        <source>Commands run without asking</source>
        <translation>Lệnh chạy không cần hỏi</translation>
    </message>
    <message>
        <source>Connected. Which model?</source>
        <translation>Đã kết nối. Dùng mô hình nào?</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>cần tải %1</translation>
    </message>
    <message>
        <source>Which model? The path of a .gguf file will do too.</source>
        <translation>Dùng mô hình nào? Có thể nhập đường dẫn tệp .gguf.</translation>
    </message>
    <message>
        <source>The agent now uses %1. Try: wheelhouse agent -m &quot;Hello&quot;</source>
        <translation>Tác nhân giờ dùng %1. Hãy thử: wheelhouse agent -m &quot;Xin chào&quot;</translation>
    </message>
    <message>
        <source>Choose a provider and a model; asks for what the options leave out</source>
        <translation>Chọn nhà cung cấp và mô hình; hỏi những gì tùy chọn chưa nêu</translation>
    </message>
    <message>
        <source>Such as anthropic, openai, ollama, gguf or custom</source>
        <translation>Ví dụ anthropic, openai, ollama, gguf hoặc custom</translation>
    </message>
    <message>
        <source>The server&apos;s address, if not the usual one</source>
        <translation>Địa chỉ máy chủ, nếu khác thông thường</translation>
    </message>
    <message>
        <source>Read the API key from standard input</source>
        <translation>Đọc khóa API từ đầu vào chuẩn</translation>
    </message>
    <message>
        <source>The model&apos;s id at the provider</source>
        <translation>ID của mô hình ở nhà cung cấp</translation>
    </message>
    <message>
        <source>careful, balanced (the default) or trusting</source>
        <translation>careful, balanced (mặc định) hoặc trusting</translation>
    </message>
    <message>
        <source>Nothing waits for an answer.</source>
        <translation>Không có gì chờ trả lời.</translation>
    </message>
    <message>
        <source>--for takes once, session, always, or a time such as 30m or 2h.</source>
        <translation>--for nhận once, session, always, hoặc khoảng thời gian như 30m hay 2h.</translation>
    </message>
    <message>
        <source>The request&apos;s id, from approvals list</source>
        <translation>ID của yêu cầu, lấy từ approvals list</translation>
    </message>
    <message>
        <source>See and answer the requests that wait</source>
        <translation>Xem và trả lời các yêu cầu đang chờ</translation>
    </message>
    <message>
        <source>Show the requests that wait</source>
        <translation>Hiện các yêu cầu đang chờ</translation>
    </message>
    <message>
        <source>Try a waiting command on a throw-away copy of the workspace</source>
        <translation>Thử lệnh đang chờ trên bản sao tạm của không gian làm việc</translation>
    </message>
    <message>
        <source>Allow a request</source>
        <translation>Cho phép một yêu cầu</translation>
    </message>
    <message>
        <source>once (the default), session, always, or a time such as 30m or 2h</source>
        <translation>once (mặc định), session, always, hoặc khoảng thời gian như 30m hay 2h</translation>
    </message>
    <message>
        <source>Which rule to save: exact (the default), subcommand, program or folder</source>
        <translation>Quy tắc cần lưu: exact (mặc định), subcommand, program hoặc folder</translation>
    </message>
    <message>
        <source>Run this command in its place</source>
        <translation>Chạy lệnh này thay thế</translation>
    </message>
    <message>
        <source>Deny a request</source>
        <translation>Từ chối một yêu cầu</translation>
    </message>
    <message>
        <source>Told to the model</source>
        <translation>Được báo cho mô hình</translation>
    </message>
    <message>
        <source>Also stop the turn</source>
        <translation>Dừng cả lượt</translation>
    </message>
    <message>
        <source>Ask what the rules would decide</source>
        <translation>Hỏi xem quy tắc sẽ quyết định thế nào</translation>
    </message>
    <message>
        <source>Print the verdict on a command or a tool, and run nothing</source>
        <translation>In kết luận về một lệnh hoặc công cụ, không chạy gì</translation>
    </message>
    <message>
        <source>A line of bash</source>
        <translation>Một dòng bash</translation>
    </message>
    <message>
        <source>A tool&apos;s name</source>
        <translation>Tên công cụ</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Tạm dừng mọi tác nhân</translation>
    </message>
    <message>
        <source>Let paused agents go on</source>
        <translation>Cho các tác nhân đang tạm dừng tiếp tục</translation>
    </message>
    <message>
        <source>Cannot start node: %1. Install Node.js 18 or later.</source>
        <translation>Không khởi chạy được node: %1. Hãy cài Node.js 18 trở lên.</translation>
    </message>
    <message>
        <source>The plugin&apos;s folder, if it is not the current one</source>
        <translation>Thư mục của plugin, nếu không phải thư mục hiện tại</translation>
    </message>
    <message>
        <source>The entry file, if it is not the one in package.json</source>
        <translation>Tệp đầu vào, nếu khác tệp trong package.json</translation>
    </message>
    <message>
        <source>Start a new tool plugin in TypeScript</source>
        <translation>Tạo plugin công cụ mới bằng TypeScript</translation>
    </message>
    <message>
        <source>The plugin&apos;s id</source>
        <translation>ID của plugin</translation>
    </message>
    <message>
        <source>The name that people see</source>
        <translation>Tên mà mọi người thấy</translation>
    </message>
    <message>
        <source>The folder to make, if it is not named like the id</source>
        <translation>Thư mục cần tạo, nếu tên khác với ID</translation>
    </message>
    <message>
        <source>Write a tool plugin&apos;s manifest from its entry</source>
        <translation>Tạo manifest của plugin công cụ từ tệp đầu vào</translation>
    </message>
    <message>
        <source>Write nothing, and fail if it is out of date</source>
        <translation>Không ghi gì, và báo lỗi nếu nó đã cũ</translation>
    </message>
    <message>
        <source>Check that a tool plugin&apos;s entry, manifest and package.json agree</source>
        <translation>Kiểm tra tệp đầu vào, manifest và package.json của plugin công cụ có khớp nhau</translation>
    </message>
    <message>
        <source>Run a tool plugin&apos;s tests, with nothing installed</source>
        <translation>Chạy kiểm thử của plugin công cụ, không cài gì</translation>
    </message>
    <message>
        <source>--input takes a JSON object, such as &apos;{&quot;%1&quot;: &quot;…&quot;}&apos;.</source>
        <translation>--input nhận đối tượng JSON, ví dụ &apos;{&quot;%1&quot;: &quot;…&quot;}&apos;.</translation>
    </message>
    <message>
        <source>%1 is valid.</source>
        <translation>%1 hợp lệ.</translation>
    </message>
    <message>
        <source>Replace the installed one, and enable it? [y/N] </source>
        <translation>Thay bản đã cài và bật? [y/N] </translation>
    </message>
    <message>
        <source>Install and enable it? [y/N] </source>
        <translation>Cài và bật? [y/N] </translation>
    </message>
    <message>
        <source>Nothing was installed. To install it unasked, add --yes.</source>
        <translation>Chưa cài gì. Để cài không cần hỏi, thêm --yes.</translation>
    </message>
    <message>
        <source>Enable it? [y/N] </source>
        <translation>Bật không? [y/N] </translation>
    </message>
    <message>
        <source>Write each variable or header as NAME=VALUE.</source>
        <translation>Viết mỗi biến hoặc header theo dạng NAME=VALUE.</translation>
    </message>
    <message>
        <source>Do not ask first</source>
        <translation>Không hỏi trước</translation>
    </message>
    <message>
        <source>Install, enable and write plugins</source>
        <translation>Cài, bật và viết plugin</translation>
    </message>
    <message>
        <source>List the plugins and MCP servers</source>
        <translation>Liệt kê plugin và máy chủ MCP</translation>
    </message>
    <message>
        <source>Show what a plugin runs, its tools and its log</source>
        <translation>Hiện những gì plugin chạy, công cụ và nhật ký của nó</translation>
    </message>
    <message>
        <source>Show what a plugin will run, then install and enable it</source>
        <translation>Hiện những gì plugin sẽ chạy, rồi cài và bật</translation>
    </message>
    <message>
        <source>A folder, a script, an archive or an npm package</source>
        <translation>Thư mục, tập lệnh, tệp nén hoặc gói npm</translation>
    </message>
    <message>
        <source>Let a plugin run, with the files that it has now</source>
        <translation>Cho plugin chạy, với các tệp hiện có của nó</translation>
    </message>
    <message>
        <source>Stop a plugin and keep it off</source>
        <translation>Dừng plugin và để tắt</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 đã tắt.</translation>
    </message>
    <message>
        <source>Delete an installed plugin or an MCP server, and its settings</source>
        <translation>Xóa plugin đã cài hoặc máy chủ MCP, cùng cài đặt của nó</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>Đã gỡ %1.</translation>
    </message>
    <message>
        <source>Add an MCP server, by its command or its address</source>
        <translation>Thêm máy chủ MCP bằng lệnh hoặc địa chỉ</translation>
    </message>
    <message>
        <source>A name for it</source>
        <translation>Tên cho nó</translation>
    </message>
    <message>
        <source>The program and its arguments. Double quotes group words</source>
        <translation>Chương trình và đối số. Dùng dấu nháy kép để nhóm từ</translation>
    </message>
    <message>
        <source>Its address, in place of a command</source>
        <translation>Địa chỉ, thay cho lệnh</translation>
    </message>
    <message>
        <source>A variable for the program, as NAME=VALUE</source>
        <translation>Biến cho chương trình, dạng NAME=VALUE</translation>
    </message>
    <message>
        <source>An HTTP header, as NAME=VALUE</source>
        <translation>Header HTTP, dạng NAME=VALUE</translation>
    </message>
    <message>
        <source>The same as plugins list</source>
        <translation>Giống plugins list</translation>
    </message>
    <message>
        <source>The same as plugins info</source>
        <translation>Giống plugins info</translation>
    </message>
    <message>
        <source>JSON with a pluginId</source>
        <translation>JSON có pluginId</translation>
    </message>
    <message>
        <source>Check a plugin&apos;s manifest, without running it</source>
        <translation>Kiểm tra manifest của plugin mà không chạy nó</translation>
    </message>
    <message>
        <source>JSON with a path</source>
        <translation>JSON có path</translation>
    </message>
    <message>
        <source>off, changed</source>
        <translation>tắt, đã thay đổi</translation>
    </message>
    <message>
        <source>off</source>
        <translation>tắt</translation>
    </message>
    <message>
        <source>on, failing</source>
        <translation>bật, đang lỗi</translation>
    </message>
    <message>
        <source>on</source>
        <translation>bật</translation>
    </message>
    <message>
        <source>There are no plugins. To add one, run: wheelhouse plugins install PATH_OR_PACKAGE</source>
        <translation>Không có plugin nào. Để thêm, chạy: wheelhouse plugins install PATH_OR_PACKAGE</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Giới thiệu</translation>
    </message>
    <message>
        <source>Runs on this computer, with your rights</source>
        <translation>Chạy trên máy này, với quyền của bạn</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Xin quyền</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Vấn đề</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Nhật ký</translation>
    </message>
    <message>
        <source>%1 is enabled.</source>
        <translation>Đã bật %1.</translation>
    </message>
    <message>
        <source>%1 is enabled for sessions in %2.</source>
        <translation>Đã bật %1 cho các phiên trong %2.</translation>
    </message>
    <message>
        <source>The audit found nothing.</source>
        <translation>Rà soát không thấy vấn đề.</translation>
    </message>
    <message>
        <source>Find and fix risky settings</source>
        <translation>Tìm và khắc phục cài đặt rủi ro</translation>
    </message>
    <message>
        <source>List risky settings and exposed files, each with a fix</source>
        <translation>Liệt kê cài đặt rủi ro và tệp bị lộ, kèm cách khắc phục</translation>
    </message>
    <message>
        <source>Also search the workspaces for secrets and links that lead out</source>
        <translation>Tìm cả bí mật và liên kết dẫn ra ngoài trong các không gian làm việc</translation>
    </message>
    <message>
        <source>Carry out the fix of one finding</source>
        <translation>Khắc phục một phát hiện</translation>
    </message>
    <message>
        <source>The finding&apos;s id, from security audit</source>
        <translation>ID của phát hiện, lấy từ security audit</translation>
    </message>
    <message>
        <source>Wheelhouse did not write %1, and leaves it alone. Move it away first.</source>
        <translation>%1 không do Wheelhouse tạo nên được để nguyên. Hãy dời nó đi trước.</translation>
    </message>
    <message>
        <source>systemctl --user %1 failed: %2
It needs a login session under systemd. With --unit-only, only the unit file changes.</source>
        <translation>systemctl --user %1 thất bại: %2
Cần có phiên đăng nhập dưới systemd. Với --unit-only, chỉ tệp unit thay đổi.</translation>
    </message>
    <message>
        <source>Wrote %1. To start it: systemctl --user enable --now %2</source>
        <translation>Đã ghi %1. Để khởi chạy: systemctl --user enable --now %2</translation>
    </message>
    <message>
        <source>Wrote %1. The gateway starts now and at each login.
Its log: journalctl --user -u %2
To keep it running after you log out: loginctl enable-linger
It does not see API keys in your shell&apos;s variables. Save them with: wheelhouse onboard</source>
        <translation>Đã ghi %1. Gateway khởi chạy ngay và mỗi khi đăng nhập.
Nhật ký: journalctl --user -u %2
Để nó vẫn chạy sau khi bạn đăng xuất: loginctl enable-linger
Nó không thấy khóa API trong biến của shell. Hãy lưu chúng bằng: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Không gỡ được %1: %2.</translation>
    </message>
    <message>
        <source>Removed %1. Your config and sessions stay.</source>
        <translation>Đã gỡ %1. Cấu hình và các phiên vẫn được giữ.</translation>
    </message>
    <message>
        <source>The service is not installed.</source>
        <translation>Dịch vụ chưa được cài.</translation>
    </message>
    <message>
        <source>Change the unit file, and do not call systemctl</source>
        <translation>Chỉ đổi tệp unit, không gọi systemctl</translation>
    </message>
    <message>
        <source>Run the gateway as a systemd user service, now and at each login</source>
        <translation>Chạy gateway dưới dạng dịch vụ người dùng systemd, ngay bây giờ và mỗi khi đăng nhập</translation>
    </message>
    <message>
        <source>Stop that service and remove it</source>
        <translation>Dừng và gỡ dịch vụ đó</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Khóa</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Tin nhắn</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tiêu đề</translation>
    </message>
    <message>
        <source>There are no sessions.</source>
        <translation>Không có phiên nào.</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 to 1,000.</source>
        <translation>--limit nhận số từ 1 đến 1.000.</translation>
    </message>
    <message>
        <source>Older pictures that did not fit: %1</source>
        <translation>Ảnh cũ không đủ chỗ: %1</translation>
    </message>
    <message>
        <source>Skipped line %1: %2</source>
        <translation>Đã bỏ qua dòng %1: %2</translation>
    </message>
    <message>
        <source>Further lines skipped: %1</source>
        <translation>Số dòng khác bị bỏ qua: %1</translation>
    </message>
    <message>
        <source>List, search, export and import conversations</source>
        <translation>Liệt kê, tìm, xuất và nhập cuộc trò chuyện</translation>
    </message>
    <message>
        <source>List sessions, the pinned and then the newest first</source>
        <translation>Liệt kê phiên, đã ghim trước rồi đến mới nhất</translation>
    </message>
    <message>
        <source>List the archive instead</source>
        <translation>Liệt kê kho lưu trữ</translation>
    </message>
    <message>
        <source>How many; 100 by default</source>
        <translation>Số lượng; mặc định 100</translation>
    </message>
    <message>
        <source>Print or save a session&apos;s transcript</source>
        <translation>In hoặc lưu bản ghi hội thoại của phiên</translation>
    </message>
    <message>
        <source>The file. By default it is printed</source>
        <translation>Tệp. Mặc định là in ra</translation>
    </message>
    <message>
        <source>jsonl or markdown. By default jsonl, unless the file ends in .md</source>
        <translation>jsonl hoặc markdown. Mặc định jsonl, trừ khi tệp có đuôi .md</translation>
    </message>
    <message>
        <source>Make a session of a JSONL transcript, and print its key</source>
        <translation>Tạo phiên từ bản ghi JSONL và in khóa của nó</translation>
    </message>
    <message>
        <source>A transcript from Wheelhouse or OpenClaw</source>
        <translation>Bản ghi hội thoại từ Wheelhouse hoặc OpenClaw</translation>
    </message>
    <message>
        <source>Earlier messages are left out. --limit shows more.</source>
        <translation>Các tin nhắn trước được lược bớt. Dùng --limit để xem thêm.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 up.</source>
        <translation>--limit nhận số nguyên từ 1 trở lên.</translation>
    </message>
    <message>
        <source>There is no session %1. Run: wheelhouse sessions list</source>
        <translation>Không có phiên %1. Hãy chạy: wheelhouse sessions list</translation>
    </message>
    <message>
        <source>The session&apos;s name or key</source>
        <translation>Tên hoặc khóa của phiên</translation>
    </message>
    <message>
        <source>Print a session&apos;s latest messages</source>
        <translation>In các tin nhắn mới nhất của phiên</translation>
    </message>
    <message>
        <source>How many (default: 50)</source>
        <translation>Số lượng (mặc định: 50)</translation>
    </message>
    <message>
        <source>Give a session a title</source>
        <translation>Đặt tiêu đề cho phiên</translation>
    </message>
    <message>
        <source>The new title</source>
        <translation>Tiêu đề mới</translation>
    </message>
    <message>
        <source>Renamed.</source>
        <translation>Đã đổi tên.</translation>
    </message>
    <message>
        <source>Stop a session, and remove its messages and tool calls for good</source>
        <translation>Dừng phiên và xóa vĩnh viễn tin nhắn cùng lệnh gọi công cụ của nó</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Đã xóa.</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>không khả dụng</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>không được chọn</translation>
    </message>
    <message>
        <source>It is not in this agent&apos;s list of skills.</source>
        <translation>Nó không có trong danh sách kỹ năng của tác nhân này.</translation>
    </message>
    <message>
        <source>There are no skills. To add one, save skills/&lt;name&gt;/SKILL.md in the agent&apos;s workspace.</source>
        <translation>Không có kỹ năng nào. Để thêm, lưu skills/&lt;name&gt;/SKILL.md trong không gian làm việc của tác nhân.</translation>
    </message>
    <message>
        <source>%1 To go ahead, add --force.</source>
        <translation>%1 Để tiếp tục, thêm --force.</translation>
    </message>
    <message>
        <source>Go ahead? [y/N] </source>
        <translation>Tiếp tục? [y/N] </translation>
    </message>
    <message>
        <source>ClawHub has no skill that fits. Try other words.</source>
        <translation>ClawHub không có kỹ năng phù hợp. Hãy thử từ khác.</translation>
    </message>
    <message>
        <source>Installed %1 %2 in %3</source>
        <translation>Đã cài %1 %2 vào %3</translation>
    </message>
    <message>
        <source>Updated %1 from %2 to %3</source>
        <translation>Đã cập nhật %1 từ %2 lên %3</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>Đã bỏ qua %1: %2</translation>
    </message>
    <message>
        <source>  To go ahead: wheelhouse skills update %1 --force</source>
        <translation>  Để tiếp tục: wheelhouse skills update %1 --force</translation>
    </message>
    <message>
        <source>There is nothing to update.</source>
        <translation>Không có gì để cập nhật.</translation>
    </message>
    <message>
        <source>Some skills could not be updated.</source>
        <translation>Không cập nhật được một số kỹ năng.</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Đã gỡ %1</translation>
    </message>
    <message>
        <source>Sent %1 %2. It shows once ClawHub has checked it.</source>
        <translation>Đã gửi %1 %2. Nó sẽ hiện sau khi ClawHub kiểm tra.</translation>
    </message>
    <message>
        <source>Published %1 %2</source>
        <translation>Đã đăng %1 %2</translation>
    </message>
    <message>
        <source>Its name on ClawHub: name or @owner/name</source>
        <translation>Tên trên ClawHub: name hoặc @owner/name</translation>
    </message>
    <message>
        <source>Say yes to whatever would be asked</source>
        <translation>Đồng ý với mọi câu hỏi</translation>
    </message>
    <message>
        <source>List skills, and get or publish them on ClawHub</source>
        <translation>Liệt kê kỹ năng, lấy về hoặc đăng lên ClawHub</translation>
    </message>
    <message>
        <source>List an agent&apos;s skills, with the cause for each that it cannot use</source>
        <translation>Liệt kê kỹ năng của tác nhân, kèm lý do với kỹ năng không dùng được</translation>
    </message>
    <message>
        <source>Search ClawHub</source>
        <translation>Tìm trên ClawHub</translation>
    </message>
    <message>
        <source>What the skill should do</source>
        <translation>Việc kỹ năng cần làm</translation>
    </message>
    <message>
        <source>Install a skill from ClawHub in an agent&apos;s workspace</source>
        <translation>Cài kỹ năng từ ClawHub vào không gian làm việc của tác nhân</translation>
    </message>
    <message>
        <source>The version (default: the latest)</source>
        <translation>Phiên bản (mặc định: mới nhất)</translation>
    </message>
    <message>
        <source>Update skills that came from ClawHub</source>
        <translation>Cập nhật kỹ năng lấy từ ClawHub</translation>
    </message>
    <message>
        <source>One skill (default: all)</source>
        <translation>Một kỹ năng (mặc định: tất cả)</translation>
    </message>
    <message>
        <source>Remove a skill that came from ClawHub</source>
        <translation>Gỡ kỹ năng lấy từ ClawHub</translation>
    </message>
    <message>
        <source>Publish a skill on ClawHub, under the MIT-0 licence</source>
        <translation>Đăng kỹ năng lên ClawHub theo giấy phép MIT-0</translation>
    </message>
    <message>
        <source>The folder with its SKILL.md</source>
        <translation>Thư mục chứa SKILL.md</translation>
    </message>
    <message>
        <source>Such as 1.2.0</source>
        <translation>Ví dụ 1.2.0</translation>
    </message>
    <message>
        <source>The name to install it by (default: from the folder&apos;s)</source>
        <translation>Tên dùng để cài (mặc định: theo tên thư mục)</translation>
    </message>
    <message>
        <source>The name to show (default: the folder&apos;s)</source>
        <translation>Tên hiển thị (mặc định: tên thư mục)</translation>
    </message>
    <message>
        <source>Who publishes it (default: you)</source>
        <translation>Người đăng (mặc định: bạn)</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Điểm mới</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>running since %1, as process %2</source>
        <translation>chạy từ %1, tiến trình %2</translation>
    </message>
    <message>
        <source>not running. Open the window, or run: wheelhouse gateway</source>
        <translation>không chạy. Hãy mở cửa sổ, hoặc chạy: wheelhouse gateway</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Dấu vân tay</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Cấu hình</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>Tác nhân %1</translation>
    </message>
    <message>
        <source>no model yet. Run: wheelhouse onboard</source>
        <translation>chưa có mô hình. Hãy chạy: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Phiên</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>%1 waiting. Run: wheelhouse approvals list</source>
        <translation>%1 đang chờ. Hãy chạy: wheelhouse approvals list</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>all agents. Run: wheelhouse resume</source>
        <translation>mọi tác nhân. Hãy chạy: wheelhouse resume</translation>
    </message>
    <message>
        <source>Show whether Wheelhouse runs, where its gateway listens, and what waits for you</source>
        <translation>Cho biết Wheelhouse có đang chạy, gateway lắng nghe ở đâu và điều gì đang chờ bạn</translation>
    </message>
    <message>
        <source>Trying it on a throw-away copy of the workspace…</source>
        <translation>Đang thử trên bản sao tạm của không gian làm việc…</translation>
    </message>
    <message>
        <source>No preview is available. %1</source>
        <translation>Không có bản xem trước. %1</translation>
    </message>
    <message>
        <source>&quot;Always&quot; saves a rule for this folder: %1</source>
        <translation>&quot;Luôn luôn&quot; sẽ lưu quy tắc cho thư mục này: %1</translation>
    </message>
    <message>
        <source>[y] once</source>
        <translation>[y] một lần</translation>
    </message>
    <message>
        <source>[n] no</source>
        <translation>[n] không</translation>
    </message>
    <message>
        <source>[a] always</source>
        <translation>[a] luôn luôn</translation>
    </message>
    <message>
        <source>[y] for this session</source>
        <translation>[y] trong phiên này</translation>
    </message>
    <message>
        <source>[o] once</source>
        <translation>[o] một lần</translation>
    </message>
    <message>
        <source>[p] preview</source>
        <translation>[p] xem trước</translation>
    </message>
    <message>
        <source>Allow? %1:</source>
        <translation>Cho phép? %1:</translation>
    </message>
    <message>
        <source>Waiting for an answer in the window, or from: wheelhouse approvals allow %1</source>
        <translation>Đang chờ trả lời trong cửa sổ, hoặc từ: wheelhouse approvals allow %1</translation>
    </message>
    <message>
        <source>Denied, as there is no terminal, window or gateway to ask.</source>
        <translation>Bị từ chối vì không có terminal, cửa sổ hay gateway để hỏi.</translation>
    </message>
    <message>
        <source>--input takes a JSON object, such as &apos;{&quot;path&quot;: &quot;.&quot;}&apos;. %1</source>
        <translation>--input nhận đối tượng JSON, ví dụ &apos;{&quot;path&quot;: &quot;.&quot;}&apos;. %1</translation>
    </message>
    <message>
        <source>--filter takes: tools</source>
        <translation>--filter nhận: tools</translation>
    </message>
    <message>
        <source>--limit takes a number.</source>
        <translation>--limit nhận một số.</translation>
    </message>
    <message>
        <source>List the tools, or call one</source>
        <translation>Liệt kê hoặc gọi công cụ</translation>
    </message>
    <message>
        <source>List the tools</source>
        <translation>Liệt kê công cụ</translation>
    </message>
    <message>
        <source>Call a tool with the agent&apos;s rights</source>
        <translation>Gọi công cụ với quyền của tác nhân</translation>
    </message>
    <message>
        <source>The tool, such as read_file</source>
        <translation>Công cụ, ví dụ read_file</translation>
    </message>
    <message>
        <source>Its arguments, as a JSON object</source>
        <translation>Đối số, dạng đối tượng JSON</translation>
    </message>
    <message>
        <source>Print the latest tool calls</source>
        <translation>In các lệnh gọi công cụ mới nhất</translation>
    </message>
    <message>
        <source>Which log: tools</source>
        <translation>Nhật ký nào: tools</translation>
    </message>
    <message>
        <source>Go on printing calls as they happen</source>
        <translation>Tiếp tục in lệnh gọi khi chúng diễn ra</translation>
    </message>
    <message>
        <source>How many earlier calls (default: 50, at most 1000)</source>
        <translation>Số lệnh gọi trước đó (mặc định: 50, tối đa 1000)</translation>
    </message>
    <message>
        <source>Its commands are not covered, since %1.</source>
        <translation>Không bao gồm các lệnh của nó vì %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n tệp</numerusform>
        </translation>
    </message>
    <message>
        <source>undone</source>
        <translation>đã hoàn tác</translation>
    </message>
    <message>
        <source>This may overwrite other edits:</source>
        <translation>Việc này có thể ghi đè các chỉnh sửa khác:</translation>
    </message>
    <message>
        <source>[k]eep those, [o]verwrite them, or [C]ancel? </source>
        <translation>[k] giữ lại, [o] ghi đè hay [C] hủy? </translation>
    </message>
    <message>
        <source>Nothing was changed. Add --on-conflict keep or --on-conflict overwrite.</source>
        <translation>Không có gì thay đổi. Thêm --on-conflict keep hoặc --on-conflict overwrite.</translation>
    </message>
    <message>
        <source>Redo this? [y/N] </source>
        <translation>Làm lại? [y/N] </translation>
    </message>
    <message>
        <source>Undo this? [y/N] </source>
        <translation>Hoàn tác? [y/N] </translation>
    </message>
    <message>
        <source>Nothing was changed. --yes goes ahead unasked.</source>
        <translation>Không có gì thay đổi. Dùng --yes để làm luôn không hỏi.</translation>
    </message>
    <message>
        <source>Could not be put back; mend the cause and run it again:</source>
        <translation>Không khôi phục được; hãy khắc phục nguyên nhân rồi chạy lại:</translation>
    </message>
    <message>
        <source>Kept as they are:</source>
        <translation>Giữ nguyên:</translation>
    </message>
    <message>
        <source>These held other edits:</source>
        <translation>Các tệp này có chỉnh sửa khác:</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Đã làm lại.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Đã hoàn tác.</translation>
    </message>
    <message>
        <source>Not covered:</source>
        <translation>Không bao gồm:</translation>
    </message>
    <message>
        <source>What that turn&apos;s commands changed could not be undone.</source>
        <translation>Không hoàn tác được những gì các lệnh của lượt đó đã thay đổi.</translation>
    </message>
    <message>
        <source>Take back what the session&apos;s last turn did to files</source>
        <translation>Hoàn tác thay đổi trên tệp của lượt cuối trong phiên</translation>
    </message>
    <message>
        <source>Bring back what was undone</source>
        <translation>Làm lại những gì đã hoàn tác</translation>
    </message>
    <message>
        <source>Another turn, by its id in --list</source>
        <translation>Lượt khác, theo ID trong --list</translation>
    </message>
    <message>
        <source>Only this file or folder, by its path in the workspace</source>
        <translation>Chỉ tệp hoặc thư mục này, theo đường dẫn trong không gian làm việc</translation>
    </message>
    <message>
        <source>For files with other edits: ask (default), keep or overwrite</source>
        <translation>Với tệp có chỉnh sửa khác: ask (mặc định), keep hoặc overwrite</translation>
    </message>
    <message>
        <source>Only list the turns that changed files</source>
        <translation>Chỉ liệt kê các lượt đã thay đổi tệp</translation>
    </message>
    <message>
        <source>Only show the turn&apos;s changes</source>
        <translation>Chỉ hiện thay đổi của lượt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>không rõ</translation>
    </message>
    <message>
        <source>%1 + unknown</source>
        <translation>%1 + không rõ</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Mean ms</source>
        <translation>TB ms</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Lệnh gọi</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Bị từ chối</translation>
    </message>
    <message>
        <source>Longest ms</source>
        <translation>Lâu nhất ms</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Ngân sách</translation>
    </message>
    <message>
        <source>asks before it goes on</source>
        <translation>hỏi trước khi tiếp tục</translation>
    </message>
    <message>
        <source>requests of unknown cost are not counted</source>
        <translation>không tính yêu cầu chưa rõ chi phí</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tổng</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Nothing was used in these days.</source>
        <translation>Không dùng gì trong những ngày này.</translation>
    </message>
    <message>
        <source>Show tokens, cost, tool calls and budgets</source>
        <translation>Hiện token, chi phí, lệnh gọi công cụ và ngân sách</translation>
    </message>
    <message>
        <source>How many days, up to today. By default, 30</source>
        <translation>Số ngày, tính đến hôm nay. Mặc định là 30</translation>
    </message>
    <message>
        <source>Only this agent</source>
        <translation>Chỉ tác nhân này</translation>
    </message>
    <message>
        <source>The run has not ended.</source>
        <translation>Lần chạy chưa kết thúc.</translation>
    </message>
    <message>
        <source>--approve takes yes or no.</source>
        <translation>--approve nhận yes hoặc no.</translation>
    </message>
    <message>
        <source>There are no saved workflows and no runs.</source>
        <translation>Không có quy trình đã lưu hay lần chạy nào.</translation>
    </message>
    <message>
        <source>Run Lobster workflows and pipelines</source>
        <translation>Chạy quy trình và pipeline Lobster</translation>
    </message>
    <message>
        <source>Run to the end or to a gate, and print Lobster&apos;s envelope</source>
        <translation>Chạy đến hết hoặc đến một điểm chờ, rồi in envelope của Lobster</translation>
    </message>
    <message>
        <source>A saved workflow&apos;s name, a file or a pipeline</source>
        <translation>Tên quy trình đã lưu, một tệp hoặc một pipeline</translation>
    </message>
    <message>
        <source>The folder to run in. Default: the workspace</source>
        <translation>Thư mục để chạy. Mặc định: không gian làm việc</translation>
    </message>
    <message>
        <source>Answer a gate and go on</source>
        <translation>Trả lời điểm chờ và chạy tiếp</translation>
    </message>
    <message>
        <source>The gate&apos;s resumeToken</source>
        <translation>resumeToken của điểm chờ</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes hoặc no</translation>
    </message>
    <message>
        <source>The answer to an input gate</source>
        <translation>Câu trả lời cho điểm chờ nhập liệu</translation>
    </message>
    <message>
        <source>End a run</source>
        <translation>Kết thúc một lần chạy</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>ID của nó</translation>
    </message>
    <message>
        <source>List the saved workflows and the latest runs</source>
        <translation>Liệt kê quy trình đã lưu và các lần chạy gần nhất</translation>
    </message>
    <message>
        <source>The page cannot be served: %1</source>
        <translation>Không phục vụ được trang: %1</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>A format of QDateTime</comment>
        <translation>MM/yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A format of QDateTime</comment>
        <translation>d/M</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A format of QDateTime</comment>
        <translation>d/M/yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm &apos;UTC&apos;</source>
        <comment>A format of QDateTime</comment>
        <translation>d/M/yyyy, HH:mm &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss &apos;UTC&apos;</source>
        <comment>A format of QDateTime</comment>
        <translation>d/M/yyyy, HH:mm:ss &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>Charts cannot be drawn. Install Wheelhouse again. %1</source>
        <translation>Không vẽ được biểu đồ. Hãy cài lại Wheelhouse. %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The config file cannot be read. Your changes wait until it is fixed.</source>
        <translation>Không đọc được tệp cấu hình. Thay đổi của bạn sẽ chờ đến khi tệp được sửa.</translation>
    </message>
    <message>
        <source>Saved. Type to replace it</source>
        <translation>Đã lưu. Nhập để thay</translation>
    </message>
    <message>
        <source>This was changed or removed elsewhere while you edited it.</source>
        <translation>Mục này đã bị đổi hoặc xóa ở nơi khác khi bạn đang sửa.</translation>
    </message>
    <message>
        <source>This was changed to “%1” elsewhere while you edited it.</source>
        <translation>Mục này đã bị đổi thành “%1” ở nơi khác khi bạn đang sửa.</translation>
    </message>
    <message>
        <source>This file is not a picture.</source>
        <translation>Tệp này không phải ảnh.</translation>
    </message>
    <message>
        <source>The runtime is out of reach.</source>
        <translation>Không kết nối được runtime.</translation>
    </message>
    <message>
        <source>Image: </source>
        <translation>Ảnh: </translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Ảnh</translation>
    </message>
    <message>
        <source>The conversation as it was is in the archive.</source>
        <translation>Cuộc trò chuyện cũ nằm trong kho lưu trữ.</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer.</source>
        <translation>%1 không phải tệp trên máy này.</translation>
    </message>
    <message>
        <source>%1 was not attached. A message takes %2 files, of %3 MiB together.</source>
        <translation>Chưa đính kèm %1. Mỗi tin nhắn nhận tối đa %2 tệp, tổng cộng %3 MiB.</translation>
    </message>
    <message>
        <source>Messages imported: %L1</source>
        <translation>Số tin nhắn đã nhập: %L1</translation>
    </message>
    <message>
        <source>The file changed around its secrets, so the masks here may stand for other ones now. Copy what you typed, and use the file’s version.</source>
        <translation>Tệp đã thay đổi quanh các bí mật, nên phần che ở đây giờ có thể ứng với bí mật khác. Hãy chép phần bạn đã nhập và dùng bản của tệp.</translation>
    </message>
    <message>
        <source>Not saved. Fix the mistakes above first.</source>
        <translation>Chưa lưu. Hãy sửa các lỗi ở trên trước.</translation>
    </message>
    <message>
        <source>The sign-in %1 has ended. Sign in again.</source>
        <translation>Phiên đăng nhập %1 đã kết thúc. Hãy đăng nhập lại.</translation>
    </message>
    <message>
        <source>The provider has asked %1 to wait. Try again in %2 s.</source>
        <translation>Nhà cung cấp yêu cầu %1 chờ. Thử lại sau %2 giây.</translation>
    </message>
    <message>
        <source>The request was stopped.</source>
        <translation>Yêu cầu đã bị dừng.</translation>
    </message>
    <message>
        <source>The provider refused the sign-in %1. Try again, and if that fails too, sign in again.</source>
        <translation>Nhà cung cấp từ chối phiên đăng nhập %1. Hãy thử lại, nếu vẫn lỗi thì đăng nhập lại.</translation>
    </message>
    <message>
        <source>Sign in with OpenRouter</source>
        <translation>Đăng nhập bằng OpenRouter</translation>
    </message>
    <message>
        <source>Continue with ChatGPT</source>
        <translation>Tiếp tục với ChatGPT</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Đăng nhập</translation>
    </message>
    <message>
        <source>%1 does not accept this sign-in. Sign in again.</source>
        <translation>%1 không chấp nhận lần đăng nhập này. Hãy đăng nhập lại.</translation>
    </message>
    <message>
        <source>%1 gave no answer about the sign-in. Check your connection.</source>
        <translation>%1 không phản hồi về việc đăng nhập. Hãy kiểm tra kết nối.</translation>
    </message>
    <message>
        <source>%1 gave no token (%2). Try again later.</source>
        <translation>%1 không cấp token (%2). Hãy thử lại sau.</translation>
    </message>
    <message>
        <source>The sign-in service sent no token. Try again later.</source>
        <translation>Dịch vụ đăng nhập không gửi token. Hãy thử lại sau.</translation>
    </message>
    <message>
        <source>%1 is damaged. Repair it, or move it away and sign in again.</source>
        <translation>%1 bị hỏng. Hãy sửa, hoặc dời nó đi rồi đăng nhập lại.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Wheelhouse.</source>
        <translation>Bạn có thể đóng trang này và quay lại Wheelhouse.</translation>
    </message>
    <message>
        <source>Wheelhouse is not waiting for this sign-in.</source>
        <translation>Wheelhouse không chờ lần đăng nhập này.</translation>
    </message>
    <message>
        <source>The browser did not come back in time. Sign in again.</source>
        <translation>Trình duyệt không phản hồi kịp. Hãy đăng nhập lại.</translation>
    </message>
    <message>
        <source>No port could be opened for the browser: %1</source>
        <translation>Không mở được cổng nào cho trình duyệt: %1</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>Đã hủy đăng nhập.</translation>
    </message>
    <message>
        <source>The sign-in was not allowed (%1). Try again, or use an API key.</source>
        <translation>Đăng nhập không được cho phép (%1). Hãy thử lại hoặc dùng khóa API.</translation>
    </message>
    <message>
        <source>OpenAI did not register Wheelhouse for this profile. Sign in again under another profile name.</source>
        <translation>OpenAI không đăng ký Wheelhouse cho hồ sơ này. Hãy đăng nhập lại với tên hồ sơ khác.</translation>
    </message>
    <message>
        <source>The answer belongs to another sign-in. Sign in again.</source>
        <translation>Phản hồi thuộc về một lần đăng nhập khác. Hãy đăng nhập lại.</translation>
    </message>
    <message>
        <source>Wheelhouse was not allowed to use your ChatGPT plan. Sign in again and allow that, or use an API key.</source>
        <translation>Wheelhouse không được phép dùng gói ChatGPT của bạn. Hãy đăng nhập lại và cho phép, hoặc dùng khóa API.</translation>
    </message>
    <message>
        <source>The profile %1 could not be used, so this turn goes on with %2. %3</source>
        <translation>Không dùng được hồ sơ %1 nên lượt này tiếp tục với %2. %3</translation>
    </message>
    <message>
        <source>This turn waits for %1, then goes on. %2</source>
        <translation>Lượt này chờ %1 rồi tiếp tục. %2</translation>
    </message>
    <message>
        <source>%1 could not answer, so this turn goes on with %2. %3</source>
        <translation>%1 không trả lời được nên lượt này tiếp tục với %2. %3</translation>
    </message>
    <message>
        <source>The first model</source>
        <translation>Mô hình đầu tiên</translation>
    </message>
    <message>
        <source>The model made the same %1 call %2 times in a row, so it was stopped. Tell it what to do differently, or choose a stronger model.</source>
        <translation>Mô hình gọi %1 y hệt nhau %2 lần liên tiếp nên đã bị dừng. Hãy bảo nó làm khác đi, hoặc chọn mô hình mạnh hơn.</translation>
    </message>
    <message>
        <source>The model has made %1 tool calls in this turn. If it is on the right track, retry to let it go on.</source>
        <translation>Mô hình đã gọi công cụ %1 lần trong lượt này. Nếu nó đang đi đúng hướng, hãy thử lại để nó tiếp tục.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a session key. Use a name, or agent:&lt;agent&gt;:&lt;name&gt;, of at most %2 characters.</source>
        <translation>&quot;%1&quot; không phải khóa phiên. Hãy dùng một tên, hoặc agent:&lt;agent&gt;:&lt;name&gt;, tối đa %2 ký tự.</translation>
    </message>
    <message>
        <source>There is no session &quot;%1&quot;.</source>
        <translation>Không có phiên &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This session&apos;s folder, %1, no longer exists. Put it back, or start a new session.</source>
        <translation>Thư mục của phiên này, %1, không còn tồn tại. Hãy khôi phục nó hoặc bắt đầu phiên mới.</translation>
    </message>
    <message>
        <source>Summarizing was stopped.</source>
        <translation>Việc tóm tắt đã bị dừng.</translation>
    </message>
    <message>
        <source>The model wrote no summary. Try again, or choose another model.</source>
        <translation>Mô hình không viết bản tóm tắt. Hãy thử lại hoặc chọn mô hình khác.</translation>
    </message>
    <message>
        <source>Ground rules</source>
        <translation>Quy tắc cơ bản</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Tính cách</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Kỹ năng</translation>
    </message>
    <message>
        <source>Folder and date</source>
        <translation>Thư mục và ngày</translation>
    </message>
    <message>
        <source>Wheelhouse stopped during this turn. Retry to go on from here.</source>
        <translation>Wheelhouse đã dừng giữa lượt này. Hãy thử lại để tiếp tục từ đây.</translation>
    </message>
    <message>
        <source>This idempotency key belongs to another message. Use a new one for each.</source>
        <translation>Khóa idempotency này thuộc về tin nhắn khác. Hãy dùng khóa mới cho mỗi tin.</translation>
    </message>
    <message>
        <source>%1 messages already wait in this session. Let it catch up, or stop it.</source>
        <translation>Đã có %1 tin nhắn chờ trong phiên này. Hãy để nó xử lý kịp, hoặc dừng nó.</translation>
    </message>
    <message>
        <source>restart the gateway</source>
        <translation>khởi động lại gateway</translation>
    </message>
    <message>
        <source>Read the config again and reopen the port</source>
        <translation>Đọc lại cấu hình và mở lại cổng</translation>
    </message>
    <message>
        <source>disconnects every client and node</source>
        <translation>ngắt kết nối mọi máy khách và node</translation>
    </message>
    <message>
        <source>change the config</source>
        <translation>thay đổi cấu hình</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Gỡ %1</translation>
    </message>
    <message>
        <source>settings decide what agents may do</source>
        <translation>cài đặt quyết định tác nhân được làm gì</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping. Try again in a moment.</source>
        <translation>Wheelhouse đang dừng. Hãy thử lại sau giây lát.</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Lập trình viên</translation>
    </message>
    <message>
        <source>Reads and changes code, and runs builds and tests.</source>
        <translation>Đọc và sửa mã, chạy bản dựng và kiểm thử.</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>Nhà nghiên cứu</translation>
    </message>
    <message>
        <source>Reads sources and writes up what they say. Runs no commands.</source>
        <translation>Đọc các nguồn và viết tổng hợp. Không chạy lệnh.</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Chỉ đọc</translation>
    </message>
    <message>
        <source>Reads files and explains them. Changes nothing and runs nothing.</source>
        <translation>Đọc và giải thích tệp. Không sửa và không chạy gì.</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Trợ lý</translation>
    </message>
    <message>
        <source>Helps with anything, with all the usual tools.</source>
        <translation>Giúp mọi việc, với đủ các công cụ thông thường.</translation>
    </message>
    <message>
        <source>The last agent stays. Add another one first.</source>
        <translation>Phải giữ lại tác nhân cuối cùng. Hãy thêm tác nhân khác trước.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id. Use up to %2 letters, digits, - and _, such as &quot;%3&quot;.</source>
        <translation>&quot;%1&quot; không thể là ID. Hãy dùng tối đa %2 chữ cái không dấu, chữ số, - và _, ví dụ &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>There is an agent &quot;%1&quot; already. Choose another id.</source>
        <translation>Đã có tác nhân &quot;%1&quot;. Hãy chọn ID khác.</translation>
    </message>
    <message>
        <source>Give the agent a name.</source>
        <translation>Hãy đặt tên cho tác nhân.</translation>
    </message>
    <message>
        <source>There is no template &quot;%1&quot;. Use one of: %2.</source>
        <translation>Không có mẫu &quot;%1&quot;. Hãy dùng một trong: %2.</translation>
    </message>
    <message>
        <source>Name a model as provider/model.</source>
        <translation>Hãy nêu mô hình theo dạng provider/model.</translation>
    </message>
    <message>
        <source>Deleting an agent never deletes its files. Leave out &quot;deleteFiles&quot;.</source>
        <translation>Xóa tác nhân không bao giờ xóa tệp của nó. Hãy bỏ &quot;deleteFiles&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a bootstrap file. Use one of: %2.</source>
        <translation>&quot;%1&quot; không phải tệp khởi tạo. Hãy dùng một trong: %2.</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the workspace, so the model is not given it. Put a file in its place.</source>
        <translation>%1 là liên kết dẫn ra ngoài không gian làm việc nên không được gửi cho mô hình. Hãy thay bằng một tệp.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, and editing it here would damage it. Convert it first.</source>
        <translation>%1 không phải văn bản UTF-8, sửa ở đây sẽ làm hỏng nó. Hãy chuyển mã trước.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Load it again, then repeat the change.</source>
        <translation>%1 đã thay đổi từ lúc được đọc. Hãy tải lại rồi sửa lại.</translation>
    </message>
    <message>
        <source>A bootstrap file may hold at most 1 MiB. Shorten it.</source>
        <translation>Tệp khởi tạo tối đa 1 MiB. Hãy rút ngắn.</translation>
    </message>
    <message>
        <source>Only a command can be edited, and it is then allowed once.</source>
        <translation>Chỉ sửa được lệnh, và khi đó lệnh được cho phép một lần.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for a secret, and an edit would run with those words in its place. Replace them, or allow the command unedited.</source>
        <translation>&quot;%1&quot; thay cho một bí mật, và lệnh đã sửa sẽ chạy với chính các chữ đó. Hãy thay chúng, hoặc cho phép lệnh mà không sửa.</translation>
    </message>
    <message>
        <source>The edited command may not run: %1.</source>
        <translation>Lệnh đã sửa không được chạy: %1.</translation>
    </message>
    <message>
        <source>The decision is allow-once, allow-session, allow-timed, allow-always or deny.</source>
        <translation>Quyết định phải là allow-once, allow-session, allow-timed, allow-always hoặc deny.</translation>
    </message>
    <message>
        <source>The edited command is empty.</source>
        <translation>Lệnh đã sửa bị trống.</translation>
    </message>
    <message>
        <source>Another backup is being made. Wait for it.</source>
        <translation>Đang tạo một bản sao lưu khác. Hãy chờ xong.</translation>
    </message>
    <message>
        <source>use a site in the browser</source>
        <translation>dùng một trang web trong trình duyệt</translation>
    </message>
    <message>
        <source>can click and fill in forms there</source>
        <translation>có thể nhấp và điền biểu mẫu ở đó</translation>
    </message>
    <message>
        <source>run a script in a web page</source>
        <translation>chạy tập lệnh trong trang web</translation>
    </message>
    <message>
        <source>a script can send data to any site</source>
        <translation>tập lệnh có thể gửi dữ liệu tới bất kỳ trang nào</translation>
    </message>
    <message>
        <source>This canvas item is not a chart.</source>
        <translation>Mục canvas này không phải biểu đồ.</translation>
    </message>
    <message>
        <source>A live page needs a running window or gateway.</source>
        <translation>Trang trực tiếp cần cửa sổ hoặc gateway đang chạy.</translation>
    </message>
    <message>
        <source>Only diagrams and pages are shown as pictures.</source>
        <translation>Chỉ sơ đồ và trang được hiển thị dạng ảnh.</translation>
    </message>
    <message>
        <source>The theme must be light or dark.</source>
        <translation>Giao diện phải là light hoặc dark.</translation>
    </message>
    <message>
        <source>This item can be exported only as: %1.</source>
        <translation>Mục này chỉ xuất được dạng: %1.</translation>
    </message>
    <message>
        <source>This table is too large for a PNG. Export it as SVG or CSV.</source>
        <translation>Bảng này quá lớn cho PNG. Hãy xuất dạng SVG hoặc CSV.</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Ghép nối</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Cho phép một lần</translation>
    </message>
    <message>
        <source>Allow in this session</source>
        <translation>Cho phép trong phiên này</translation>
    </message>
    <message>
        <source>run a command</source>
        <translation>chạy một lệnh</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>dùng %1</translation>
    </message>
    <message>
        <source>It is too long to show here. Review it in Wheelhouse.</source>
        <translation>Quá dài để hiển thị ở đây. Hãy xem trong Wheelhouse.</translation>
    </message>
    <message>
        <source>Allowed by %1: %2</source>
        <translation>%1 đã cho phép: %2</translation>
    </message>
    <message>
        <source>Denied by %1: %2</source>
        <translation>%1 đã từ chối: %2</translation>
    </message>
    <message>
        <source>No longer waiting: %1</source>
        <translation>Không còn chờ: %1</translation>
    </message>
    <message>
        <source>This waits for the owner&apos;s approval.</source>
        <translation>Việc này đang chờ chủ sở hữu phê duyệt.</translation>
    </message>
    <message>
        <source>Only the owner can answer requests.</source>
        <translation>Chỉ chủ sở hữu mới trả lời được yêu cầu.</translation>
    </message>
    <message>
        <source>End the command with one of: %1.</source>
        <translation>Hãy kết thúc lệnh bằng một trong: %1.</translation>
    </message>
    <message>
        <source>This request no longer waits: it was answered, stopped or has expired.</source>
        <translation>Yêu cầu này không còn chờ: đã được trả lời, bị dừng hoặc hết hạn.</translation>
    </message>
    <message>
        <source>There is no channel &quot;%1&quot;. Use one of: %2.</source>
        <translation>Không có kênh &quot;%1&quot;. Hãy dùng một trong: %2.</translation>
    </message>
    <message>
        <source>%1 is not set up. Set channels.%2.%3, or use the Channels panel.</source>
        <translation>%1 chưa được thiết lập. Hãy đặt channels.%2.%3, hoặc dùng bảng Kênh.</translation>
    </message>
    <message>
        <source>The idempotency key is empty.</source>
        <translation>Khóa idempotency bị trống.</translation>
    </message>
    <message>
        <source>The attachment&apos;s content must be Base64.</source>
        <translation>Nội dung tệp đính kèm phải là Base64.</translation>
    </message>
    <message>
        <source>The file %1 could not be sent. %2</source>
        <translation>Không gửi được tệp %1. %2</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Tới %1</translation>
    </message>
    <message>
        <source>With the file %1</source>
        <translation>Kèm tệp %1</translation>
    </message>
    <message>
        <source>send a message</source>
        <translation>gửi một tin nhắn</translation>
    </message>
    <message>
        <source>a message cannot be taken back</source>
        <translation>tin nhắn không thể thu hồi</translation>
    </message>
    <message>
        <source>%1 is missing. Install Wheelhouse again.</source>
        <translation>Thiếu %1. Hãy cài lại Wheelhouse.</translation>
    </message>
    <message>
        <source>Its packages could not be installed. %1</source>
        <translation>Không cài được các gói của nó. %1</translation>
    </message>
    <message>
        <source>Its files are damaged. Delete %1 and reconnect.</source>
        <translation>Các tệp của nó bị hỏng. Hãy xóa %1 rồi kết nối lại.</translation>
    </message>
    <message>
        <source>This channel needs Node.js %1 or later, with npm. Install it, or name the program in plugins.node, and reconnect.</source>
        <translation>Kênh này cần Node.js %1 trở lên, kèm npm. Hãy cài, hoặc nêu chương trình trong plugins.node, rồi kết nối lại.</translation>
    </message>
    <message>
        <source>The plugin&apos;s answer to “receive” has no list of messages.</source>
        <translation>Phản hồi của plugin cho “receive” không có danh sách tin nhắn.</translation>
    </message>
    <message>
        <source>The plugin gave a message that lacks its “id”, “chat” or “from”.</source>
        <translation>Plugin trả về tin nhắn thiếu “id”, “chat” hoặc “from”.</translation>
    </message>
    <message>
        <source>There is no channel named %1. Install a channel plugin with that id, or remove it from the settings.</source>
        <translation>Không có kênh tên %1. Hãy cài plugin kênh có ID đó, hoặc gỡ nó khỏi cài đặt.</translation>
    </message>
    <message>
        <source>Have Node.js %1 or later installed, with npm. The channel&apos;s first use downloads its packages.</source>
        <translation>Cài sẵn Node.js %1 trở lên, kèm npm. Kênh sẽ tải các gói ở lần dùng đầu tiên.</translation>
    </message>
    <message>
        <source>Take a phone with a number just for the agent. It answers everyone who writes to that number, if only with a pairing code.</source>
        <translation>Dùng điện thoại có số dành riêng cho tác nhân. Nó trả lời mọi người nhắn tới số đó, dù chỉ bằng mã ghép nối.</translation>
    </message>
    <message>
        <source>Turn the channel on. Then open Linked devices in WhatsApp on that phone, and scan the code that appears here.</source>
        <translation>Bật kênh. Sau đó mở Thiết bị liên kết trong WhatsApp trên điện thoại đó và quét mã hiện ở đây.</translation>
    </message>
    <message>
        <source>This uses Baileys, an unofficial client. That breaks WhatsApp&apos;s terms, and WhatsApp may ban the number. Do not link one that you cannot afford to lose.</source>
        <translation>Kênh này dùng Baileys, một ứng dụng khách không chính thức. Điều đó vi phạm điều khoản của WhatsApp và số có thể bị cấm. Đừng liên kết số mà bạn không thể để mất.</translation>
    </message>
    <message>
        <source>Create a custom app at open.feishu.cn/app and add the Bot feature. For Lark, also set channels.feishu.domain to “lark”.</source>
        <translation>Tạo ứng dụng tùy chỉnh tại open.feishu.cn/app và thêm tính năng Bot. Với Lark, đặt thêm channels.feishu.domain thành “lark”.</translation>
    </message>
    <message>
        <source>Grant it im:message, im:message.p2p_msg:readonly, im:message.group_at_msg:readonly and im:resource, and publish it.</source>
        <translation>Cấp cho nó im:message, im:message.p2p_msg:readonly, im:message.group_at_msg:readonly và im:resource, rồi phát hành.</translation>
    </message>
    <message>
        <source>Copy its app ID and app secret here, and turn the channel on.</source>
        <translation>Chép App ID và App secret vào đây, rồi bật kênh.</translation>
    </message>
    <message>
        <source>Under Events, choose the persistent connection, add im.message.receive_v1, and publish again.</source>
        <translation>Trong Events, chọn kết nối duy trì (persistent connection), thêm im.message.receive_v1 rồi phát hành lại.</translation>
    </message>
    <message>
        <source>App ID</source>
        <translation>App ID</translation>
    </message>
    <message>
        <source>App secret</source>
        <translation>App secret</translation>
    </message>
    <message>
        <source>Create an internal app at open-dev.dingtalk.com, and add a robot that receives messages in Stream mode.</source>
        <translation>Tạo ứng dụng nội bộ tại open-dev.dingtalk.com và thêm robot nhận tin nhắn ở chế độ Stream.</translation>
    </message>
    <message>
        <source>Grant it qyapi_robot_sendmsg, and publish it.</source>
        <translation>Cấp cho nó qyapi_robot_sendmsg rồi phát hành.</translation>
    </message>
    <message>
        <source>Copy its client ID and client secret here.</source>
        <translation>Chép Client ID và Client secret vào đây.</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>Client ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Client secret</translation>
    </message>
    <message>
        <source>Enable this plugin and fill in its settings, in the Plugins panel.</source>
        <translation>Bật plugin này và điền cài đặt của nó trong bảng Plugin.</translation>
    </message>
    <message>
        <source>Only the owner can use this command.</source>
        <translation>Chỉ chủ sở hữu mới dùng được lệnh này.</translation>
    </message>
    <message>
        <source>The files of a message may have %1 MiB together.</source>
        <translation>Các tệp của một tin nhắn tối đa tổng cộng %1 MiB.</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>nhóm %1</translation>
    </message>
    <message>
        <source>The session %1 has the owner&apos;s rights, so no chat may use it. Delete it.</source>
        <translation>Phiên %1 có quyền của chủ sở hữu nên không cuộc chat nào được dùng. Hãy xóa nó.</translation>
    </message>
    <message>
        <source>The answer was interrupted. Send your message again.</source>
        <translation>Câu trả lời bị gián đoạn. Hãy gửi lại tin nhắn.</translation>
    </message>
    <message>
        <source>The assistant could not answer. Try again later, or tell its owner.</source>
        <translation>Trợ lý không trả lời được. Hãy thử lại sau hoặc báo cho chủ sở hữu.</translation>
    </message>
    <message>
        <source>Nobody with the id %1 is paired on %2.</source>
        <translation>Không ai có ID %1 được ghép nối trên %2.</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (ID %2)</translation>
    </message>
    <message>
        <source>anybody can choose any name, so compare the code with the one they got</source>
        <translation>ai cũng có thể tự đặt tên bất kỳ, nên hãy so mã này với mã họ nhận được</translation>
    </message>
    <message>
        <source>they could talk to your agent, but approve nothing</source>
        <translation>họ sẽ trò chuyện được với tác nhân, nhưng không phê duyệt được gì</translation>
    </message>
    <message>
        <source>pair a new person</source>
        <translation>ghép nối một người mới</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Mã %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>trên %1</translation>
    </message>
    <message>
        <source>This assistant does not know you yet. Give its owner this code within an hour: `%1`</source>
        <translation>Trợ lý này chưa biết bạn. Hãy đưa mã này cho chủ sở hữu trong vòng một giờ: `%1`</translation>
    </message>
    <message>
        <source>The owner approves it in Wheelhouse, or with:</source>
        <translation>Chủ sở hữu phê duyệt trong Wheelhouse, hoặc bằng:</translation>
    </message>
    <message>
        <source>Nobody waits with the code %1. A code lasts an hour; the next message gets a new one.</source>
        <translation>Không ai đang chờ với mã %1. Mã có hiệu lực một giờ; tin nhắn tiếp theo sẽ nhận mã mới.</translation>
    </message>
    <message>
        <source>You are paired. Send your message again.</source>
        <translation>Bạn đã được ghép nối. Hãy gửi lại tin nhắn.</translation>
    </message>
    <message>
        <source>No channel is on. Set one up in the Channels panel.</source>
        <translation>Chưa bật kênh nào. Hãy thiết lập trong bảng Kênh.</translation>
    </message>
    <message>
        <source>The target is on %1, and not on %2.</source>
        <translation>Đích nằm trên %1, không phải %2.</translation>
    </message>
    <message>
        <source>%1 is not on. Set it up in the Channels panel.</source>
        <translation>%1 chưa bật. Hãy thiết lập trong bảng Kênh.</translation>
    </message>
    <message>
        <source>No owner is known. Add your user id to channels.%1.owners.</source>
        <translation>Chưa biết chủ sở hữu. Hãy thêm ID người dùng của bạn vào channels.%1.owners.</translation>
    </message>
    <message>
        <source>It is unclear who &quot;%1&quot; is. Write it as %2:&lt;id&gt;.</source>
        <translation>Không rõ &quot;%1&quot; là ai. Hãy viết theo dạng %2:&lt;id&gt;.</translation>
    </message>
    <message>
        <source>A message may have %L1 characters. Send more as a file.</source>
        <translation>Tin nhắn dài tối đa %L1 ký tự. Nếu dài hơn, hãy gửi dạng tệp.</translation>
    </message>
    <message>
        <source>%1 takes no files from a bot.</source>
        <translation>%1 không nhận tệp từ bot.</translation>
    </message>
    <message>
        <source>%1 (fork)</source>
        <translation>%1 (nhánh)</translation>
    </message>
    <message>
        <source>A turn is under way. Stop it, or wait for its end.</source>
        <translation>Đang có lượt chạy. Hãy dừng hoặc chờ nó kết thúc.</translation>
    </message>
    <message>
        <source>There is no message of yours at that place.</source>
        <translation>Không có tin nhắn nào của bạn ở vị trí đó.</translation>
    </message>
    <message>
        <source>No model is chosen.</source>
        <translation>Chưa chọn mô hình.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Mô hình: %1</translation>
    </message>
    <message>
        <source>Reasoning: %1</source>
        <translation>Suy luận: %1</translation>
    </message>
    <message>
        <source>the agent&apos;s default</source>
        <translation>mặc định của tác nhân</translation>
    </message>
    <message>
        <source>Started afresh. The earlier conversation is in the archive.</source>
        <translation>Đã bắt đầu lại. Cuộc trò chuyện trước nằm trong kho lưu trữ.</translation>
    </message>
    <message>
        <source>This session is new already.</source>
        <translation>Phiên này vốn đã mới.</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>Không có gì đang chạy.</translation>
    </message>
    <message>
        <source>Not sent: %1</source>
        <translation>Chưa gửi: %1</translation>
    </message>
    <message>
        <source>%1 is idle.</source>
        <translation>%1 đang rảnh.</translation>
    </message>
    <message>
        <source>%1 waits for an approval.</source>
        <translation>%1 đang chờ phê duyệt.</translation>
    </message>
    <message>
        <source>%1 is working.</source>
        <translation>%1 đang làm việc.</translation>
    </message>
    <message>
        <source>Messages: %L1</source>
        <translation>Tin nhắn: %L1</translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out</source>
        <translation>Token: %L1 vào, %L2 ra</translation>
    </message>
    <message>
        <source>The earlier messages are now a summary for the model.</source>
        <translation>Các tin nhắn trước đã được tóm tắt cho mô hình.</translation>
    </message>
    <message>
        <source>There is nothing to compact yet.</source>
        <translation>Chưa có gì để thu gọn.</translation>
    </message>
    <message>
        <source>Start afresh, and archive this conversation</source>
        <translation>Bắt đầu lại và lưu trữ cuộc trò chuyện này</translation>
    </message>
    <message>
        <source>Stop the turn and its commands</source>
        <translation>Dừng lượt và các lệnh của nó</translation>
    </message>
    <message>
        <source>Show the model, the state and the tokens used</source>
        <translation>Hiện mô hình, trạng thái và số token đã dùng</translation>
    </message>
    <message>
        <source>Show or set the model: provider/model, or default</source>
        <translation>Xem hoặc đặt mô hình: provider/model, hoặc default</translation>
    </message>
    <message>
        <source>Show or set the reasoning level: off, low, medium, high, or default</source>
        <translation>Xem hoặc đặt mức suy luận: off, low, medium, high, hoặc default</translation>
    </message>
    <message>
        <source>Summarize the earlier messages, to make room</source>
        <translation>Tóm tắt các tin nhắn trước để có thêm chỗ</translation>
    </message>
    <message>
        <source>There is no such command.</source>
        <translation>Không có lệnh đó.</translation>
    </message>
    <message>
        <source>The format is markdown or jsonl.</source>
        <translation>Định dạng phải là markdown hoặc jsonl.</translation>
    </message>
    <message>
        <source>The export is larger than %1 MiB. Make it on the computer that keeps the session.</source>
        <translation>Bản xuất lớn hơn %1 MiB. Hãy xuất trên máy lưu phiên.</translation>
    </message>
    <message>
        <source>A transcript may have %1 MiB and %L2 lines. Split it, and import each part.</source>
        <translation>Bản ghi hội thoại tối đa %1 MiB và %L2 dòng. Hãy chia nhỏ và nhập từng phần.</translation>
    </message>
    <message>
        <source>The file holds no messages. Choose a JSONL transcript from Wheelhouse or OpenClaw.</source>
        <translation>Tệp không có tin nhắn nào. Hãy chọn bản ghi JSONL từ Wheelhouse hoặc OpenClaw.</translation>
    </message>
    <message>
        <source>A message takes up to %1 attachments.</source>
        <translation>Mỗi tin nhắn nhận tối đa %1 tệp đính kèm.</translation>
    </message>
    <message>
        <source>The content of &quot;%1&quot; must be Base64.</source>
        <translation>Nội dung của &quot;%1&quot; phải là Base64.</translation>
    </message>
    <message>
        <source>The attachments of a message may have %1 MiB together. Put larger files in the workspace.</source>
        <translation>Tệp đính kèm của một tin nhắn tối đa tổng cộng %1 MiB. Hãy đặt tệp lớn hơn vào không gian làm việc.</translation>
    </message>
    <message>
        <source>%1 is a link, so attachments cannot be saved there. Rename it.</source>
        <translation>%1 là liên kết nên không thể lưu tệp đính kèm ở đó. Hãy đổi tên nó.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>Tin nhắn trống.</translation>
    </message>
    <message>
        <source>The message is longer than %L1 characters. Save it as a file for the agent to read.</source>
        <translation>Tin nhắn dài hơn %L1 ký tự. Hãy lưu thành tệp để tác nhân đọc.</translation>
    </message>
    <message>
        <source>An idempotency key has 1 to %1 characters.</source>
        <translation>Khóa idempotency dài từ 1 đến %1 ký tự.</translation>
    </message>
    <message>
        <source>Only a turn that failed or was stopped can be retried.</source>
        <translation>Chỉ thử lại được lượt đã thất bại hoặc bị dừng.</translation>
    </message>
    <message>
        <source>Wheelhouse stopped before the turn ended.</source>
        <translation>Wheelhouse đã dừng trước khi lượt kết thúc.</translation>
    </message>
    <message>
        <source>There is no such turn. Its session may have been deleted.</source>
        <translation>Không có lượt đó. Phiên của nó có thể đã bị xóa.</translation>
    </message>
    <message>
        <source>Give the path as text or as a list of keys.</source>
        <translation>Hãy nêu đường dẫn dạng văn bản hoặc danh sách khóa.</translation>
    </message>
    <message>
        <source>The config does not set %1.</source>
        <translation>Cấu hình không đặt %1.</translation>
    </message>
    <message>
        <source>One change may hold at most %1 edits.</source>
        <translation>Mỗi thay đổi gồm tối đa %1 chỉnh sửa.</translation>
    </message>
    <message>
        <source>&quot;raw&quot; must hold a JSON5 object.</source>
        <translation>&quot;raw&quot; phải chứa một đối tượng JSON5.</translation>
    </message>
    <message>
        <source>This version belongs to another config file.</source>
        <translation>Phiên bản này thuộc về tệp cấu hình khác.</translation>
    </message>
    <message>
        <source>%1 is not one of the config&apos;s files.</source>
        <translation>%1 không thuộc các tệp cấu hình.</translation>
    </message>
    <message>
        <source>The only mode is force. A due job runs by itself.</source>
        <translation>Chế độ duy nhất là force. Tác vụ đến hạn sẽ tự chạy.</translation>
    </message>
    <message>
        <source>Results go to %1</source>
        <translation>Kết quả gửi tới %1</translation>
    </message>
    <message>
        <source>look at its jobs</source>
        <translation>xem các tác vụ của nó</translation>
    </message>
    <message>
        <source>Once: %1</source>
        <translation>Một lần: %1</translation>
    </message>
    <message>
        <source>schedule a job</source>
        <translation>lên lịch một tác vụ</translation>
    </message>
    <message>
        <source>runs while you are away, with this session&apos;s rights</source>
        <translation>chạy khi bạn vắng mặt, với quyền của phiên này</translation>
    </message>
    <message>
        <source>pause a job</source>
        <translation>tạm dừng một tác vụ</translation>
    </message>
    <message>
        <source>resume a job</source>
        <translation>tiếp tục một tác vụ</translation>
    </message>
    <message>
        <source>remove a job</source>
        <translation>gỡ một tác vụ</translation>
    </message>
    <message>
        <source>run a job now</source>
        <translation>chạy ngay một tác vụ</translation>
    </message>
    <message>
        <source>
[The rest was cut off.]</source>
        <translation>
[Phần còn lại bị cắt.]</translation>
    </message>
    <message>
        <source>Its session was deleted.</source>
        <translation>Phiên của nó đã bị xóa.</translation>
    </message>
    <message numerus="yes">
        <source>It took over %n seconds.</source>
        <translation>
            <numerusform>Đã chạy quá %n giây.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Đã bị dừng.</translation>
    </message>
    <message>
        <source>The command ended with status %1.</source>
        <translation>Lệnh kết thúc với mã %1.</translation>
    </message>
    <message>
        <source>The command did not finish.</source>
        <translation>Lệnh không chạy xong.</translation>
    </message>
    <message>
        <source>The workflow was cancelled.</source>
        <translation>Quy trình đã bị hủy.</translation>
    </message>
    <message>
        <source>The session was busy until the job was stopped.</source>
        <translation>Phiên bận cho đến khi tác vụ bị dừng.</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>Thiết bị này</translation>
    </message>
    <message>
        <source>This device has no token for that role.</source>
        <translation>Thiết bị này không có token cho vai trò đó.</translation>
    </message>
    <message>
        <source>A new token can have fewer scopes, but not more.</source>
        <translation>Token mới có thể có ít phạm vi quyền hơn, nhưng không thể nhiều hơn.</translation>
    </message>
    <message>
        <source>No device &quot;%1&quot; is paired.</source>
        <translation>Không có thiết bị &quot;%1&quot; nào được ghép nối.</translation>
    </message>
    <message>
        <source>No pairing request &quot;%1&quot; waits. Have the device connect again.</source>
        <translation>Không có yêu cầu ghép nối &quot;%1&quot; đang chờ. Hãy cho thiết bị kết nối lại.</translation>
    </message>
    <message>
        <source>Too many devices wait to be paired. Try again in five minutes.</source>
        <translation>Quá nhiều thiết bị đang chờ ghép nối. Hãy thử lại sau năm phút.</translation>
    </message>
    <message>
        <source>Until this is fixed, the agents concerned do nothing unasked.</source>
        <translation>Cho đến khi khắc phục, các tác nhân liên quan sẽ hỏi trước mọi việc.</translation>
    </message>
    <message>
        <source>No mistakes in %1.</source>
        <translation>Không có lỗi trong %1.</translation>
    </message>
    <message>
        <source>It has no model.</source>
        <translation>Chưa có mô hình.</translation>
    </message>
    <message>
        <source>Its model &quot;%1&quot; names no provider.</source>
        <translation>Mô hình &quot;%1&quot; không nêu nhà cung cấp.</translation>
    </message>
    <message>
        <source>Choose one in the Model panel, or run: wheelhouse onboard</source>
        <translation>Hãy chọn trong bảng Mô hình, hoặc chạy: wheelhouse onboard</translation>
    </message>
    <message>
        <source>Provider %1</source>
        <translation>Nhà cung cấp %1</translation>
    </message>
    <message>
        <source>Its address and key are set under %1.</source>
        <translation>Địa chỉ và khóa được đặt trong %1.</translation>
    </message>
    <message>
        <source>It answers, and offers the models in use.</source>
        <translation>Có phản hồi và có các mô hình đang dùng.</translation>
    </message>
    <message>
        <source>It answers, but does not list %1.</source>
        <translation>Có phản hồi nhưng không liệt kê %1.</translation>
    </message>
    <message>
        <source>Check the spelling, or choose another model in the Agents panel.</source>
        <translation>Kiểm tra chính tả, hoặc chọn mô hình khác trong bảng Tác nhân.</translation>
    </message>
    <message>
        <source>Found at %1.</source>
        <translation>Tìm thấy tại %1.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, run: sudo apt install %1</source>
        <translation>Trên Debian hoặc Ubuntu, hãy chạy: sudo apt install %1</translation>
    </message>
    <message>
        <source>Sandbox of %1</source>
        <translation>Sandbox của %1</translation>
    </message>
    <message>
        <source>Until this is fixed, its sandboxed commands are refused.</source>
        <translation>Cho đến khi khắc phục, các lệnh trong sandbox của nó sẽ bị từ chối.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Fix this before you turn an agent&apos;s sandbox on.</source>
        <translation>Hãy khắc phục trước khi bật sandbox cho tác nhân.</translation>
    </message>
    <message>
        <source>A trial command ran in it.</source>
        <translation>Đã chạy được một lệnh thử trong đó.</translation>
    </message>
    <message>
        <source>Not found, so secrets stay in a private file and not in the keyring.</source>
        <translation>Không tìm thấy, nên bí mật được lưu trong tệp riêng thay vì chùm khóa.</translation>
    </message>
    <message>
        <source>There is no session bus, so secrets stay in a private file and not in the keyring.</source>
        <translation>Không có session bus, nên bí mật được lưu trong tệp riêng thay vì chùm khóa.</translation>
    </message>
    <message>
        <source>To use the keyring, start Wheelhouse from a desktop session.</source>
        <translation>Để dùng chùm khóa, hãy chạy Wheelhouse từ phiên desktop.</translation>
    </message>
    <message>
        <source>The browser tool, Mermaid diagrams and pictures of HTML cannot work.</source>
        <translation>Công cụ trình duyệt, sơ đồ Mermaid và ảnh chụp HTML không thể hoạt động.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 khởi chạy được.</translation>
    </message>
    <message>
        <source>Not found, so agents cannot search in files.</source>
        <translation>Không tìm thấy, nên tác nhân không thể tìm kiếm trong tệp.</translation>
    </message>
    <message>
        <source>The tour has no model to write a summary.</source>
        <translation>Phần tham quan không có mô hình để viết tóm tắt.</translation>
    </message>
    <message>
        <source>A turn is under way. Wait for it, or stop it.</source>
        <translation>Đang có lượt chạy. Hãy chờ hoặc dừng nó.</translation>
    </message>
    <message>
        <source>Agents are paused. Resume them first.</source>
        <translation>Các tác nhân đang tạm dừng. Hãy cho tiếp tục trước.</translation>
    </message>
    <message>
        <source>%1 has spent its budget: %2. Raise it in the Usage panel.</source>
        <translation>%1 đã dùng hết ngân sách: %2. Hãy tăng trong bảng Mức dùng.</translation>
    </message>
    <message>
        <source>Give the skill&apos;s folder as an absolute path.</source>
        <translation>Hãy nêu thư mục kỹ năng bằng đường dẫn tuyệt đối.</translation>
    </message>
    <message>
        <source>This idempotency key belongs to another call. Use a new one for each.</source>
        <translation>Khóa idempotency này thuộc về lệnh gọi khác. Hãy dùng khóa mới cho mỗi lệnh gọi.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true hoặc false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>một số</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>một mảng</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>một đối tượng</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>một chuỗi</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>Thiếu &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; phải là %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its params (%2).</source>
        <translation>&quot;%1&quot; không thuộc các tham số của nó (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, 0 or more.</source>
        <translation>&quot;%1&quot; phải là số nguyên từ 0 trở lên.</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>Không có phương thức &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is for clients of the role &quot;%2&quot;.</source>
        <translation>%1 dành cho máy khách có vai trò &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>There is no profile %1. “wheelhouse auth list” names them.</source>
        <translation>Không có hồ sơ %1. Xem tên bằng “wheelhouse auth list”.</translation>
    </message>
    <message>
        <source>No sign-in is waiting for this. Start one again.</source>
        <translation>Không có lần đăng nhập nào đang chờ. Hãy bắt đầu lại.</translation>
    </message>
    <message>
        <source>It was saved for %1, which is no longer the provider’s address.</source>
        <translation>Nó được lưu cho %1, nay không còn là địa chỉ của nhà cung cấp.</translation>
    </message>
    <message>
        <source>There is no provider “%1”. Add it under models.providers first.</source>
        <translation>Không có nhà cung cấp “%1”. Hãy thêm vào models.providers trước.</translation>
    </message>
    <message>
        <source>Name the profile with one word other than “default”, such as “work”.</source>
        <translation>Đặt tên hồ sơ bằng một từ khác “default”, ví dụ “work”.</translation>
    </message>
    <message>
        <source>That is not an API key. Copy and enter it again.</source>
        <translation>Đó không phải khóa API. Hãy chép và nhập lại.</translation>
    </message>
    <message>
        <source>%1 is the key in the config or the environment. Remove it there.</source>
        <translation>%1 là khóa trong cấu hình hoặc môi trường. Hãy gỡ ở đó.</translation>
    </message>
    <message>
        <source>%1 offers no sign-in here. Add an API key, or give models.providers.%1.oauth the https addresses of your own sign-in service.</source>
        <translation>%1 không hỗ trợ đăng nhập ở đây. Hãy thêm khóa API, hoặc điền địa chỉ https của dịch vụ đăng nhập riêng vào models.providers.%1.oauth.</translation>
    </message>
    <message>
        <source>Name a suggested model, or a file on the hub as owner/repository/file.gguf.</source>
        <translation>Hãy nêu một mô hình gợi ý, hoặc tệp trên hub theo dạng owner/repository/file.gguf.</translation>
    </message>
    <message>
        <source>There is a local model named %1 already. Remove it first.</source>
        <translation>Đã có mô hình cục bộ tên %1. Hãy gỡ nó trước.</translation>
    </message>
    <message>
        <source>%1 is being downloaded. Pause that first.</source>
        <translation>Đang tải %1. Hãy tạm dừng trước.</translation>
    </message>
    <message>
        <source>There is no local model named %1.</source>
        <translation>Không có mô hình cục bộ tên %1.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Không xóa được %1.</translation>
    </message>
    <message>
        <source>the capture leaves this computer</source>
        <translation>dữ liệu ghi được sẽ rời khỏi máy này</translation>
    </message>
    <message>
        <source>tell the gateway %1 which programs are here</source>
        <translation>cho gateway %1 biết máy này có chương trình nào</translation>
    </message>
    <message>
        <source>show a notification from the gateway %1</source>
        <translation>hiện thông báo từ gateway %1</translation>
    </message>
    <message>
        <source>open a picture from the gateway %1</source>
        <translation>mở ảnh từ gateway %1</translation>
    </message>
    <message>
        <source>show this screen to the gateway %1</source>
        <translation>cho gateway %1 xem màn hình này</translation>
    </message>
    <message>
        <source>One picture of the whole screen</source>
        <translation>Một ảnh chụp toàn màn hình</translation>
    </message>
    <message>
        <source>take a photo for the gateway %1</source>
        <translation>chụp ảnh cho gateway %1</translation>
    </message>
    <message>
        <source>One photo with this computer&apos;s camera</source>
        <translation>Một ảnh từ camera của máy này</translation>
    </message>
    <message>
        <source>record sound for the gateway %1</source>
        <translation>ghi âm cho gateway %1</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds from this computer&apos;s microphone</source>
        <translation>
            <numerusform>%n giây từ micrô của máy này</numerusform>
        </translation>
    </message>
    <message>
        <source>The node %1 says: %2</source>
        <translation>Node %1 báo: %2</translation>
    </message>
    <message>
        <source>The answer of the node %1 is not JSON.</source>
        <translation>Phản hồi của node %1 không phải JSON.</translation>
    </message>
    <message>
        <source>The node %1 disconnected before it answered. The command may have run in part or in full, and was not sent again. Check before repeating it.</source>
        <translation>Node %1 ngắt kết nối trước khi trả lời. Lệnh có thể đã chạy một phần hoặc toàn bộ, và không được gửi lại. Hãy kiểm tra trước khi lặp lại.</translation>
    </message>
    <message>
        <source>The node %1 did not answer in time, and was told to stop.</source>
        <translation>Node %1 không trả lời kịp và đã được yêu cầu dừng.</translation>
    </message>
    <message>
        <source>Stopped. The node %1 was told to stop too.</source>
        <translation>Đã dừng. Node %1 cũng đã được yêu cầu dừng.</translation>
    </message>
    <message>
        <source>on the node %1</source>
        <translation>trên node %1</translation>
    </message>
    <message>
        <source>run a command on the node %1</source>
        <translation>chạy một lệnh trên node %1</translation>
    </message>
    <message>
        <source>runs on another computer</source>
        <translation>chạy trên máy khác</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Không có lệnh &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A command with this id is under way.</source>
        <translation>Một lệnh có ID này đang chạy.</translation>
    </message>
    <message>
        <source>%1 commands are under way. Wait for one to end.</source>
        <translation>Đang có %1 lệnh chạy. Hãy chờ một lệnh kết thúc.</translation>
    </message>
    <message>
        <source>For the gateway %1</source>
        <translation>Cho gateway %1</translation>
    </message>
    <message>
        <source>send a command to the node %1</source>
        <translation>gửi một lệnh tới node %1</translation>
    </message>
    <message>
        <source>This command</source>
        <translation>Lệnh này</translation>
    </message>
    <message>
        <source>Say which node to remove, by its name or id.</source>
        <translation>Hãy nêu node cần gỡ, bằng tên hoặc ID.</translation>
    </message>
    <message>
        <source>The node %1 is not connected. Start it on its computer.</source>
        <translation>Node %1 chưa kết nối. Hãy khởi chạy nó trên máy của nó.</translation>
    </message>
    <message>
        <source>The node %1 does not offer %2. It offers: %3.</source>
        <translation>Node %1 không cung cấp %2. Nó cung cấp: %3.</translation>
    </message>
    <message>
        <source>%1 is not approved for the node %2. Approve it on the Nodes panel, or with: wheelhouse nodes approve</source>
        <translation>%1 chưa được phê duyệt cho node %2. Hãy phê duyệt trong bảng Node, hoặc bằng: wheelhouse nodes approve</translation>
    </message>
    <message>
        <source>No node is paired. See: wheelhouse node run --help</source>
        <translation>Chưa ghép nối node nào. Xem: wheelhouse node run --help</translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;. The nodes are: %2.</source>
        <translation>Không có node &quot;%1&quot;. Các node hiện có: %2.</translation>
    </message>
    <message>
        <source>Say which node, by its name or id: %1.</source>
        <translation>Hãy nêu node nào, bằng tên hoặc ID: %1.</translation>
    </message>
    <message>
        <source>No request &quot;%1&quot; waits. Have the node connect again.</source>
        <translation>Không có yêu cầu &quot;%1&quot; đang chờ. Hãy cho node kết nối lại.</translation>
    </message>
    <message>
        <source>look for programs on the node %1</source>
        <translation>tìm chương trình trên node %1</translation>
    </message>
    <message>
        <source>show a notification on the node %1</source>
        <translation>hiện thông báo trên node %1</translation>
    </message>
    <message>
        <source>show a canvas item on the node %1</source>
        <translation>hiện một mục canvas trên node %1</translation>
    </message>
    <message>
        <source>use the browser of the node %1</source>
        <translation>dùng trình duyệt của node %1</translation>
    </message>
    <message>
        <source>see the screen of the node %1</source>
        <translation>xem màn hình của node %1</translation>
    </message>
    <message>
        <source>take a photo with the node %1</source>
        <translation>chụp ảnh bằng node %1</translation>
    </message>
    <message>
        <source>record sound with the node %1</source>
        <translation>ghi âm bằng node %1</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n giây</numerusform>
        </translation>
    </message>
    <message>
        <source>list the nodes</source>
        <translation>liệt kê các node</translation>
    </message>
    <message>
        <source>Other users can open %1</source>
        <translation>Người dùng khác có thể mở %1</translation>
    </message>
    <message>
        <source>Make it private to you.</source>
        <translation>Đặt thành riêng tư cho bạn.</translation>
    </message>
    <message>
        <source>Other users can change %1</source>
        <translation>Người dùng khác có thể sửa %1</translation>
    </message>
    <message>
        <source>Whoever can change the config can give an agent any right.</source>
        <translation>Ai sửa được cấu hình đều có thể cấp mọi quyền cho tác nhân.</translation>
    </message>
    <message>
        <source>Move the config to a folder of your own.</source>
        <translation>Chuyển cấu hình vào thư mục của riêng bạn.</translation>
    </message>
    <message>
        <source>Let only you write to it.</source>
        <translation>Chỉ cho phép bạn ghi vào đó.</translation>
    </message>
    <message>
        <source>It holds your conversations and what tools returned.</source>
        <translation>Nơi này chứa các cuộc trò chuyện và kết quả của công cụ.</translation>
    </message>
    <message>
        <source>It holds your saved keys.</source>
        <translation>Nơi này chứa các khóa đã lưu.</translation>
    </message>
    <message>
        <source>It holds your sign-ins.</source>
        <translation>Nơi này chứa thông tin đăng nhập của bạn.</translation>
    </message>
    <message>
        <source>Whoever has this token can control your agents.</source>
        <translation>Ai có token này đều có thể điều khiển tác nhân của bạn.</translation>
    </message>
    <message>
        <source>%1 is written out in the config</source>
        <translation>%1 được viết thẳng trong cấu hình</translation>
    </message>
    <message>
        <source>Other users can read %1, so consider replacing the secret.</source>
        <translation>Người dùng khác đọc được %1, nên hãy cân nhắc thay bí mật.</translation>
    </message>
    <message>
        <source>It goes wherever %1 is copied or shared.</source>
        <translation>Nó sẽ đi theo mỗi khi %1 được sao chép hay chia sẻ.</translation>
    </message>
    <message>
        <source>Refer to a variable in its place.</source>
        <translation>Thay bằng tham chiếu tới một biến.</translation>
    </message>
    <message>
        <source>Move it to the secret store.</source>
        <translation>Chuyển vào kho bí mật.</translation>
    </message>
    <message>
        <source>It holds the secret for %1.</source>
        <translation>Nơi này chứa bí mật của %1.</translation>
    </message>
    <message>
        <source>The gateway&apos;s token is short</source>
        <translation>Token của gateway quá ngắn</translation>
    </message>
    <message>
        <source>It has fewer than %1 characters, and whoever guesses it can control your agents.</source>
        <translation>Nó có dưới %1 ký tự, và ai đoán được đều có thể điều khiển tác nhân của bạn.</translation>
    </message>
    <message>
        <source>Remove it, so that a random one is made. Clients then need the new token.</source>
        <translation>Gỡ nó để tạo token ngẫu nhiên. Sau đó máy khách sẽ cần token mới.</translation>
    </message>
    <message>
        <source>The key for %1 travels unencrypted</source>
        <translation>Khóa của %1 được truyền không mã hóa</translation>
    </message>
    <message>
        <source>Conversations with %1 travel unencrypted</source>
        <translation>Cuộc trò chuyện với %1 được truyền không mã hóa</translation>
    </message>
    <message>
        <source>Anyone on the way to %1 can read plain HTTP, and change the replies.</source>
        <translation>Bất kỳ ai trên đường tới %1 đều có thể đọc HTTP thường và sửa câu trả lời.</translation>
    </message>
    <message>
        <source>Use an https address, or a tunnel to this computer.</source>
        <translation>Dùng địa chỉ https, hoặc đường hầm tới máy này.</translation>
    </message>
    <message>
        <source>%1 runs commands without asking</source>
        <translation>%1 chạy lệnh mà không hỏi</translation>
    </message>
    <message>
        <source>Its exec security is &quot;full&quot;. Any text that it reads can make it run anything that no rule denies.</source>
        <translation>Mức bảo mật exec của nó là &quot;full&quot;. Mọi văn bản nó đọc đều có thể khiến nó chạy bất cứ gì không bị quy tắc từ chối.</translation>
    </message>
    <message>
        <source>Ask about commands that no rule allows.</source>
        <translation>Hỏi về các lệnh không quy tắc nào cho phép.</translation>
    </message>
    <message>
        <source>Give the agent a folder of its own in the Agents panel.</source>
        <translation>Cho tác nhân một thư mục riêng trong bảng Tác nhân.</translation>
    </message>
    <message>
        <source>The workspace of %1 holds your whole home folder</source>
        <translation>Không gian làm việc của %1 chứa cả thư mục home của bạn</translation>
    </message>
    <message>
        <source>It may read and change files in %1 without asking.</source>
        <translation>Nó có thể đọc và sửa tệp trong %1 mà không hỏi.</translation>
    </message>
    <message>
        <source>The workspace of %1 holds Wheelhouse&apos;s own files</source>
        <translation>Không gian làm việc của %1 chứa các tệp của chính Wheelhouse</translation>
    </message>
    <message>
        <source>The config or the state lies in %1, where an allowed program can reach it without naming it.</source>
        <translation>Cấu hình hoặc dữ liệu trạng thái nằm trong %1, nơi chương trình được phép có thể truy cập mà không cần nêu tên.</translation>
    </message>
    <message>
        <source>The rule “%1” allows any code</source>
        <translation>Quy tắc “%1” cho phép chạy mã bất kỳ</translation>
    </message>
    <message>
        <source>It stands in %1. Its wildcard lets the agent choose what runs, which gets round every other rule.</source>
        <translation>Nó nằm trong %1. Ký tự đại diện của nó cho tác nhân tự chọn thứ để chạy, nhờ đó lách được mọi quy tắc khác.</translation>
    </message>
    <message>
        <source>Remove the rule, and allow exact commands in its place.</source>
        <translation>Gỡ quy tắc này và thay bằng cho phép từng lệnh cụ thể.</translation>
    </message>
    <message>
        <source>the saved rules of %1</source>
        <translation>các quy tắc đã lưu của %1</translation>
    </message>
    <message>
        <source>The config file is not in force</source>
        <translation>Tệp cấu hình không có hiệu lực</translation>
    </message>
    <message>
        <source>Correct the file, then audit again.</source>
        <translation>Sửa tệp rồi rà soát lại.</translation>
    </message>
    <message>
        <source>A permission setting has a mistake</source>
        <translation>Một cài đặt quyền có lỗi</translation>
    </message>
    <message>
        <source>Correct it in the config. Until then, nothing runs unasked.</source>
        <translation>Hãy sửa trong cấu hình. Cho đến lúc đó, mọi việc đều phải hỏi.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>và %1 mục nữa</translation>
    </message>
    <message>
        <source>Secrets lie in %1</source>
        <translation>Có bí mật trong %1</translation>
    </message>
    <message>
        <source>An agent may read these without asking: %1</source>
        <translation>Tác nhân có thể đọc các tệp này mà không hỏi: %1</translation>
    </message>
    <message>
        <source>Move the keys out of the workspace.</source>
        <translation>Chuyển các khóa ra khỏi không gian làm việc.</translation>
    </message>
    <message>
        <source>Links lead out of %1</source>
        <translation>Có liên kết dẫn ra ngoài %1</translation>
    </message>
    <message>
        <source>File tools ask before they follow these, but an allowed program does not: %1</source>
        <translation>Công cụ tệp sẽ hỏi trước khi theo các liên kết này, nhưng chương trình được phép thì không: %1</translation>
    </message>
    <message>
        <source>Remove those that you did not make.</source>
        <translation>Gỡ những liên kết không do bạn tạo.</translation>
    </message>
    <message>
        <source>Only part of %1 was checked</source>
        <translation>Mới kiểm tra một phần %1</translation>
    </message>
    <message>
        <source>The audit stops after %L1 entries or 64 MiB.</source>
        <translation>Rà soát dừng sau %L1 mục hoặc 64 MiB.</translation>
    </message>
    <message>
        <source>Give the agent a smaller folder, or check the rest yourself.</source>
        <translation>Cho tác nhân thư mục nhỏ hơn, hoặc tự kiểm tra phần còn lại.</translation>
    </message>
    <message>
        <source>Remove the rule “%1” for %2</source>
        <translation>Gỡ quy tắc “%1” cho %2</translation>
    </message>
    <message>
        <source>Ask about “%1” for %2</source>
        <translation>Hỏi về “%1” đối với %2</translation>
    </message>
    <message>
        <source>Allow “%1” for %2</source>
        <translation>Cho phép “%1” đối với %2</translation>
    </message>
    <message>
        <source>Deny “%1” for %2</source>
        <translation>Từ chối “%1” đối với %2</translation>
    </message>
    <message>
        <source>A rule may have at most %1 characters.</source>
        <translation>Quy tắc dài tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>A rule is one command of fixed words, such as git log *. Write a rule for each command, without variables or redirections.</source>
        <translation>Quy tắc là một lệnh gồm các từ cố định, ví dụ git log *. Hãy viết mỗi lệnh một quy tắc, không có biến hay chuyển hướng.</translation>
    </message>
    <message>
        <source>A change cannot have this &quot;%1&quot;. Its fields are texts: %2.</source>
        <translation>Thay đổi không thể có &quot;%1&quot; này. Các trường của nó là văn bản: %2.</translation>
    </message>
    <message>
        <source>A draft holds at most %1 changes. Save it, then go on.</source>
        <translation>Bản nháp chứa tối đa %1 thay đổi. Hãy lưu rồi tiếp tục.</translation>
    </message>
    <message>
        <source>The config has no agent named &quot;%1&quot;.</source>
        <translation>Cấu hình không có tác nhân tên &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of change.</source>
        <translation>&quot;%1&quot; không phải một loại thay đổi.</translation>
    </message>
    <message>
        <source>The decision must be allow, ask or deny.</source>
        <translation>Quyết định phải là allow, ask hoặc deny.</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. Use one of: %2.</source>
        <translation>Không có công cụ &quot;%1&quot;. Hãy dùng một trong: %2.</translation>
    </message>
    <message>
        <source>all agents</source>
        <translation>mọi tác nhân</translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would now run</source>
        <translation>
            <numerusform>%n lệnh gọi từng phải hỏi giờ sẽ chạy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now run</source>
        <translation>
            <numerusform>%n lệnh gọi từng bị từ chối giờ sẽ chạy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that were denied would now ask</source>
        <translation>
            <numerusform>%n lệnh gọi từng bị từ chối giờ sẽ hỏi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would now ask</source>
        <translation>
            <numerusform>%n lệnh gọi từng chạy giờ sẽ hỏi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that ran would be denied</source>
        <translation>
            <numerusform>%n lệnh gọi từng chạy sẽ bị từ chối</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls that asked would be denied</source>
        <translation>
            <numerusform>%n lệnh gọi từng phải hỏi sẽ bị từ chối</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tool profile &quot;%1&quot;.</source>
        <translation>Không có bộ công cụ &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is built in. Copy it, and change the copy.</source>
        <translation>&quot;%1&quot; là bộ công cụ có sẵn. Hãy sao chép rồi sửa bản sao.</translation>
    </message>
    <message>
        <source>Give the profile a name of up to 40 letters, digits, spaces and dashes.</source>
        <translation>Đặt tên bộ công cụ bằng tối đa 40 chữ cái, chữ số, dấu cách và gạch ngang.</translation>
    </message>
    <message>
        <source>There is a profile &quot;%1&quot; already. Choose another name.</source>
        <translation>Đã có bộ công cụ &quot;%1&quot;. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>Create the profile %1</source>
        <translation>Tạo bộ công cụ %1</translation>
    </message>
    <message>
        <source>Rename the profile %1 to %2</source>
        <translation>Đổi tên bộ công cụ %1 thành %2</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is what limits the tools of %2. Choose another profile there first.</source>
        <translation>Bộ công cụ &quot;%1&quot; đang giới hạn công cụ của %2. Hãy chọn bộ khác ở đó trước.</translation>
    </message>
    <message>
        <source>Delete the profile %1</source>
        <translation>Xóa bộ công cụ %1</translation>
    </message>
    <message>
        <source>Name no profile for %1</source>
        <translation>Không đặt bộ công cụ cho %1</translation>
    </message>
    <message>
        <source>Use the profile %1 for %2</source>
        <translation>Dùng bộ công cụ %1 cho %2</translation>
    </message>
    <message>
        <source>Add %1 to the profile %2</source>
        <translation>Thêm %1 vào bộ công cụ %2</translation>
    </message>
    <message>
        <source>Take %1 out of the profile %2</source>
        <translation>Bỏ %1 khỏi bộ công cụ %2</translation>
    </message>
    <message>
        <source>A profile only lists tools, and listing %1 means “%2”. Set “%3” for an agent or for all agents.</source>
        <translation>Bộ công cụ chỉ liệt kê công cụ, và liệt kê %1 nghĩa là “%2”. Hãy đặt “%3” cho một tác nhân hoặc mọi tác nhân.</translation>
    </message>
    <message>
        <source>%1 comes with write_file, which can do all that it can. Take write_file out first.</source>
        <translation>%1 đi kèm write_file, vốn làm được mọi việc nó làm. Hãy bỏ write_file trước.</translation>
    </message>
    <message>
        <source>The mode of %1 could not be changed: %2. Ask its owner to.</source>
        <translation>Không đổi được quyền của %1: %2. Hãy nhờ chủ sở hữu của nó.</translation>
    </message>
    <message>
        <source>No finding with a ready fix has the id &quot;%1&quot;. Audit again to see those that there are.</source>
        <translation>Không phát hiện nào có sẵn cách khắc phục mang ID &quot;%1&quot;. Hãy rà soát lại để xem các phát hiện hiện có.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2</source>
        <translation>&quot;%1&quot; trong %2</translation>
    </message>
    <message>
        <source>%1 stays at “%2”, because %3 holds for all agents and the stricter setting wins. Change that first.</source>
        <translation>%1 vẫn là “%2” vì %3 áp dụng cho mọi tác nhân và cài đặt chặt hơn được ưu tiên. Hãy đổi mục đó trước.</translation>
    </message>
    <message>
        <source>%1 stays at “%2”, because of %3. Change that in the config first.</source>
        <translation>%1 vẫn là “%2” do %3. Hãy đổi mục đó trong cấu hình trước.</translation>
    </message>
    <message>
        <source>Ask about %1 for %2</source>
        <translation>Hỏi về %1 đối với %2</translation>
    </message>
    <message>
        <source>Allow %1 for %2</source>
        <translation>Cho phép %1 đối với %2</translation>
    </message>
    <message>
        <source>Deny %1 for %2</source>
        <translation>Từ chối %1 đối với %2</translation>
    </message>
    <message>
        <source>%1 went missing. Install it again.</source>
        <translation>%1 đã bị mất. Hãy cài lại.</translation>
    </message>
    <message>
        <source>That download is no longer kept. Start the installation again.</source>
        <translation>Bản tải về đó không còn được giữ. Hãy bắt đầu cài lại.</translation>
    </message>
    <message>
        <source>Wheelhouse did not install %1, so it leaves its files alone. Disable it, or delete %2.</source>
        <translation>%1 không do Wheelhouse cài nên các tệp của nó được để nguyên. Hãy tắt nó, hoặc xóa %2.</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check its permissions.</source>
        <translation>Không xóa được %1. Hãy kiểm tra quyền truy cập.</translation>
    </message>
    <message>
        <source>The files of %1 have changed since you looked. Look at it again.</source>
        <translation>Các tệp của %1 đã thay đổi từ lúc bạn xem. Hãy xem lại.</translation>
    </message>
    <message>
        <source>Make at most %1 edits at a time.</source>
        <translation>Mỗi lần tối đa %1 chỉnh sửa.</translation>
    </message>
    <message>
        <source>Give each edit a path.</source>
        <translation>Mỗi chỉnh sửa cần có đường dẫn.</translation>
    </message>
    <message>
        <source>An MCP server has no settings of its own. Change mcp.servers.%1 in the config.</source>
        <translation>Máy chủ MCP không có cài đặt riêng. Hãy sửa mcp.servers.%1 trong cấu hình.</translation>
    </message>
    <message>
        <source>Give the server an id that no plugin has yet.</source>
        <translation>Đặt cho máy chủ một ID chưa plugin nào dùng.</translation>
    </message>
    <message>
        <source>Give the server either a command or an address.</source>
        <translation>Hãy nêu một lệnh hoặc một địa chỉ cho máy chủ.</translation>
    </message>
    <message>
        <source>The plugin has no file &quot;%1&quot;.</source>
        <translation>Plugin không có tệp &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Give either a command or a tool to check.</source>
        <translation>Hãy nêu một lệnh hoặc một công cụ để kiểm tra.</translation>
    </message>
    <message>
        <source>No request with the id %1 is waiting.</source>
        <translation>Không có yêu cầu nào với ID %1 đang chờ.</translation>
    </message>
    <message>
        <source>Only a command can be previewed.</source>
        <translation>Chỉ xem trước được lệnh.</translation>
    </message>
    <message>
        <source>Too many previews are running. Try again when one has ended.</source>
        <translation>Quá nhiều bản xem trước đang chạy. Hãy thử lại khi có bản kết thúc.</translation>
    </message>
    <message>
        <source>That session belongs to another agent.</source>
        <translation>Phiên đó thuộc về tác nhân khác.</translation>
    </message>
    <message>
        <source>A new entry has only a pattern: the words of one command, such as git log *.</source>
        <translation>Mục mới chỉ có một mẫu: các từ của một lệnh, ví dụ git log *.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Leave it out.</source>
        <translation>Không thể đổi %1. Hãy bỏ nó đi.</translation>
    </message>
    <message>
        <source>Change at most %1 entries at once.</source>
        <translation>Mỗi lần đổi tối đa %1 mục.</translation>
    </message>
    <message>
        <source>A rule denies “%1”, or asks about it. Remove that rule first.</source>
        <translation>Có quy tắc từ chối hoặc hỏi về “%1”. Hãy gỡ quy tắc đó trước.</translation>
    </message>
    <message>
        <source>The policy has changed. Call exec.approvals.get, and try again.</source>
        <translation>Chính sách đã thay đổi. Hãy gọi exec.approvals.get rồi thử lại.</translation>
    </message>
    <message>
        <source>&quot;file&quot; must have version 1.</source>
        <translation>&quot;file&quot; phải có version là 1.</translation>
    </message>
    <message>
        <source>a client asks, and would run this itself</source>
        <translation>một máy khách xin phép và sẽ tự chạy lệnh này</translation>
    </message>
    <message>
        <source>A command has 1 to %L1 characters.</source>
        <translation>Lệnh dài từ 1 đến %L1 ký tự.</translation>
    </message>
    <message>
        <source>%1 needs the scope %2, which this client lacks. A command that an agent started can only read.</source>
        <translation>%1 cần phạm vi quyền %2 mà máy khách này không có. Lệnh do tác nhân khởi chạy chỉ được đọc.</translation>
    </message>
    <message>
        <source>The origin is owner or channel.</source>
        <translation>Nguồn gốc phải là owner hoặc channel.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 không phải thư mục.</translation>
    </message>
    <message>
        <source>The permission mode is read-only, guarded, workspace or null. For more rights than the agent has, change its permissions.</source>
        <translation>Chế độ quyền phải là read-only, guarded, workspace hoặc null. Để có nhiều quyền hơn tác nhân hiện có, hãy đổi quyền của nó.</translation>
    </message>
    <message>
        <source>Loosening a permission mode needs operator.admin.</source>
        <translation>Nới lỏng chế độ quyền cần operator.admin.</translation>
    </message>
    <message>
        <source>A session cannot be deleted without its messages.</source>
        <translation>Không thể xóa phiên mà giữ lại tin nhắn.</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tham quan</translation>
    </message>
    <message>
        <source>Cannot create %1. Is the disk full?</source>
        <translation>Không tạo được %1. Đĩa có bị đầy không?</translation>
    </message>
    <message>
        <source>Show me around.</source>
        <translation>Dẫn tôi đi xem một vòng.</translation>
    </message>
    <message>
        <source>A reasoning level is off, minimal, low, medium, high, xhigh, max or adaptive.</source>
        <translation>Mức suy luận phải là off, minimal, low, medium, high, xhigh, max hoặc adaptive.</translation>
    </message>
    <message>
        <source>Other server</source>
        <translation>Máy chủ khác</translation>
    </message>
    <message>
        <source>Set care to careful, balanced or trusting.</source>
        <translation>Đặt care thành careful, balanced hoặc trusting.</translation>
    </message>
    <message>
        <source>Choose a provider and one of its models.</source>
        <translation>Chọn nhà cung cấp và một mô hình của họ.</translation>
    </message>
    <message>
        <source>There is no such skill. Take one from the list.</source>
        <translation>Không có kỹ năng đó. Hãy chọn trong danh sách.</translation>
    </message>
    <message>
        <source>read another session</source>
        <translation>đọc một phiên khác</translation>
    </message>
    <message>
        <source>learns what was said there</source>
        <translation>biết được nội dung trao đổi ở đó</translation>
    </message>
    <message>
        <source>start a sub-agent</source>
        <translation>khởi chạy một tác nhân con</translation>
    </message>
    <message>
        <source>send a message to %1</source>
        <translation>gửi tin nhắn tới %1</translation>
    </message>
    <message>
        <source>that session acts with its own rights</source>
        <translation>phiên đó hành động với quyền riêng của nó</translation>
    </message>
    <message>
        <source>Wheelhouse stopped before the sub-agents ended.</source>
        <translation>Wheelhouse đã dừng trước khi các tác nhân con kết thúc.</translation>
    </message>
    <message>
        <source>No whole output is kept for this call.</source>
        <translation>Toàn bộ đầu ra của lệnh gọi này không được lưu.</translation>
    </message>
    <message>
        <source>what happens on another machine</source>
        <translation>những gì xảy ra trên máy khác</translation>
    </message>
    <message>
        <source>onConflict takes: ask, keep or overwrite.</source>
        <translation>onConflict nhận: ask, keep hoặc overwrite.</translation>
    </message>
    <message>
        <source>paths takes 1 to %1 paths. Leave it out for the whole turn.</source>
        <translation>paths nhận từ 1 đến %1 đường dẫn. Bỏ qua để áp dụng cho cả lượt.</translation>
    </message>
    <message>
        <source>Ask for 1 to %L1 days, and write dates as YYYY-MM-DD.</source>
        <translation>Hãy chọn từ 1 đến %L1 ngày, và viết ngày theo dạng YYYY-MM-DD.</translation>
    </message>
    <message>
        <source>read a web page</source>
        <translation>đọc một trang web</translation>
    </message>
    <message>
        <source>the site sees the whole address</source>
        <translation>trang web thấy toàn bộ địa chỉ</translation>
    </message>
    <message>
        <source>search the web</source>
        <translation>tìm kiếm trên web</translation>
    </message>
    <message>
        <source>A workflow&apos;s name has up to 60 letters, digits, - and _.</source>
        <translation>Tên quy trình gồm tối đa 60 chữ cái không dấu, chữ số, - và _.</translation>
    </message>
    <message>
        <source>There is no saved workflow &quot;%1&quot;. Save one in Automations, or give a file or a pipeline.</source>
        <translation>Không có quy trình đã lưu &quot;%1&quot;. Hãy lưu trong Tự động hóa, hoặc nêu một tệp hay pipeline.</translation>
    </message>
    <message>
        <source>There is no saved workflow &quot;%1&quot;. There are: %2.</source>
        <translation>Không có quy trình đã lưu &quot;%1&quot;. Hiện có: %2.</translation>
    </message>
    <message>
        <source>There is already a workflow &quot;%1&quot;. Choose another name.</source>
        <translation>Đã có quy trình &quot;%1&quot;. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>The workflow is larger than %1 KiB. Split it up.</source>
        <translation>Quy trình lớn hơn %1 KiB. Hãy chia nhỏ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>Không xóa được &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Không có tệp %1.</translation>
    </message>
    <message>
        <source>ask a model</source>
        <translation>hỏi một mô hình</translation>
    </message>
    <message>
        <source>To run another workflow, use a step with &quot;workflow&quot;.</source>
        <translation>Để chạy quy trình khác, hãy dùng bước có &quot;workflow&quot;.</translation>
    </message>
    <message>
        <source>Give your answer in Automations, or with: wheelhouse workflow resume</source>
        <translation>Hãy trả lời trong Tự động hóa, hoặc bằng: wheelhouse workflow resume</translation>
    </message>
    <message>
        <source>Allowing it here answers: %1</source>
        <translation>Cho phép ở đây tức là trả lời: %1</translation>
    </message>
    <message>
        <source>get an answer for a workflow</source>
        <translation>lấy câu trả lời cho một quy trình</translation>
    </message>
    <message>
        <source>continue a workflow</source>
        <translation>tiếp tục một quy trình</translation>
    </message>
    <message>
        <source>It was not approved.</source>
        <translation>Không được phê duyệt.</translation>
    </message>
    <message>
        <source>This gate needs a response in JSON.</source>
        <translation>Điểm chờ này cần phản hồi dạng JSON.</translation>
    </message>
    <message>
        <source>The response does not fit. %1</source>
        <translation>Phản hồi không khớp. %1</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping. The run goes on at its next start.</source>
        <translation>Wheelhouse đang dừng. Lần chạy sẽ tiếp tục ở lần khởi động sau.</translation>
    </message>
    <message numerus="yes">
        <source>[%n more characters are not shown]</source>
        <translation>
            <numerusform>[Còn %n ký tự không hiển thị]</numerusform>
        </translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>đầu vào chuẩn</translation>
    </message>
    <message>
        <source>The command printed over %1 bytes. Raise maxStdoutBytes.</source>
        <translation>Lệnh đã in quá %1 byte. Hãy tăng maxStdoutBytes.</translation>
    </message>
    <message>
        <source>&quot;wait&quot; takes none, gate or end.</source>
        <translation>&quot;wait&quot; nhận none, gate hoặc end.</translation>
    </message>
    <message>
        <source>The run took over %1 ms. Raise timeoutMs.</source>
        <translation>Lần chạy kéo dài quá %1 ms. Hãy tăng timeoutMs.</translation>
    </message>
    <message>
        <source>This gate takes a yes or a no, not a response.</source>
        <translation>Điểm chờ này chỉ nhận có hoặc không, không nhận phản hồi.</translation>
    </message>
    <message>
        <source>Workflow %1</source>
        <translation>Quy trình %1</translation>
    </message>
    <message>
        <source>No workflow waits for this token. See: wheelhouse workflow list</source>
        <translation>Không quy trình nào chờ token này. Xem: wheelhouse workflow list</translation>
    </message>
    <message>
        <source>Give a saved workflow&apos;s name, a file, or a pipeline of at most %1 KiB.</source>
        <translation>Hãy nêu tên quy trình đã lưu, một tệp, hoặc pipeline tối đa %1 KiB.</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object, such as {&quot;city&quot;: &quot;Oslo&quot;}.</source>
        <translation>Đối số phải là đối tượng JSON, ví dụ {&quot;city&quot;: &quot;Oslo&quot;}.</translation>
    </message>
    <message>
        <source>%1 workflow runs are open. Answer or cancel some first.</source>
        <translation>Đang có %1 lần chạy quy trình còn mở. Hãy trả lời hoặc hủy bớt trước.</translation>
    </message>
    <message>
        <source>Say whether to approve, or give a response.</source>
        <translation>Hãy cho biết có phê duyệt không, hoặc đưa ra phản hồi.</translation>
    </message>
    <message>
        <source>There is no workflow run &quot;%1&quot;.</source>
        <translation>Không có lần chạy quy trình &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Cannot copy from %1, so nothing was changed: %2. Mend that, then try again.</source>
        <translation>Không chép được từ %1 nên chưa có gì thay đổi: %2. Hãy khắc phục rồi thử lại.</translation>
    </message>
    <message>
        <source>The disk that holds %1 did not take the copy.</source>
        <translation>Đĩa chứa %1 không ghi được bản sao.</translation>
    </message>
    <message>
        <source>Cannot make %1. Check its folder&apos;s permissions.</source>
        <translation>Không tạo được %1. Hãy kiểm tra quyền của thư mục chứa nó.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Check its free space and permissions.</source>
        <translation>Không ghi được vào %1: %2. Hãy kiểm tra dung lượng trống và quyền.</translation>
    </message>
    <message>
        <source>%1 must be a new name in a folder that exists. A backup replaces nothing.</source>
        <translation>%1 phải là tên mới trong một thư mục đã có. Bản sao lưu không ghi đè gì.</translation>
    </message>
    <message>
        <source>Choose a place outside the state folder, %1.</source>
        <translation>Hãy chọn nơi nằm ngoài thư mục trạng thái %1.</translation>
    </message>
    <message>
        <source>%1 is no backup. Name a folder that `wheelhouse backup create` made.</source>
        <translation>%1 không phải bản sao lưu. Hãy nêu thư mục do `wheelhouse backup create` tạo.</translation>
    </message>
    <message>
        <source>The backup lacks %1, so nothing was changed. Use another backup.</source>
        <translation>Bản sao lưu thiếu %1 nên chưa có gì thay đổi. Hãy dùng bản khác.</translation>
    </message>
    <message>
        <source>The database is damaged, so no backup was made. Quit Wheelhouse, then run `wheelhouse backup restore FOLDER` or `wheelhouse backup set-aside`.</source>
        <translation>Cơ sở dữ liệu bị hỏng nên chưa tạo bản sao lưu. Hãy thoát Wheelhouse, rồi chạy `wheelhouse backup restore FOLDER` hoặc `wheelhouse backup set-aside`.</translation>
    </message>
    <message>
        <source>The backup&apos;s database is damaged, so nothing was changed. Use another backup.</source>
        <translation>Cơ sở dữ liệu của bản sao lưu bị hỏng nên chưa có gì thay đổi. Hãy dùng bản khác.</translation>
    </message>
    <message>
        <source>%1 The restore is not complete: run it again. What it replaced is in %2.</source>
        <translation>%1 Chưa khôi phục xong: hãy chạy lại. Dữ liệu bị thay thế nằm trong %2.</translation>
    </message>
    <message>
        <source>There is no database in %1.</source>
        <translation>Không có cơ sở dữ liệu trong %1.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 không tồn tại.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 không phải tệp thông thường.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 vượt giới hạn %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Không đọc được %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Không ghi được %1: %2.</translation>
    </message>
    <message>
        <source>Invalid JSON at byte %1: %2.</source>
        <translation>JSON không hợp lệ tại byte %1: %2.</translation>
    </message>
    <message>
        <source>Expected a JSON object.</source>
        <translation>Cần một đối tượng JSON.</translation>
    </message>
    <message>
        <source>It is a download, and the browser saves no files.</source>
        <translation>Đây là tệp tải xuống, mà trình duyệt không lưu tệp.</translation>
    </message>
    <message>
        <source>Cannot load %1: %2.</source>
        <translation>Không tải được %1: %2.</translation>
    </message>
    <message>
        <source>The page&apos;s answer is too large or too deeply nested.</source>
        <translation>Phản hồi của trang quá lớn hoặc lồng quá sâu.</translation>
    </message>
    <message>
        <source>This needs Chromium or Google Chrome, and neither was found. Install one (on Debian: sudo apt install chromium), or set browser.executablePath.</source>
        <translation>Cần Chromium hoặc Google Chrome nhưng không tìm thấy. Hãy cài một trong hai (trên Debian: sudo apt install chromium), hoặc đặt browser.executablePath.</translation>
    </message>
    <message>
        <source>browser.executablePath names %1, which is not a program. Correct it, or remove it and install Chromium (on Debian: sudo apt install chromium).</source>
        <translation>browser.executablePath trỏ tới %1, vốn không phải chương trình. Hãy sửa, hoặc gỡ nó và cài Chromium (trên Debian: sudo apt install chromium).</translation>
    </message>
    <message>
        <source>Cannot make a folder for Chromium: %1.</source>
        <translation>Không tạo được thư mục cho Chromium: %1.</translation>
    </message>
    <message>
        <source>Chromium ended with code %1. It starts anew when next needed. %2</source>
        <translation>Chromium kết thúc với mã %1. Nó sẽ khởi động lại khi cần. %2</translation>
    </message>
    <message>
        <source>Chromium was closed.</source>
        <translation>Chromium đã bị đóng.</translation>
    </message>
    <message>
        <source>The page crashed or was closed.</source>
        <translation>Trang bị sập hoặc đã bị đóng.</translation>
    </message>
    <message>
        <source>The page did not answer in time.</source>
        <translation>Trang không phản hồi kịp.</translation>
    </message>
    <message>
        <source>Cannot prepare Chromium&apos;s folder: %1.</source>
        <translation>Không chuẩn bị được thư mục của Chromium: %1.</translation>
    </message>
    <message>
        <source>Cannot connect to %1:%2: %3.</source>
        <translation>Không kết nối được tới %1:%2: %3.</translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation>Không tìm thấy tên %1.</translation>
    </message>
    <message>
        <source>Cannot open a port for the browser: %1.</source>
        <translation>Không mở được cổng cho trình duyệt: %1.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
    <message>
        <source>Series %1</source>
        <translation>Chuỗi %1</translation>
    </message>
    <message>
        <source>Flowcharts need Graphviz. Install it, as with: sudo apt install graphviz</source>
        <translation>Lưu đồ cần Graphviz. Hãy cài, ví dụ: sudo apt install graphviz</translation>
    </message>
    <message>
        <source>Cannot write a temporary file: %1</source>
        <translation>Không ghi được tệp tạm: %1</translation>
    </message>
    <message>
        <source>Graphviz cannot draw this. %1</source>
        <translation>Graphviz không vẽ được. %1</translation>
    </message>
    <message>
        <source>The picture is too large. Leave out its viewport and margin.</source>
        <translation>Ảnh quá lớn. Hãy bỏ viewport và margin.</translation>
    </message>
    <message>
        <source>This canvas item does not exist. It may have been deleted.</source>
        <translation>Mục canvas này không tồn tại. Có thể nó đã bị xóa.</translation>
    </message>
    <message>
        <source>Version %1 of this canvas item is not kept.</source>
        <translation>Phiên bản %1 của mục canvas này không được lưu.</translation>
    </message>
    <message>
        <source>Only an HTML item has a live page.</source>
        <translation>Chỉ mục HTML mới có trang trực tiếp.</translation>
    </message>
    <message>
        <source>Live pages are off. Turn on canvasHost.enabled.</source>
        <translation>Trang trực tiếp đang tắt. Hãy bật canvasHost.enabled.</translation>
    </message>
    <message>
        <source>The canvas host cannot use port %1 (%2). Set canvasHost.port to a free one.</source>
        <translation>Máy chủ canvas không dùng được cổng %1 (%2). Hãy đặt canvasHost.port thành cổng còn trống.</translation>
    </message>
    <message>
        <source>There is no such page. Open it again from the Canvas panel.</source>
        <translation>Không có trang đó. Hãy mở lại từ bảng Canvas.</translation>
    </message>
    <message>
        <source>A Mermaid diagram can have at most %1 characters. Split it up.</source>
        <translation>Sơ đồ Mermaid tối đa %1 ký tự. Hãy chia nhỏ.</translation>
    </message>
    <message>
        <source>Mermaid cannot draw this. %1</source>
        <translation>Mermaid không vẽ được. %1</translation>
    </message>
    <message>
        <source>Create an application at discord.com/developers/applications.</source>
        <translation>Tạo ứng dụng tại discord.com/developers/applications.</translation>
    </message>
    <message>
        <source>Under Bot, turn on Message Content Intent. Choose Reset Token, and copy the token.</source>
        <translation>Trong Bot, bật Message Content Intent. Chọn Reset Token rồi chép token.</translation>
    </message>
    <message>
        <source>Under OAuth2, make an address with the scope bot and the permissions View Channels, Send Messages, Send Messages in Threads, Embed Links and Attach Files.</source>
        <translation>Trong OAuth2, tạo địa chỉ với scope bot và các quyền View Channels, Send Messages, Send Messages in Threads, Embed Links và Attach Files.</translation>
    </message>
    <message>
        <source>Open that address to add the bot to your server, then send the bot a direct message.</source>
        <translation>Mở địa chỉ đó để thêm bot vào máy chủ của bạn, rồi nhắn riêng cho bot.</translation>
    </message>
    <message>
        <source>Bot token</source>
        <translation>Token của bot</translation>
    </message>
    <message>
        <source>The bot may not read messages. In Discord&apos;s Developer Portal, open Bot and turn on Message Content Intent. Then connect again.</source>
        <translation>Bot không được phép đọc tin nhắn. Trong Developer Portal của Discord, mở Bot và bật Message Content Intent. Sau đó kết nối lại.</translation>
    </message>
    <message>
        <source>Discord refuses this kind of connection (code %1). Update Wheelhouse, or use a bot that is in fewer servers.</source>
        <translation>Discord từ chối kiểu kết nối này (mã %1). Hãy cập nhật Wheelhouse, hoặc dùng bot tham gia ít máy chủ hơn.</translation>
    </message>
    <message>
        <source>%1 gave no web address for the file.</source>
        <translation>%1 không cung cấp địa chỉ web của tệp.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Mất kết nối tới %1.</translation>
    </message>
    <message>
        <source>Socket Mode is off. Turn it on in the Slack app&apos;s settings, then connect again.</source>
        <translation>Socket Mode đang tắt. Hãy bật trong cài đặt ứng dụng Slack rồi kết nối lại.</translation>
    </message>
    <message>
        <source>This request no longer waits.</source>
        <translation>Yêu cầu này không còn chờ.</translation>
    </message>
    <message>
        <source>is typing…</source>
        <translation>đang nhập…</translation>
    </message>
    <message>
        <source>Create an app at api.slack.com/apps. Turn on Socket Mode, and copy the app token that it makes.</source>
        <translation>Tạo ứng dụng tại api.slack.com/apps. Bật Socket Mode và chép token ứng dụng được tạo.</translation>
    </message>
    <message>
        <source>Under Event Subscriptions, add the bot events message.im, message.mpim, message.channels and message.groups.</source>
        <translation>Trong Event Subscriptions, thêm các sự kiện bot message.im, message.mpim, message.channels và message.groups.</translation>
    </message>
    <message>
        <source>Under App Home, allow people to send messages from the Messages tab.</source>
        <translation>Trong App Home, cho phép mọi người gửi tin nhắn từ thẻ Messages.</translation>
    </message>
    <message>
        <source>Install the app to your workspace, and copy the bot token.</source>
        <translation>Cài ứng dụng vào workspace Slack của bạn và chép token của bot.</translation>
    </message>
    <message>
        <source>App token (xapp-…)</source>
        <translation>Token ứng dụng (xapp-…)</translation>
    </message>
    <message>
        <source>Bot token (xoxb-…)</source>
        <translation>Token của bot (xoxb-…)</translation>
    </message>
    <message>
        <source>The app lacks the scope %1. Add it and reinstall the app.</source>
        <translation>Ứng dụng thiếu scope %1. Hãy thêm rồi cài lại ứng dụng.</translation>
    </message>
    <message>
        <source>The bot is not in that channel. Invite it there.</source>
        <translation>Bot không ở trong kênh đó. Hãy mời bot vào.</translation>
    </message>
    <message>
        <source>Slack does not accept the bot token. Enter the one that starts with xoxb-.</source>
        <translation>Slack không chấp nhận token của bot. Hãy nhập token bắt đầu bằng xoxb-.</translation>
    </message>
    <message>
        <source>Slack does not accept the app token. Enter one that starts with xapp- and has the scope connections:write.</source>
        <translation>Slack không chấp nhận token ứng dụng. Hãy nhập token bắt đầu bằng xapp- và có scope connections:write.</translation>
    </message>
    <message>
        <source>The file is kept outside Slack. Upload a copy.</source>
        <translation>Tệp được lưu bên ngoài Slack. Hãy tải lên một bản sao.</translation>
    </message>
    <message>
        <source>Another program or a webhook takes this bot&apos;s messages. Stop it, or use a bot of its own.</source>
        <translation>Một chương trình khác hoặc webhook đang nhận tin nhắn của bot này. Hãy dừng nó, hoặc dùng bot riêng.</translation>
    </message>
    <message>
        <source>In Telegram, write /newbot to @BotFather and choose a name.</source>
        <translation>Trong Telegram, nhắn /newbot cho @BotFather và chọn tên.</translation>
    </message>
    <message>
        <source>Enter the token that it gives you.</source>
        <translation>Nhập token mà bạn nhận được.</translation>
    </message>
    <message>
        <source>Write to your bot, and approve the code that it answers with.</source>
        <translation>Nhắn cho bot của bạn và phê duyệt mã mà nó trả lời.</translation>
    </message>
    <message>
        <source>This Zalo bot sends its messages to a webhook. Remove the webhook or use another bot, then connect again.</source>
        <translation>Bot Zalo này gửi tin nhắn tới webhook. Hãy gỡ webhook hoặc dùng bot khác, rồi kết nối lại.</translation>
    </message>
    <message>
        <source>Sign in at bot.zaloplatforms.com and create a bot.</source>
        <translation>Đăng nhập tại bot.zaloplatforms.com và tạo bot.</translation>
    </message>
    <message>
        <source>Copy the bot&apos;s token, and leave its webhook unset.</source>
        <translation>Chép token của bot và để trống webhook.</translation>
    </message>
    <message>
        <source>Send the bot a message in Zalo.</source>
        <translation>Nhắn cho bot trong Zalo.</translation>
    </message>
    <message>
        <source>Wheelhouse stopped while sending this. It may have arrived.</source>
        <translation>Wheelhouse đã dừng khi đang gửi tin này. Có thể tin đã tới nơi.</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>Không có gì để gửi.</translation>
    </message>
    <message>
        <source>The outbox has no message %1. It may just have been sent.</source>
        <translation>Hộp thư đi không có tin nhắn %1. Có thể nó vừa được gửi.</translation>
    </message>
    <message>
        <source>The answer from %1 is too large.</source>
        <translation>Phản hồi từ %1 quá lớn.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the network.</source>
        <translation>Không kết nối được %1. Hãy kiểm tra mạng.</translation>
    </message>
    <message>
        <source>The connection to %1 ended without an answer.</source>
        <translation>Kết nối tới %1 kết thúc mà không có phản hồi.</translation>
    </message>
    <message>
        <source>%1 asks for fewer requests.</source>
        <translation>%1 đề nghị giảm số yêu cầu.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 từ chối: %2</translation>
    </message>
    <message>
        <source>%1 does not accept the token. Enter a new one.</source>
        <translation>%1 không chấp nhận token. Hãy nhập token mới.</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>%1 không khả dụng: %2</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and pair this computer again.</source>
        <translation>%1 bị hỏng. Hãy xóa nó và ghép nối lại máy này.</translation>
    </message>
    <message>
        <source>A gateway&apos;s address looks like wss://HOST:18789.</source>
        <translation>Địa chỉ gateway có dạng wss://HOST:18789.</translation>
    </message>
    <message>
        <source>ws:// would send the token over the network unencrypted. Use wss://, or an SSH tunnel to a port on this computer.</source>
        <translation>ws:// sẽ gửi token qua mạng mà không mã hóa. Hãy dùng wss://, hoặc đường hầm SSH tới một cổng trên máy này.</translation>
    </message>
    <message>
        <source>The gateway at %1 does not answer.</source>
        <translation>Gateway tại %1 không phản hồi.</translation>
    </message>
    <message>
        <source>No connection to the gateway at %1: %2.</source>
        <translation>Không kết nối được gateway tại %1: %2.</translation>
    </message>
    <message>
        <source>The gateway&apos;s certificate is not trusted: %1. Its fingerprint is %2. If the gateway&apos;s own status names the same, connect with that fingerprint.</source>
        <translation>Chứng chỉ của gateway không được tin cậy: %1. Dấu vân tay của nó là %2. Nếu trạng thái của chính gateway cũng hiện như vậy, hãy kết nối bằng dấu vân tay đó.</translation>
    </message>
    <message>
        <source>The Wheelhouse that this was attached to has stopped. Try again.</source>
        <translation>Tiến trình Wheelhouse đang kết nối đã dừng. Hãy thử lại.</translation>
    </message>
    <message>
        <source>Another Wheelhouse holds %1 but does not answer. End that process.</source>
        <translation>Một Wheelhouse khác đang giữ %1 nhưng không phản hồi. Hãy kết thúc tiến trình đó.</translation>
    </message>
    <message>
        <source>Connected to %1, offering: %2.
New commands wait for approval there: on its Nodes panel, or with wheelhouse nodes approve.</source>
        <translation>Đã kết nối tới %1, cung cấp: %2.
Lệnh mới chờ phê duyệt ở đó: trong bảng Node, hoặc bằng wheelhouse nodes approve.</translation>
    </message>
    <message>
        <source>The request to pair was rejected, or has lapsed.</source>
        <translation>Yêu cầu ghép nối đã bị từ chối hoặc hết hạn.</translation>
    </message>
    <message>
        <source>The gateway has removed this node, or changed its token. To join again, start the node with the gateway&apos;s token.</source>
        <translation>Gateway đã gỡ node này hoặc đổi token của nó. Để tham gia lại, hãy khởi chạy node với token của gateway.</translation>
    </message>
    <message>
        <source>%1 The node keeps trying.</source>
        <translation>%1 Node vẫn tiếp tục thử.</translation>
    </message>
    <message>
        <source>This node does not offer that command.</source>
        <translation>Node này không cung cấp lệnh đó.</translation>
    </message>
    <message>
        <source>cannot be read with certainty as a bash line</source>
        <translation>không thể đọc chắc chắn như một dòng bash</translation>
    </message>
    <message>
        <source>writes to a file</source>
        <translation>ghi vào một tệp</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>chạy %1</translation>
    </message>
    <message>
        <source>This is not available on an OpenClaw gateway. Use OpenClaw&apos;s own tools.</source>
        <translation>Tính năng này không có trên gateway OpenClaw. Hãy dùng công cụ của OpenClaw.</translation>
    </message>
    <message>
        <source>OpenClaw is set to ask about every command</source>
        <translation>OpenClaw được đặt để hỏi về mọi lệnh</translation>
    </message>
    <message>
        <source>not on OpenClaw&apos;s allowlist</source>
        <translation>không có trong danh sách cho phép của OpenClaw</translation>
    </message>
    <message>
        <source>in OpenClaw&apos;s sandbox</source>
        <translation>trong sandbox của OpenClaw</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and add the gateways again.</source>
        <translation>%1 bị hỏng. Hãy xóa nó và thêm lại các gateway.</translation>
    </message>
    <message>
        <source>Wheelhouse on %1</source>
        <translation>Wheelhouse trên %1</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Trình duyệt</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Bật</translation>
    </message>
    <message>
        <source>Lets agents use a browser of their own. They ask before each new site.</source>
        <translation>Cho tác nhân dùng trình duyệt riêng. Chúng sẽ hỏi trước mỗi trang web mới.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Chương trình</translation>
    </message>
    <message>
        <source>Chromium or Chrome, if it is not found by itself: a name on PATH, or a path. The canvas draws with it too.</source>
        <translation>Chromium hoặc Chrome, nếu không tự tìm thấy: tên trong PATH hoặc đường dẫn. Canvas cũng dùng nó để vẽ.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Tập lệnh</translation>
    </message>
    <message>
        <source>Lets agents run their own JavaScript in a page.</source>
        <translation>Cho tác nhân chạy JavaScript của chúng trong trang.</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Thời gian chờ</translation>
    </message>
    <message>
        <source>How many seconds one action may take.</source>
        <translation>Số giây tối đa cho một thao tác.</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Thời gian rảnh</translation>
    </message>
    <message>
        <source>After how many seconds without use the browser closes.</source>
        <translation>Số giây không dùng trước khi trình duyệt đóng.</translation>
    </message>
    <message>
        <source>Canvas host</source>
        <translation>Máy chủ canvas</translation>
    </message>
    <message>
        <source>Live pages</source>
        <translation>Trang trực tiếp</translation>
    </message>
    <message>
        <source>Serves the canvas&apos;s HTML items to a browser on this computer.</source>
        <translation>Phục vụ các mục HTML của canvas cho trình duyệt trên máy này.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Cổng</translation>
    </message>
    <message>
        <source>Opened on loopback when a page is first shown.</source>
        <translation>Được mở trên loopback khi có trang hiển thị lần đầu.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>False ignores this group.</source>
        <translation>Tắt (false) để bỏ qua nhóm này.</translation>
    </message>
    <message>
        <source>Needs a mention</source>
        <translation>Cần nhắc tên</translation>
    </message>
    <message>
        <source>False answers every message, and not only those that mention the bot.</source>
        <translation>Tắt (false) để trả lời mọi tin nhắn, không chỉ tin có nhắc tới bot.</translation>
    </message>
    <message>
        <source>Who may talk</source>
        <translation>Ai được nhắn</translation>
    </message>
    <message>
        <source>User ids for this group alone.</source>
        <translation>ID người dùng chỉ cho nhóm này.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kênh</translation>
    </message>
    <message>
        <source>A channel that is off never connects.</source>
        <translation>Kênh đã tắt sẽ không kết nối.</translation>
    </message>
    <message>
        <source>For Telegram, Slack and Zalo.</source>
        <translation>Cho Telegram, Slack và Zalo.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>For Discord.</source>
        <translation>Cho Discord.</translation>
    </message>
    <message>
        <source>App token</source>
        <translation>Token ứng dụng</translation>
    </message>
    <message>
        <source>For Slack.</source>
        <translation>Cho Slack.</translation>
    </message>
    <message>
        <source>App id</source>
        <translation>App ID</translation>
    </message>
    <message>
        <source>For Feishu.</source>
        <translation>Cho Feishu.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Miền</translation>
    </message>
    <message>
        <source>For Feishu: feishu, or lark outside China.</source>
        <translation>Cho Feishu: feishu, hoặc lark nếu ở ngoài Trung Quốc.</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>Client ID</translation>
    </message>
    <message>
        <source>For DingTalk.</source>
        <translation>Cho DingTalk.</translation>
    </message>
    <message>
        <source>API address</source>
        <translation>Địa chỉ API</translation>
    </message>
    <message>
        <source>Another address for the platform&apos;s API.</source>
        <translation>Địa chỉ khác cho API của nền tảng.</translation>
    </message>
    <message>
        <source>Direct messages</source>
        <translation>Tin nhắn riêng</translation>
    </message>
    <message>
        <source>User ids that need no pairing.</source>
        <translation>ID người dùng không cần ghép nối.</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Chủ sở hữu</translation>
    </message>
    <message>
        <source>User ids that get approval requests, and may answer them.</source>
        <translation>ID người dùng nhận và được trả lời yêu cầu phê duyệt.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Who may talk in groups</source>
        <translation>Ai được nhắn trong nhóm</translation>
    </message>
    <message>
        <source>User ids. Without this, those who may write to the bot directly.</source>
        <translation>ID người dùng. Nếu bỏ trống, là những người được nhắn riêng cho bot.</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Theo nhóm</translation>
    </message>
    <message>
        <source>Groups by id, or * for all.</source>
        <translation>Nhóm theo ID, hoặc * cho tất cả.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kênh</translation>
    </message>
    <message>
        <source>Chat apps by id, such as telegram. The Channels panel sets them up.</source>
        <translation>Ứng dụng chat theo ID, ví dụ telegram. Thiết lập trong bảng Kênh.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>A person, or a group or channel.</source>
        <translation>Một người, hoặc một nhóm hay kênh.</translation>
    </message>
    <message>
        <source>The person&apos;s or group&apos;s id, or *.</source>
        <translation>ID của người hoặc nhóm, hoặc *.</translation>
    </message>
    <message>
        <source>Messages from</source>
        <translation>Tin nhắn từ</translation>
    </message>
    <message>
        <source>Such as telegram.</source>
        <translation>Ví dụ telegram.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Máy chủ</translation>
    </message>
    <message>
        <source>The id of a Discord server.</source>
        <translation>ID của máy chủ Discord.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Vai trò</translation>
    </message>
    <message>
        <source>Not supported: a route that names any matches nobody.</source>
        <translation>Không hỗ trợ: tuyến có nêu mục này sẽ không khớp với ai.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Đội</translation>
    </message>
    <message>
        <source>The id of a Slack team.</source>
        <translation>ID của đội Slack.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Tài khoản</translation>
    </message>
    <message>
        <source>A channel has one account, so only default and * match.</source>
        <translation>Mỗi kênh có một tài khoản, nên chỉ default và * là khớp.</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Định tuyến</translation>
    </message>
    <message>
        <source>Which agent answers a chat. The narrowest match wins; with none, the default agent does.</source>
        <translation>Tác nhân nào trả lời một cuộc chat. Tuyến khớp hẹp nhất được ưu tiên; nếu không có, tác nhân mặc định trả lời.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Tuyến</translation>
    </message>
    <message>
        <source>The id of the agent that answers.</source>
        <translation>ID của tác nhân trả lời.</translation>
    </message>
    <message>
        <source>Chat sessions</source>
        <translation>Phiên chat</translation>
    </message>
    <message>
        <source>Long sessions</source>
        <translation>Phiên dài</translation>
    </message>
    <message>
        <source>Summarize ahead</source>
        <translation>Tóm tắt trước</translation>
    </message>
    <message>
        <source>Summarizes older messages before the context window fills. When off, that waits until the provider refuses a request.</source>
        <translation>Tóm tắt tin nhắn cũ trước khi cửa sổ ngữ cảnh đầy. Nếu tắt, chỉ tóm tắt khi nhà cung cấp từ chối yêu cầu.</translation>
    </message>
    <message>
        <source>Tokens kept whole</source>
        <translation>Token giữ nguyên</translation>
    </message>
    <message>
        <source>The most tokens of the newest messages that a summary leaves as they are.</source>
        <translation>Số token tối đa của các tin nhắn mới nhất được giữ nguyên khi tóm tắt.</translation>
    </message>
    <message>
        <source>The config has changed since it was read. Load it again, then repeat the change.</source>
        <translation>Cấu hình đã thay đổi từ lúc được đọc. Hãy tải lại rồi sửa lại.</translation>
    </message>
    <message>
        <source>$include takes a file&apos;s path in quotes, or a list of them.</source>
        <translation>$include nhận đường dẫn tệp trong dấu nháy, hoặc danh sách đường dẫn.</translation>
    </message>
    <message>
        <source>%1 lies outside the config&apos;s folder. Move it into %2.</source>
        <translation>%1 nằm ngoài thư mục cấu hình. Hãy chuyển nó vào %2.</translation>
    </message>
    <message>
        <source>%1 includes itself. Remove this $include.</source>
        <translation>%1 tự nạp chính nó. Hãy gỡ $include này.</translation>
    </message>
    <message>
        <source>Includes may be nested at most %1 deep.</source>
        <translation>Chỉ được lồng include tối đa %1 cấp.</translation>
    </message>
    <message>
        <source>A config may have at most %1 includes and 8 MiB in all.</source>
        <translation>Cấu hình có tối đa %1 include và tổng cộng 8 MiB.</translation>
    </message>
    <message>
        <source>Keys may stand beside $include only if the file holds an object.</source>
        <translation>Chỉ được đặt khóa cạnh $include nếu tệp chứa một đối tượng.</translation>
    </message>
    <message>
        <source>Name a setting.</source>
        <translation>Hãy nêu một cài đặt.</translation>
    </message>
    <message>
        <source>Name an item of this list by a number from 0 to %1.</source>
        <translation>Hãy nêu mục của danh sách này bằng số từ 0 đến %1.</translation>
    </message>
    <message>
        <source>This is a plain value, so it has no key &quot;%1&quot;.</source>
        <translation>Đây là giá trị đơn nên không có khóa &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This value is included in two places. Change it in one of them.</source>
        <translation>Giá trị này được nạp ở hai nơi. Hãy sửa ở một trong hai.</translation>
    </message>
    <message>
        <source>It is unclear which saved secret a mask in this list stands for. Change or remove its items one at a time, by their numbers.</source>
        <translation>Không rõ phần che trong danh sách này ứng với bí mật đã lưu nào. Hãy sửa hoặc gỡ từng mục theo số thứ tự.</translation>
    </message>
    <message>
        <source>A path may have at most %1 keys.</source>
        <translation>Đường dẫn có tối đa %1 khóa.</translation>
    </message>
    <message>
        <source>The config&apos;s history has no version &quot;%1&quot;.</source>
        <translation>Lịch sử cấu hình không có phiên bản &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is not a path. Join keys with dots, and write a key that holds a dot as [&quot;a.b&quot;].</source>
        <translation>%1 không phải đường dẫn. Hãy nối các khóa bằng dấu chấm, và viết khóa có dấu chấm dạng [&quot;a.b&quot;].</translation>
    </message>
    <message>
        <source>The name by which the provider knows the model.</source>
        <translation>Tên mà nhà cung cấp dùng cho mô hình.</translation>
    </message>
    <message>
        <source>The name to show.</source>
        <translation>Tên hiển thị.</translation>
    </message>
    <message>
        <source>Context window</source>
        <translation>Cửa sổ ngữ cảnh</translation>
    </message>
    <message>
        <source>How many tokens the model can read.</source>
        <translation>Số token mô hình đọc được.</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>Câu trả lời dài nhất</translation>
    </message>
    <message>
        <source>The most tokens in one reply.</source>
        <translation>Số token tối đa trong một câu trả lời.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Đầu vào</translation>
    </message>
    <message>
        <source>What the model takes: text, and image if it can see pictures. Without this, its name decides.</source>
        <translation>Những gì mô hình nhận: text, và image nếu nó xem được ảnh. Nếu bỏ trống, sẽ suy ra từ tên.</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Có suy luận</translation>
    </message>
    <message>
        <source>Whether the model takes a reasoning level. Without this, its name decides.</source>
        <translation>Mô hình có nhận mức suy luận không. Nếu bỏ trống, sẽ suy ra từ tên.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Giao thức</translation>
    </message>
    <message>
        <source>The protocol that the server speaks. A known vendor needs none.</source>
        <translation>Giao thức máy chủ dùng. Không cần với hãng đã biết.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Nhà cung cấp</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>Where the provider&apos;s API starts. A known vendor needs none.</source>
        <translation>Địa chỉ gốc API của nhà cung cấp. Không cần với hãng đã biết.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Khóa API</translation>
    </message>
    <message>
        <source>Without one, a known vendor&apos;s usual environment variable is read.</source>
        <translation>Nếu bỏ trống, sẽ đọc biến môi trường thông thường của hãng đã biết.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Further HTTP headers for each request.</source>
        <translation>Header HTTP bổ sung cho mỗi yêu cầu.</translation>
    </message>
    <message>
        <source>How many seconds the provider may stay silent before the request fails.</source>
        <translation>Số giây nhà cung cấp được im lặng trước khi yêu cầu thất bại.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>What is known about the provider&apos;s models.</source>
        <translation>Thông tin về các mô hình của nhà cung cấp.</translation>
    </message>
    <message>
        <source>The model, as provider/model.</source>
        <translation>Mô hình, theo dạng provider/model.</translation>
    </message>
    <message>
        <source>Fallbacks</source>
        <translation>Dự phòng</translation>
    </message>
    <message>
        <source>Models to try in turn when the one before cannot answer.</source>
        <translation>Các mô hình lần lượt được thử khi mô hình trước không trả lời được.</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Suy luận</translation>
    </message>
    <message>
        <source>How hard the model thinks before it answers. Without this, its provider decides.</source>
        <translation>Mức độ suy nghĩ của mô hình trước khi trả lời. Nếu bỏ trống, nhà cung cấp quyết định.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Không gian làm việc</translation>
    </message>
    <message>
        <source>The folder in which the agent works. Without one, it gets a folder of its own.</source>
        <translation>Thư mục tác nhân làm việc. Nếu bỏ trống, nó sẽ có thư mục riêng.</translation>
    </message>
    <message>
        <source>Longest bootstrap file</source>
        <translation>Tệp khởi tạo dài nhất</translation>
    </message>
    <message>
        <source>How many characters of one bootstrap file the model sees.</source>
        <translation>Số ký tự của một tệp khởi tạo mà mô hình thấy.</translation>
    </message>
    <message>
        <source>All bootstrap files</source>
        <translation>Tổng tệp khởi tạo</translation>
    </message>
    <message>
        <source>How many characters of all bootstrap files the model sees.</source>
        <translation>Số ký tự của tất cả tệp khởi tạo mà mô hình thấy.</translation>
    </message>
    <message>
        <source>The names of the skills that the agent may use. Without this, all.</source>
        <translation>Tên các kỹ năng tác nhân được dùng. Nếu bỏ trống là tất cả.</translation>
    </message>
    <message>
        <source>Stands in for a missing name.</source>
        <translation>Dùng thay khi thiếu tên.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Danh tính</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Emoji</translation>
    </message>
    <message>
        <source>Shown beside the name.</source>
        <translation>Hiện cạnh tên.</translation>
    </message>
    <message>
        <source>A few words that tell the agent who it is, such as: a patient tutor.</source>
        <translation>Vài từ cho tác nhân biết nó là ai, ví dụ: một gia sư kiên nhẫn.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Kỹ năng</translation>
    </message>
    <message>
        <source>No agent is told of a skill that is off.</source>
        <translation>Không tác nhân nào được biết về kỹ năng đã tắt.</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Nạp</translation>
    </message>
    <message>
        <source>More folders</source>
        <translation>Thư mục khác</translation>
    </message>
    <message>
        <source>Further folders to look for skills in.</source>
        <translation>Các thư mục khác để tìm kỹ năng.</translation>
    </message>
    <message>
        <source>By skill</source>
        <translation>Theo kỹ năng</translation>
    </message>
    <message>
        <source>Settings of single skills, by name.</source>
        <translation>Cài đặt của từng kỹ năng, theo tên.</translation>
    </message>
    <message>
        <source>Default agent</source>
        <translation>Tác nhân mặc định</translation>
    </message>
    <message>
        <source>Answers when no agent is named. If none is marked: main, else the first.</source>
        <translation>Trả lời khi không nêu tác nhân. Nếu không đánh dấu tác nhân nào: main, không có thì tác nhân đầu tiên.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Tác nhân</translation>
    </message>
    <message>
        <source>For all agents</source>
        <translation>Cho mọi tác nhân</translation>
    </message>
    <message>
        <source>The agents by id. Without any, there is one called main.</source>
        <translation>Các tác nhân theo ID. Nếu không có, sẽ có một tác nhân tên main.</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Nhà cung cấp</translation>
    </message>
    <message>
        <source>The services that run models, by id.</source>
        <translation>Các dịch vụ chạy mô hình, theo ID.</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Waiting time</source>
        <translation>Thời gian đợi</translation>
    </message>
    <message>
        <source>How many seconds a request waits for you before it counts as denied.</source>
        <translation>Số giây một yêu cầu chờ bạn trước khi bị coi là từ chối.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Light, dark, or as the desktop is set.</source>
        <translation>Sáng, tối hoặc theo hệ thống.</translation>
    </message>
    <message>
        <source>Scheduled jobs</source>
        <translation>Tác vụ theo lịch</translation>
    </message>
    <message>
        <source>Run jobs when they are due.</source>
        <translation>Chạy tác vụ khi đến hạn.</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>Tác vụ đồng thời</translation>
    </message>
    <message>
        <source>Further jobs that are due wait for one of these to end.</source>
        <translation>Các tác vụ đến hạn khác sẽ chờ một trong số này kết thúc.</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Mã hóa</translation>
    </message>
    <message>
        <source>Encrypt on this computer too</source>
        <translation>Mã hóa cả trên máy này</translation>
    </message>
    <message>
        <source>Connections from other computers are always encrypted.</source>
        <translation>Kết nối từ máy khác luôn được mã hóa.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Chứng chỉ</translation>
    </message>
    <message>
        <source>A PEM file. Without one, the gateway makes its own.</source>
        <translation>Tệp PEM. Nếu bỏ trống, gateway tự tạo.</translation>
    </message>
    <message>
        <source>The certificate&apos;s key, as a PEM file.</source>
        <translation>Khóa của chứng chỉ, dạng tệp PEM.</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Bảng điều khiển</translation>
    </message>
    <message>
        <source>Serves the dashboard on the gateway&apos;s port.</source>
        <translation>Phục vụ bảng điều khiển trên cổng của gateway.</translation>
    </message>
    <message>
        <source>Other addresses</source>
        <translation>Địa chỉ khác</translation>
    </message>
    <message>
        <source>Further addresses by which the gateway goes, such as https://agent.example.org. Pages from them may connect.</source>
        <translation>Các địa chỉ khác của gateway, ví dụ https://agent.example.org. Trang từ các địa chỉ đó được phép kết nối.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Thiết bị</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Ghép nối</translation>
    </message>
    <message>
        <source>Pair local devices unasked</source>
        <translation>Tự ghép nối thiết bị cục bộ</translation>
    </message>
    <message>
        <source>Pairs a device on this computer that shows the gateway&apos;s token.</source>
        <translation>Ghép nối thiết bị trên máy này khi nó xuất trình token của gateway.</translation>
    </message>
    <message>
        <source>The port on which clients connect.</source>
        <translation>Cổng để máy khách kết nối.</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>Lắng nghe trên</translation>
    </message>
    <message>
        <source>The IP address to listen on, for custom.</source>
        <translation>Địa chỉ IP để lắng nghe, dùng cho custom.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Truy cập</translation>
    </message>
    <message>
        <source>What a client must show to connect.</source>
        <translation>Thứ máy khách phải xuất trình để kết nối.</translation>
    </message>
    <message>
        <source>The value has already ended; check the brackets above.</source>
        <translation>Giá trị đã kết thúc rồi; hãy kiểm tra dấu ngoặc ở trên.</translation>
    </message>
    <message>
        <source>Values may be nested at most %1 deep.</source>
        <translation>Giá trị chỉ được lồng tối đa %1 cấp.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add the missing %1.</source>
        <translation>Dấu ngoặc này chưa được đóng. Hãy thêm %1 còn thiếu.</translation>
    </message>
    <message>
        <source>Put a comma after the value before it, or close with %1.</source>
        <translation>Thêm dấu phẩy sau giá trị trước đó, hoặc đóng bằng %1.</translation>
    </message>
    <message>
        <source>Put a colon after the key, and quotes around a key with spaces or signs.</source>
        <translation>Thêm dấu hai chấm sau khóa, và đặt khóa có dấu cách hoặc ký hiệu trong dấu nháy.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 2 MiB.</source>
        <translation>Văn bản vượt giới hạn 2 MiB.</translation>
    </message>
    <message>
        <source>JSON cannot carry this number.</source>
        <translation>JSON không biểu diễn được số này.</translation>
    </message>
    <message>
        <source>Write a key here, or close the object with }.</source>
        <translation>Viết một khóa ở đây, hoặc đóng đối tượng bằng }.</translation>
    </message>
    <message>
        <source>This text has no closing quote. Add one before the line ends.</source>
        <translation>Văn bản này thiếu dấu nháy đóng. Hãy thêm trước khi hết dòng.</translation>
    </message>
    <message>
        <source>To write a backslash, double it.</source>
        <translation>Để viết dấu gạch chéo ngược, hãy viết hai lần.</translation>
    </message>
    <message>
        <source>This escape needs %1 hexadecimal digits. To write a backslash, double it.</source>
        <translation>Chuỗi thoát này cần %1 chữ số thập lục phân. Để viết dấu gạch chéo ngược, hãy viết hai lần.</translation>
    </message>
    <message>
        <source>Write a value here; text goes in straight quotes.</source>
        <translation>Viết một giá trị ở đây; văn bản đặt trong dấu nháy thẳng.</translation>
    </message>
    <message>
        <source>This is not a number, true, false or null. Put text in quotes.</source>
        <translation>Đây không phải số, true, false hay null. Hãy đặt văn bản trong dấu nháy.</translation>
    </message>
    <message>
        <source>The text ends too early. %1</source>
        <translation>Văn bản kết thúc quá sớm. %1</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with */.</source>
        <translation>Chú thích này chưa kết thúc. Hãy đóng bằng */.</translation>
    </message>
    <message>
        <source>Unexpected #. Start a comment with //.</source>
        <translation>Gặp # không mong đợi. Hãy bắt đầu chú thích bằng //.</translation>
    </message>
    <message>
        <source>This is not UTF-8. Save the file with the UTF-8 encoding.</source>
        <translation>Đây không phải UTF-8. Hãy lưu tệp với bảng mã UTF-8.</translation>
    </message>
    <message>
        <source>end of line</source>
        <translation>ký tự xuống dòng</translation>
    </message>
    <message>
        <source>Unexpected %1. %2</source>
        <translation>Gặp %1 không mong đợi. %2</translation>
    </message>
    <message>
        <source>The file is empty or gone. Write {} in it to return to the defaults.</source>
        <translation>Tệp trống hoặc không còn. Ghi {} vào đó để về mặc định.</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Tài khoản</translation>
    </message>
    <message>
        <source>Order of profiles</source>
        <translation>Thứ tự hồ sơ</translation>
    </message>
    <message>
        <source>By provider, the profiles to try first, such as openai:work. Without this: sign-ins, the key in the config, then other keys.</source>
        <translation>Theo nhà cung cấp, các hồ sơ thử trước, ví dụ openai:work. Nếu bỏ trống: các đăng nhập, khóa trong cấu hình, rồi các khóa khác.</translation>
    </message>
    <message>
        <source>Your own sign-in service</source>
        <translation>Dịch vụ đăng nhập riêng</translation>
    </message>
    <message>
        <source>Sign-in address</source>
        <translation>Địa chỉ đăng nhập</translation>
    </message>
    <message>
        <source>The https page at which a person signs in.</source>
        <translation>Trang https để người dùng đăng nhập.</translation>
    </message>
    <message>
        <source>Token address</source>
        <translation>Địa chỉ cấp token</translation>
    </message>
    <message>
        <source>The https address that issues tokens.</source>
        <translation>Địa chỉ https cấp token.</translation>
    </message>
    <message>
        <source>Revocation address</source>
        <translation>Địa chỉ thu hồi</translation>
    </message>
    <message>
        <source>The https address that ends a sign-in.</source>
        <translation>Địa chỉ https để kết thúc đăng nhập.</translation>
    </message>
    <message>
        <source>The id that you registered there for Wheelhouse.</source>
        <translation>ID bạn đã đăng ký ở đó cho Wheelhouse.</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Phạm vi quyền</translation>
    </message>
    <message>
        <source>What to ask for, between spaces.</source>
        <translation>Những quyền cần xin, cách nhau bằng dấu cách.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Where models are downloaded from: Hugging Face or a mirror of it.</source>
        <translation>Nơi tải mô hình: Hugging Face hoặc máy chủ bản sao của nó.</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>Mô hình cục bộ</translation>
    </message>
    <message>
        <source>Model files</source>
        <translation>Tệp mô hình</translation>
    </message>
    <message>
        <source>GGUF files of your own. Each is the model gguf/NAME, after its file.</source>
        <translation>Tệp GGUF của bạn. Mỗi tệp là mô hình gguf/NAME, theo tên tệp.</translation>
    </message>
    <message>
        <source>The path of llama-server. Without this, it is looked for on the PATH.</source>
        <translation>Đường dẫn của llama-server. Nếu bỏ trống, sẽ tìm trong PATH.</translation>
    </message>
    <message>
        <source>How many tokens the model can read. More of them take more memory.</source>
        <translation>Số token mô hình đọc được. Càng nhiều càng tốn bộ nhớ.</translation>
    </message>
    <message>
        <source>How many seconds after its last reply the model leaves memory.</source>
        <translation>Số giây sau câu trả lời cuối thì mô hình được gỡ khỏi bộ nhớ.</translation>
    </message>
    <message>
        <source>More arguments</source>
        <translation>Đối số khác</translation>
    </message>
    <message>
        <source>Further arguments for llama-server.</source>
        <translation>Đối số bổ sung cho llama-server.</translation>
    </message>
    <message>
        <source>A tool that is off is neither offered nor run.</source>
        <translation>Công cụ đã tắt không được cung cấp và không chạy.</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Giới hạn tần suất</translation>
    </message>
    <message>
        <source>The most calls that one agent may make in the period.</source>
        <translation>Số lệnh gọi tối đa của một tác nhân trong khoảng thời gian.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Khoảng thời gian</translation>
    </message>
    <message>
        <source>The length of the period, in minutes.</source>
        <translation>Độ dài khoảng thời gian, tính bằng phút.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>Sets security and ask in one word.</source>
        <translation>Đặt cả security và ask bằng một từ.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Bảo mật</translation>
    </message>
    <message>
        <source>Which commands may run: all, those that a rule allows, or none.</source>
        <translation>Lệnh nào được chạy: tất cả, lệnh được quy tắc cho phép, hoặc không lệnh nào.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Hỏi</translation>
    </message>
    <message>
        <source>When to ask you: never, when no rule allows the command, or every time.</source>
        <translation>Khi nào hỏi bạn: không bao giờ, khi không quy tắc nào cho phép lệnh, hoặc mọi lần.</translation>
    </message>
    <message>
        <source>Allowed commands</source>
        <translation>Lệnh được phép</translation>
    </message>
    <message>
        <source>Commands that run unasked. A final * stands for any further arguments.</source>
        <translation>Lệnh chạy không cần hỏi. Dấu * ở cuối thay cho mọi đối số tiếp theo.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Bản vá</translation>
    </message>
    <message>
        <source>May leave the sandbox</source>
        <translation>Được ra ngoài sandbox</translation>
    </message>
    <message>
        <source>Lets the agent ask you to run a command outside the sandbox.</source>
        <translation>Cho tác nhân xin bạn chạy lệnh bên ngoài sandbox.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Bộ công cụ</translation>
    </message>
    <message>
        <source>The set of tools to start from: a built-in profile or one of your own. Without one, all tools.</source>
        <translation>Tập công cụ ban đầu: một bộ có sẵn hoặc của bạn. Nếu bỏ trống là mọi công cụ.</translation>
    </message>
    <message>
        <source>Your profiles</source>
        <translation>Bộ công cụ của bạn</translation>
    </message>
    <message>
        <source>Named sets of tools for agents to share.</source>
        <translation>Các tập công cụ có tên để tác nhân dùng chung.</translation>
    </message>
    <message>
        <source>Also allowed</source>
        <translation>Cho phép thêm</translation>
    </message>
    <message>
        <source>Tools to add to the profile.</source>
        <translation>Công cụ thêm vào bộ.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Được phép</translation>
    </message>
    <message>
        <source>If set, only these tools are offered. Takes names, groups and *.</source>
        <translation>Nếu đặt, chỉ các công cụ này được cung cấp. Nhận tên, nhóm và *.</translation>
    </message>
    <message>
        <source>Tools that are never offered or run. Deny wins.</source>
        <translation>Công cụ không bao giờ được cung cấp hay chạy. Từ chối được ưu tiên.</translation>
    </message>
    <message>
        <source>Any other tool</source>
        <translation>Mọi công cụ khác</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Quyền</translation>
    </message>
    <message>
        <source>Tool rules</source>
        <translation>Quy tắc công cụ</translation>
    </message>
    <message>
        <source>What happens when a tool is called. Deny beats ask, and ask beats allow.</source>
        <translation>Điều xảy ra khi công cụ được gọi. Từ chối ưu tiên hơn hỏi, hỏi ưu tiên hơn cho phép.</translation>
    </message>
    <message>
        <source>Command rules</source>
        <translation>Quy tắc lệnh</translation>
    </message>
    <message>
        <source>What happens to a command. A final * stands for any further arguments.</source>
        <translation>Cách xử lý một lệnh. Dấu * ở cuối thay cho mọi đối số tiếp theo.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Biến</translation>
    </message>
    <message>
        <source>Environment variables that only this one is given.</source>
        <translation>Biến môi trường chỉ cấp cho mục này.</translation>
    </message>
    <message>
        <source>The plugin&apos;s own settings, as its schema describes them.</source>
        <translation>Cài đặt riêng của plugin, theo mô tả trong lược đồ của nó.</translation>
    </message>
    <message>
        <source>False keeps it off. True enables it as it is first found, unless it lies in a workspace.</source>
        <translation>False giữ nó tắt. True bật nó ở trạng thái lúc tìm thấy lần đầu, trừ khi nó nằm trong không gian làm việc.</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>How many seconds a call may take.</source>
        <translation>Số giây tối đa cho một lệnh gọi.</translation>
    </message>
    <message>
        <source>A server that is off is never started or called.</source>
        <translation>Máy chủ đã tắt không bao giờ được khởi chạy hay gọi.</translation>
    </message>
    <message>
        <source>The program that is the server.</source>
        <translation>Chương trình đóng vai máy chủ.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Đối số</translation>
    </message>
    <message>
        <source>The program&apos;s arguments.</source>
        <translation>Đối số của chương trình.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>Where the program runs.</source>
        <translation>Nơi chương trình chạy.</translation>
    </message>
    <message>
        <source>Where a Streamable HTTP server answers.</source>
        <translation>Địa chỉ của máy chủ Streamable HTTP.</translation>
    </message>
    <message>
        <source>How many milliseconds a call may take.</source>
        <translation>Số mili giây tối đa cho một lệnh gọi.</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>Chỉ gồm</translation>
    </message>
    <message>
        <source>If set, the tools to offer. Takes names and *.</source>
        <translation>Nếu đặt, là các công cụ được cung cấp. Nhận tên và *.</translation>
    </message>
    <message>
        <source>Not these</source>
        <translation>Loại trừ</translation>
    </message>
    <message>
        <source>Tools to leave out. Takes names and *.</source>
        <translation>Công cụ cần bỏ qua. Nhận tên và *.</translation>
    </message>
    <message>
        <source>Node.js</source>
        <translation>Node.js</translation>
    </message>
    <message>
        <source>The program that runs JavaScript plugins: a name on PATH, or a path.</source>
        <translation>Chương trình chạy plugin JavaScript: tên trong PATH hoặc đường dẫn.</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>False keeps all plugins off, apart from MCP servers.</source>
        <translation>Tắt (false) để tắt mọi plugin, trừ máy chủ MCP.</translation>
    </message>
    <message>
        <source>More places</source>
        <translation>Vị trí khác</translation>
    </message>
    <message>
        <source>Further plugins, or folders that hold some.</source>
        <translation>Các plugin khác, hoặc thư mục chứa plugin.</translation>
    </message>
    <message>
        <source>By plugin</source>
        <translation>Theo plugin</translation>
    </message>
    <message>
        <source>Settings of single plugins, by id.</source>
        <translation>Cài đặt của từng plugin, theo ID.</translation>
    </message>
    <message>
        <source>MCP</source>
        <translation>MCP</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Máy chủ</translation>
    </message>
    <message>
        <source>MCP servers, by id.</source>
        <translation>Máy chủ MCP, theo ID.</translation>
    </message>
    <message>
        <source>Custom tools</source>
        <translation>Công cụ tùy chỉnh</translation>
    </message>
    <message>
        <source>False keeps all OpenCode tools off.</source>
        <translation>Tắt (false) để tắt mọi công cụ OpenCode.</translation>
    </message>
    <message>
        <source>More files</source>
        <translation>Tệp khác</translation>
    </message>
    <message>
        <source>Further OpenCode tools. Takes *, and a relative path holds in each workspace.</source>
        <translation>Các công cụ OpenCode khác. Nhận *, và đường dẫn tương đối áp dụng trong từng không gian làm việc.</translation>
    </message>
    <message>
        <source>Holds a working folder for each agent on that machine.</source>
        <translation>Chứa thư mục làm việc của từng tác nhân trên máy đó.</translation>
    </message>
    <message>
        <source>Docker and Podman</source>
        <translation>Docker và Podman</translation>
    </message>
    <message>
        <source>An image with bash that the engine already has.</source>
        <translation>Image có bash mà engine đã có sẵn.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Máy chủ</translation>
    </message>
    <message>
        <source>The address of an engine on another machine, such as ssh://user@host.</source>
        <translation>Địa chỉ engine trên máy khác, ví dụ ssh://user@host.</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Đích</translation>
    </message>
    <message>
        <source>user@host, user@host:port, or a host from your ssh config.</source>
        <translation>user@host, user@host:port, hoặc một máy trong cấu hình ssh của bạn.</translation>
    </message>
    <message>
        <source>The private key to log in with.</source>
        <translation>Khóa riêng dùng để đăng nhập.</translation>
    </message>
    <message>
        <source>The certificate of that key.</source>
        <translation>Chứng chỉ của khóa đó.</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>Máy đã biết</translation>
    </message>
    <message>
        <source>The file that holds the host&apos;s key.</source>
        <translation>Tệp chứa khóa của máy chủ.</translation>
    </message>
    <message>
        <source>Known hosts only</source>
        <translation>Chỉ máy đã biết</translation>
    </message>
    <message>
        <source>If off, a new host&apos;s key is accepted. A changed key is always refused.</source>
        <translation>Nếu tắt, khóa của máy mới được chấp nhận. Khóa bị thay đổi luôn bị từ chối.</translation>
    </message>
    <message>
        <source>Without it, kubectl chooses.</source>
        <translation>Nếu bỏ trống, kubectl tự chọn.</translation>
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
        <translation>Một pod đang chạy, có bash.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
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
        <translation>Phiên trong sandbox</translation>
    </message>
    <message>
        <source>Which sessions run in the sandbox: none, those from chat channels, also all but the agent&apos;s main one, or all.</source>
        <translation>Phiên nào chạy trong sandbox: không phiên nào, phiên từ kênh chat, mọi phiên trừ phiên chính của tác nhân, hoặc tất cả.</translation>
    </message>
    <message>
        <source>Without a mode beside it, true means all and false means off.</source>
        <translation>Nếu không kèm chế độ, true nghĩa là all và false nghĩa là off.</translation>
    </message>
    <message>
        <source>Workspace access</source>
        <translation>Truy cập không gian làm việc</translation>
    </message>
    <message>
        <source>Read and write (rw), read only (ro), or none: the agent then works in a folder of the sandbox&apos;s own.</source>
        <translation>Đọc và ghi (rw), chỉ đọc (ro), hoặc none: khi đó tác nhân làm việc trong thư mục riêng của sandbox.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Mạng</translation>
    </message>
    <message>
        <source>Lets sandboxed commands reach the network, and servers on this computer.</source>
        <translation>Cho lệnh trong sandbox truy cập mạng và các máy chủ trên máy này.</translation>
    </message>
    <message>
        <source>Sandbox folder</source>
        <translation>Thư mục sandbox</translation>
    </message>
    <message>
        <source>Where the agent works in place of its workspace. Counts unless workspace access is set to rw or ro.</source>
        <translation>Nơi tác nhân làm việc thay cho không gian làm việc. Có hiệu lực trừ khi quyền truy cập không gian làm việc là rw hoặc ro.</translation>
    </message>
    <message>
        <source>Sandbox folders</source>
        <translation>Các thư mục sandbox</translation>
    </message>
    <message>
        <source>The same, with a folder in it for each agent.</source>
        <translation>Tương tự, với một thư mục con cho mỗi tác nhân.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>What runs sandboxed commands: bubblewrap, docker, podman, ssh or kubernetes.</source>
        <translation>Thứ chạy lệnh trong sandbox: bubblewrap, docker, podman, ssh hoặc kubernetes.</translation>
    </message>
    <message>
        <source>Give this secret an id and a source of env, file or store.</source>
        <translation>Hãy cho bí mật này một id và source là env, file hoặc store.</translation>
    </message>
    <message>
        <source>A masked value has no saved secret behind it. Enter the secret itself.</source>
        <translation>Giá trị bị che không ứng với bí mật đã lưu nào. Hãy nhập chính bí mật đó.</translation>
    </message>
    <message>
        <source>The secret store does not hold this secret. Enter it again.</source>
        <translation>Kho bí mật không có bí mật này. Hãy nhập lại.</translation>
    </message>
    <message>
        <source>%1 is damaged. Repair it, or move it away and enter your keys again.</source>
        <translation>%1 bị hỏng. Hãy sửa, hoặc dời nó đi rồi nhập lại các khóa.</translation>
    </message>
    <message>
        <source>The secret store holds at most 2 MiB in all.</source>
        <translation>Kho bí mật chứa tối đa tổng cộng 2 MiB.</translation>
    </message>
    <message>
        <source>This secret is in the system keyring, which is locked or out of reach. Unlock it and restart Wheelhouse, or enter the secret again.</source>
        <translation>Bí mật này nằm trong chùm khóa hệ thống, hiện bị khóa hoặc không truy cập được. Hãy mở khóa và khởi động lại Wheelhouse, hoặc nhập lại bí mật.</translation>
    </message>
    <message>
        <source>US dollars for a million such tokens. Without this, as for input.</source>
        <translation>Đô la Mỹ cho một triệu token loại này. Nếu bỏ trống, tính như đầu vào.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Giá</translation>
    </message>
    <message>
        <source>US dollars for a million tokens in.</source>
        <translation>Đô la Mỹ cho một triệu token đầu vào.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Đầu ra</translation>
    </message>
    <message>
        <source>US dollars for a million tokens out.</source>
        <translation>Đô la Mỹ cho một triệu token đầu ra.</translation>
    </message>
    <message>
        <source>Read from the cache</source>
        <translation>Đọc từ bộ đệm</translation>
    </message>
    <message>
        <source>Written to the cache</source>
        <translation>Ghi vào bộ đệm</translation>
    </message>
    <message>
        <source>Once it has used this much, the agent waits and asks. 0 sets no limit.</source>
        <translation>Khi dùng đến mức này, tác nhân sẽ chờ và hỏi. 0 là không giới hạn.</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>Đô la Mỹ mỗi ngày</translation>
    </message>
    <message>
        <source>US dollars a month</source>
        <translation>Đô la Mỹ mỗi tháng</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>Token mỗi ngày</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Token mỗi tháng</translation>
    </message>
    <message>
        <source>Sub-agents</source>
        <translation>Tác nhân con</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Độ sâu</translation>
    </message>
    <message>
        <source>How many levels of sub-agents a session may have below it.</source>
        <translation>Số cấp tác nhân con tối đa bên dưới một phiên.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Đồng thời</translation>
    </message>
    <message>
        <source>How many sub-agents of one session may work at once.</source>
        <translation>Số tác nhân con của một phiên được làm việc cùng lúc.</translation>
    </message>
    <message>
        <source>Other agents</source>
        <translation>Tác nhân khác</translation>
    </message>
    <message>
        <source>The ids of other agents that this one may start as sub-agents, or * for all.</source>
        <translation>ID các tác nhân khác mà tác nhân này được khởi chạy làm tác nhân con, hoặc * cho tất cả.</translation>
    </message>
    <message>
        <source>Skipped folders</source>
        <translation>Thư mục bỏ qua</translation>
    </message>
    <message>
        <source>The names of folders that a command&apos;s checkpoint leaves out, at any depth. Version control&apos;s own folders, such as .git, are always left out.</source>
        <translation>Tên các thư mục mà điểm khôi phục của lệnh bỏ qua, ở mọi cấp. Thư mục của hệ quản lý phiên bản, như .git, luôn bị bỏ qua.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Keep a checkpoint of the workspace before each call that may change it.</source>
        <translation>Lưu điểm khôi phục của không gian làm việc trước mỗi lệnh gọi có thể thay đổi nó.</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>Tệp lớn nhất</translation>
    </message>
    <message>
        <source>No copy is kept of a file with more megabytes.</source>
        <translation>Không lưu bản sao của tệp vượt quá số megabyte này.</translation>
    </message>
    <message>
        <source>Most files</source>
        <translation>Số tệp tối đa</translation>
    </message>
    <message>
        <source>Commands cannot be undone in a workspace with more files and folders.</source>
        <translation>Không thể hoàn tác lệnh trong không gian làm việc có nhiều tệp và thư mục hơn.</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>Dung lượng đĩa</translation>
    </message>
    <message>
        <source>How many megabytes all checkpoints may take. One workspace may hold half as much.</source>
        <translation>Số megabyte tối đa cho mọi điểm khôi phục. Một không gian làm việc được chứa tối đa một nửa số đó.</translation>
    </message>
    <message>
        <source>Days kept</source>
        <translation>Số ngày giữ</translation>
    </message>
    <message>
        <source>How many days a turn can be undone for.</source>
        <translation>Số ngày còn có thể hoàn tác một lượt.</translation>
    </message>
    <message>
        <source>Write a number from %1 to %2.</source>
        <translation>Hãy viết số từ %1 đến %2.</translation>
    </message>
    <message>
        <source>Write a whole number from %1 to %2.</source>
        <translation>Hãy viết số nguyên từ %1 đến %2.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Hãy viết true hoặc false.</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>Hãy viết một trong: %1.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Có phải ý bạn là &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Write a list in [ ].</source>
        <translation>Hãy viết danh sách trong [ ].</translation>
    </message>
    <message>
        <source>Write an object in { }.</source>
        <translation>Hãy viết đối tượng trong { }.</translation>
    </message>
    <message>
        <source>Write text in quotes.</source>
        <translation>Hãy viết văn bản trong dấu nháy.</translation>
    </message>
    <message>
        <source>Add the key &quot;%1&quot;.</source>
        <translation>Hãy thêm khóa &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Add an &quot;id&quot; in quotes.</source>
        <translation>Hãy thêm &quot;id&quot; trong dấu nháy.</translation>
    </message>
    <message>
        <source>An id has up to %1 letters, digits, - and _.</source>
        <translation>ID gồm tối đa %1 chữ cái không dấu, chữ số, - và _.</translation>
    </message>
    <message>
        <source>This is set twice, and only the last counts. Join them.</source>
        <translation>Mục này được đặt hai lần và chỉ lần cuối có hiệu lực. Hãy gộp lại.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are the same setting, and only the last counts. Join them.</source>
        <translation>&quot;%1&quot; và &quot;%2&quot; là cùng một cài đặt và chỉ mục cuối có hiệu lực. Hãy gộp lại.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot enforce this limit. Remove it if the agent may run without it.</source>
        <translation>Wheelhouse không thể áp dụng giới hạn này. Hãy gỡ nếu tác nhân được chạy mà không cần nó.</translation>
    </message>
    <message>
        <source>This OpenClaw setting has no effect in Wheelhouse.</source>
        <translation>Cài đặt OpenClaw này không có tác dụng trong Wheelhouse.</translation>
    </message>
    <message>
        <source>Correct or remove it.</source>
        <translation>Hãy sửa hoặc gỡ nó.</translation>
    </message>
    <message>
        <source>Write nested objects, not one key with dots.</source>
        <translation>Hãy viết đối tượng lồng nhau, không dùng một khóa có dấu chấm.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. %2</source>
        <translation>Không nhận ra khóa &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it before Wheelhouse starts, or write the value here.</source>
        <translation>Biến %1 chưa được đặt. Hãy đặt trước khi Wheelhouse khởi động, hoặc viết giá trị ở đây.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Giới hạn thời gian</translation>
    </message>
    <message>
        <source>How long one call may take, in seconds.</source>
        <translation>Thời gian tối đa cho một lệnh gọi, tính bằng giây.</translation>
    </message>
    <message>
        <source>Cache time</source>
        <translation>Thời gian lưu đệm</translation>
    </message>
    <message>
        <source>How long an answer is reused, in minutes. 0 turns the cache off.</source>
        <translation>Thời gian dùng lại một kết quả, tính bằng phút. 0 là tắt bộ đệm.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dịch vụ</translation>
    </message>
    <message>
        <source>Who searches. Without one, SearXNG if an address is set, and else Brave.</source>
        <translation>Dịch vụ tìm kiếm. Nếu bỏ trống, dùng SearXNG khi có địa chỉ, không thì Brave.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Brave API key</source>
        <translation>Khóa API Brave</translation>
    </message>
    <message>
        <source>Without one, BRAVE_API_KEY is used.</source>
        <translation>Nếu bỏ trống, dùng BRAVE_API_KEY.</translation>
    </message>
    <message>
        <source>Your SearXNG server or, if the service is brave, a proxy for it.</source>
        <translation>Máy chủ SearXNG của bạn, hoặc proxy cho Brave nếu dịch vụ là brave.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>How many results a search gives unless the agent says. No more than 10 count.</source>
        <translation>Số kết quả mỗi lần tìm nếu tác nhân không nêu. Tối đa 10.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Tải trang</translation>
    </message>
    <message>
        <source>Usual length</source>
        <translation>Độ dài thông thường</translation>
    </message>
    <message>
        <source>How many characters of a page one call gives unless the agent says.</source>
        <translation>Số ký tự của trang mà một lệnh gọi trả về nếu tác nhân không nêu.</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>Độ dài tối đa</translation>
    </message>
    <message>
        <source>The most characters that one call gives.</source>
        <translation>Số ký tự tối đa một lệnh gọi trả về.</translation>
    </message>
    <message>
        <source>Download limit</source>
        <translation>Giới hạn tải về</translation>
    </message>
    <message>
        <source>How many bytes of a page are read, after decompression.</source>
        <translation>Số byte của trang được đọc, sau khi giải nén.</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>Chuyển hướng</translation>
    </message>
    <message>
        <source>The most redirects that one call follows.</source>
        <translation>Số lần chuyển hướng tối đa trong một lệnh gọi.</translation>
    </message>
    <message>
        <source>Obey robots.txt</source>
        <translation>Tuân theo robots.txt</translation>
    </message>
    <message>
        <source>Leaves out the pages that a site asks programs not to read.</source>
        <translation>Bỏ qua các trang mà website đề nghị chương trình không đọc.</translation>
    </message>
    <message>
        <source>User agent</source>
        <translation>User agent</translation>
    </message>
    <message>
        <source>What sites are told in place of Wheelhouse&apos;s name.</source>
        <translation>Tên báo cho website thay cho tên Wheelhouse.</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Allowed local addresses</source>
        <translation>Địa chỉ cục bộ được phép</translation>
    </message>
    <message>
        <source>What the agent may reach on this computer or a private network: names, addresses or ranges, such as localhost:3000 or 192.168.1.0/24.</source>
        <translation>Những gì tác nhân được truy cập trên máy này hoặc mạng riêng: tên, địa chỉ hoặc dải, ví dụ localhost:3000 hay 192.168.1.0/24.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid as the %2. Use %3 to %4, a rising range, a list, * or a step such as */2.</source>
        <translation>&quot;%1&quot; không hợp lệ cho trường %2. Hãy dùng %3 đến %4, một khoảng tăng dần, danh sách, * hoặc bước nhảy như */2.</translation>
    </message>
    <message>
        <source>day of the week</source>
        <translation>thứ trong tuần</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cron expression. Give five fields (minute, hour, day, month, day of the week), as in &quot;0 9 * * mon-fri&quot;, or a name such as @daily.</source>
        <translation>&quot;%1&quot; không phải biểu thức cron. Hãy nêu năm trường (phút, giờ, ngày, tháng, thứ), như &quot;0 9 * * mon-fri&quot;, hoặc một tên như @daily.</translation>
    </message>
    <message>
        <source>second</source>
        <translation>giây</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>phút</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>giờ</translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation>ngày trong tháng</translation>
    </message>
    <message>
        <source>month</source>
        <translation>tháng</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would never run, because none of its months has such a day.</source>
        <translation>&quot;%1&quot; sẽ không bao giờ chạy vì không tháng nào trong đó có ngày như vậy.</translation>
    </message>
    <message>
        <source>The job&apos;s %1 is empty.</source>
        <translation>Trường %1 của tác vụ bị trống.</translation>
    </message>
    <message>
        <source>The kind of a payload is agentTurn, systemEvent, command or workflow.</source>
        <translation>Loại payload phải là agentTurn, systemEvent, command hoặc workflow.</translation>
    </message>
    <message>
        <source>sessionTarget is main, isolated or session:&lt;key&gt;.</source>
        <translation>sessionTarget phải là main, isolated hoặc session:&lt;key&gt;.</translation>
    </message>
    <message>
        <source>Only a job in its own session can name a model.</source>
        <translation>Chỉ tác vụ chạy trong phiên riêng mới được nêu mô hình.</translation>
    </message>
    <message>
        <source>A job holds at most %1 bytes. Put long text in a file.</source>
        <translation>Tác vụ chứa tối đa %1 byte. Hãy đưa văn bản dài vào tệp.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an interval. Write one such as 30m, 2h or 1d. For a time of day, use a cron expression such as &quot;0 9 * * *&quot;.</source>
        <translation>&quot;%1&quot; không phải chu kỳ. Hãy viết như 30m, 2h hoặc 1d. Với giờ trong ngày, dùng biểu thức cron như &quot;0 9 * * *&quot;.</translation>
    </message>
    <message>
        <source>The kind of a schedule is cron, every or at.</source>
        <translation>Loại lịch phải là cron, every hoặc at.</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;. Use a name such as Europe/Berlin or UTC.</source>
        <translation>Không có múi giờ &quot;%1&quot;. Hãy dùng tên như Asia/Ho_Chi_Minh hoặc UTC.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write it as 2030-01-31T09:00.</source>
        <translation>&quot;%1&quot; không phải thời điểm. Hãy viết dạng 2030-01-31T09:00.</translation>
    </message>
    <message>
        <source>This job would never run: its time has passed, or never comes. Choose another.</source>
        <translation>Tác vụ này sẽ không bao giờ chạy: thời điểm đã qua hoặc không bao giờ đến. Hãy chọn thời điểm khác.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Thất bại: %1</translation>
    </message>
    <message>
        <source>There is no job with the id &quot;%1&quot;.</source>
        <translation>Không có tác vụ với ID &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still running. Wait for it, or stop it.</source>
        <translation>&quot;%1&quot; vẫn đang chạy. Hãy chờ hoặc dừng nó.</translation>
    </message>
    <message>
        <source>Paused after %1 failures in a row. Resume it under Automations.</source>
        <translation>Đã tạm dừng sau %1 lần thất bại liên tiếp. Hãy tiếp tục nó trong Tự động hóa.</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>Chưa gửi được: %1</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>Mỗi giờ</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Mỗi phút</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>Mỗi giây</translation>
    </message>
    <message>
        <source>At minute %1</source>
        <translation>Vào phút %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <comment>%1 is times of day</comment>
        <translation>Lúc %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>%1 is days, such as Monday and Friday</comment>
        <translation>vào %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>%1 is months</comment>
        <translation>trong %1</translation>
    </message>
    <message>
        <source>Once, on %1</source>
        <translation>Một lần, vào %1</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <comment>A format of QDateTime</comment>
        <translation>ddd d/M/yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm</source>
        <comment>A format of QDateTime</comment>
        <translation>ddd d/M/yyyy, HH:mm</translation>
    </message>
    <message>
        <source>The archive was not unpacked. %1 Ask its author for a sound one.</source>
        <translation>Chưa giải nén được tệp. %1 Hãy xin tác giả một bản hợp lệ.</translation>
    </message>
    <message>
        <source>“%1” is a link or a special file.</source>
        <translation>“%1” là liên kết hoặc tệp đặc biệt.</translation>
    </message>
    <message>
        <source>“%1” leads out of its folder.</source>
        <translation>“%1” dẫn ra ngoài thư mục của nó.</translation>
    </message>
    <message>
        <source>Its folders nest more than %1 deep.</source>
        <translation>Thư mục lồng quá %1 cấp.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Không tạo được thư mục %1.</translation>
    </message>
    <message>
        <source>It has more than %L1 files and folders.</source>
        <translation>Nó có hơn %L1 tệp và thư mục.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation>Sau khi giải nén nó lớn hơn %1.</translation>
    </message>
    <message>
        <source>It is damaged, or neither ZIP nor tar (%1).</source>
        <translation>Nó bị hỏng, hoặc không phải ZIP hay tar (%1).</translation>
    </message>
    <message>
        <source>Say what to search for.</source>
        <translation>Hãy nêu nội dung cần tìm.</translation>
    </message>
    <message>
        <source>ClawHub has no skill %1. Search for its name.</source>
        <translation>ClawHub không có kỹ năng %1. Hãy tìm theo tên.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 không phản hồi kịp. Hãy thử lại sau.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation>%1 gửi quá giới hạn %2.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2. Check the connection and try again.</source>
        <translation>Không kết nối được %1: %2. Hãy kiểm tra kết nối rồi thử lại.</translation>
    </message>
    <message>
        <source>%1 answered %2: “%3”.</source>
        <translation>%1 trả về %2: “%3”.</translation>
    </message>
    <message>
        <source>%1 Log in with `clawhub login`.</source>
        <translation>%1 Hãy đăng nhập bằng `clawhub login`.</translation>
    </message>
    <message>
        <source>%1 Check the name and the version.</source>
        <translation>%1 Hãy kiểm tra tên và phiên bản.</translation>
    </message>
    <message>
        <source>%1 Try again in a minute.</source>
        <translation>%1 Hãy thử lại sau một phút.</translation>
    </message>
    <message>
        <source>“%1” is not a secure web address. Check CLAWHUB_REGISTRY.</source>
        <translation>“%1” không phải địa chỉ web an toàn. Hãy kiểm tra CLAWHUB_REGISTRY.</translation>
    </message>
    <message>
        <source>%1 does not answer as ClawHub does. Check CLAWHUB_REGISTRY.</source>
        <translation>%1 không phản hồi giống ClawHub. Hãy kiểm tra CLAWHUB_REGISTRY.</translation>
    </message>
    <message>
        <source>%1 was not installed from ClawHub for this agent. Check the name and the agent.</source>
        <translation>%1 không được cài từ ClawHub cho tác nhân này. Hãy kiểm tra tên và tác nhân.</translation>
    </message>
    <message>
        <source>ClawHub has flagged %1 as suspicious: it may hold harmful instructions or code.</source>
        <translation>ClawHub đánh dấu %1 là đáng ngờ: nó có thể chứa chỉ dẫn hoặc mã độc hại.</translation>
    </message>
    <message>
        <source>%1 came from %2, and would be replaced from %3.</source>
        <translation>%1 đến từ %2 và sẽ bị thay bằng bản từ %3.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Đang tra cứu %1</translation>
    </message>
    <message>
        <source>ClawHub has blocked %1 as malware. Do not use it.</source>
        <translation>ClawHub đã chặn %1 vì là mã độc. Đừng dùng nó.</translation>
    </message>
    <message>
        <source>ClawHub holds no archive of %1. If it is kept on GitHub, install it with the `clawhub` command.</source>
        <translation>ClawHub không có tệp nén của %1. Nếu nó nằm trên GitHub, hãy cài bằng lệnh `clawhub`.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Đang tải %1</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>Đang giải nén %1</translation>
    </message>
    <message>
        <source>Give a version such as 1.2.0.</source>
        <translation>Hãy nêu phiên bản, ví dụ 1.2.0.</translation>
    </message>
    <message>
        <source>%1 has no SKILL.md. Name the folder of one skill.</source>
        <translation>%1 không có SKILL.md. Hãy nêu thư mục của một kỹ năng.</translation>
    </message>
    <message>
        <source>%1 holds one of your secrets. Take it out, or list the file in .clawhubignore.</source>
        <translation>%1 chứa một bí mật của bạn. Hãy bỏ nó ra, hoặc liệt kê tệp trong .clawhubignore.</translation>
    </message>
    <message>
        <source>%1 will publish these files under the MIT-0 licence, for anyone to use: %2.</source>
        <translation>%1 sẽ đăng các tệp này theo giấy phép MIT-0 để ai cũng dùng được: %2.</translation>
    </message>
    <message>
        <source>You are not logged in to %1. Log in with `clawhub login`.</source>
        <translation>Bạn chưa đăng nhập %1. Hãy đăng nhập bằng `clawhub login`.</translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>Đang tải lên %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or of a later version. Mend it or remove it.</source>
        <translation>%1 bị hỏng hoặc thuộc phiên bản mới hơn. Hãy sửa hoặc xóa nó.</translation>
    </message>
    <message>
        <source>%1 holds more than a skill may: %2, or %L3 files. List what does not belong to it in .clawhubignore.</source>
        <translation>%1 vượt mức cho phép của một kỹ năng: %2 hoặc %L3 tệp. Hãy liệt kê phần không liên quan trong .clawhubignore.</translation>
    </message>
    <message>
        <source>“%1” does not name a skill on ClawHub. Write it as name or @owner/name.</source>
        <translation>“%1” không phải tên kỹ năng trên ClawHub. Hãy viết dạng name hoặc @owner/name.</translation>
    </message>
    <message>
        <source>Cannot change %1: %2.</source>
        <translation>Không thay đổi được %1: %2.</translation>
    </message>
    <message>
        <source>a link leads elsewhere from there. Remove the link</source>
        <translation>ở đó có liên kết dẫn đi nơi khác. Hãy gỡ liên kết</translation>
    </message>
    <message>
        <source>%1 has local changes, which would be lost.</source>
        <translation>%1 có thay đổi cục bộ, và chúng sẽ bị mất.</translation>
    </message>
    <message>
        <source>%1 is pinned to version %2.</source>
        <translation>%1 được ghim ở phiên bản %2.</translation>
    </message>
    <message>
        <source>These would be lost from %1: %2.</source>
        <translation>Những mục sau sẽ mất khỏi %1: %2.</translation>
    </message>
    <message>
        <source>The archive of %1 has no SKILL.md. Tell its author.</source>
        <translation>Tệp nén của %1 không có SKILL.md. Hãy báo cho tác giả.</translation>
    </message>
    <message>
        <source>It stayed busy after its call was cancelled, and was stopped.</source>
        <translation>Nó vẫn bận sau khi lệnh gọi bị hủy nên đã bị dừng.</translation>
    </message>
    <message>
        <source>This plugin needs Node.js, and “%1” was not found. Install Node.js 18 or later, or name the program in plugins.node.</source>
        <translation>Plugin này cần Node.js nhưng không tìm thấy “%1”. Hãy cài Node.js 18 trở lên, hoặc nêu chương trình trong plugins.node.</translation>
    </message>
    <message>
        <source>It did not load. %1</source>
        <translation>Không nạp được. %1</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>Không đọc được %1. %2</translation>
    </message>
    <message>
        <source>It has no entry. Name one under openclaw.extensions in package.json.</source>
        <translation>Nó không có tệp đầu vào. Hãy nêu trong openclaw.extensions của package.json.</translation>
    </message>
    <message>
        <source>Its entry %1 does not exist. Build it with “npm run build”.</source>
        <translation>Tệp đầu vào %1 không tồn tại. Hãy dựng bằng “npm run build”.</translation>
    </message>
    <message>
        <source>Its entry %1 is outside its folder. Move it there.</source>
        <translation>Tệp đầu vào %1 nằm ngoài thư mục của nó. Hãy chuyển vào đó.</translation>
    </message>
    <message>
        <source>%1, in Node.js, with your rights</source>
        <translation>%1, trong Node.js, với quyền của bạn</translation>
    </message>
    <message>
        <source>The server&apos;s url must start with http:// or https://.</source>
        <translation>url của máy chủ phải bắt đầu bằng http:// hoặc https://.</translation>
    </message>
    <message>
        <source>its schema uses x-mcp-header wrongly</source>
        <translation>lược đồ của nó dùng sai x-mcp-header</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>Không kết nối được %1: %2.</translation>
    </message>
    <message>
        <source>The server&apos;s response ended without an MCP answer.</source>
        <translation>Phản hồi của máy chủ kết thúc mà không có câu trả lời MCP.</translation>
    </message>
    <message>
        <source>The server keeps forgetting its session.</source>
        <translation>Máy chủ liên tục quên phiên của nó.</translation>
    </message>
    <message>
        <source>The server refused access (HTTP %1). Check the token in its headers.</source>
        <translation>Máy chủ từ chối truy cập (HTTP %1). Hãy kiểm tra token trong header.</translation>
    </message>
    <message>
        <source>The server answered with HTTP %1. Check that its url is the Streamable HTTP address, which often ends in /mcp.</source>
        <translation>Máy chủ trả về HTTP %1. Hãy kiểm tra url có phải địa chỉ Streamable HTTP không, thường kết thúc bằng /mcp.</translation>
    </message>
    <message>
        <source>The header %1 cannot be sent. Its name must be one word, and its value one line.</source>
        <translation>Không gửi được header %1. Tên phải là một từ và giá trị phải nằm trên một dòng.</translation>
    </message>
    <message>
        <source>The server&apos;s list is longer than %1 pages or %2 MB.</source>
        <translation>Danh sách của máy chủ dài hơn %1 trang hoặc %2 MB.</translation>
    </message>
    <message>
        <source>The server&apos;s list of tools cannot be read. %1</source>
        <translation>Không đọc được danh sách công cụ của máy chủ. %1</translation>
    </message>
    <message>
        <source>it is listed twice</source>
        <translation>nó được liệt kê hai lần</translation>
    </message>
    <message>
        <source>The tool %1 is left out: %2.</source>
        <translation>Công cụ %1 bị bỏ qua: %2.</translation>
    </message>
    <message>
        <source>it lacks a name or a schema</source>
        <translation>nó thiếu tên hoặc lược đồ</translation>
    </message>
    <message>
        <source>it runs only as an MCP task</source>
        <translation>nó chỉ chạy dưới dạng tác vụ MCP</translation>
    </message>
    <message>
        <source>The server speaks MCP %1, which Wheelhouse does not know. Update the older of the two.</source>
        <translation>Máy chủ dùng MCP %1, phiên bản Wheelhouse không biết. Hãy cập nhật bên cũ hơn.</translation>
    </message>
    <message>
        <source>The server&apos;s answer has no result.</source>
        <translation>Phản hồi của máy chủ không có kết quả.</translation>
    </message>
    <message>
        <source>The server was stopped.</source>
        <translation>Máy chủ đã bị dừng.</translation>
    </message>
    <message>
        <source>Give a length of at least %1.</source>
        <translation>Độ dài tối thiểu là %1.</translation>
    </message>
    <message>
        <source>Give a length of at most %1.</source>
        <translation>Độ dài tối đa là %1.</translation>
    </message>
    <message>
        <source>Give at least %1.</source>
        <translation>Tối thiểu là %1.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Tối đa là %1.</translation>
    </message>
    <message>
        <source>Give more than %1.</source>
        <translation>Phải lớn hơn %1.</translation>
    </message>
    <message>
        <source>Give less than %1.</source>
        <translation>Phải nhỏ hơn %1.</translation>
    </message>
    <message>
        <source>Give a value of type %1.</source>
        <translation>Hãy nhập giá trị kiểu %1.</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>Hãy nhập một trong %1.</translation>
    </message>
    <message>
        <source>Give text that matches %1</source>
        <translation>Hãy nhập văn bản khớp %1</translation>
    </message>
    <message>
        <source>Leave this out: it is not a known key.</source>
        <translation>Hãy bỏ mục này: không nhận ra khóa này.</translation>
    </message>
    <message>
        <source> Or: </source>
        <translation> Hoặc: </translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Mục này là bắt buộc.</translation>
    </message>
    <message>
        <source>npm did not work. %1</source>
        <translation>npm không chạy được. %1</translation>
    </message>
    <message>
        <source>npm %1 failed. Check the name and the network. It said: %2</source>
        <translation>npm %1 thất bại. Hãy kiểm tra tên và mạng. Thông báo: %2</translation>
    </message>
    <message>
        <source>It stays off while %1 is false in the config.</source>
        <translation>Nó vẫn tắt khi %1 là false trong cấu hình.</translation>
    </message>
    <message>
        <source>Its settings need attention. %1</source>
        <translation>Cần xem lại cài đặt của nó. %1</translation>
    </message>
    <message>
        <source>The plugin %1 is off, since its files have changed. Look at it, then enable it again.</source>
        <translation>Plugin %1 đã tắt vì các tệp của nó thay đổi. Hãy xem lại rồi bật lại.</translation>
    </message>
    <message>
        <source>The plugin %1 is off. Enable it under Plugins, or with: wheelhouse plugins enable %1</source>
        <translation>Plugin %1 đang tắt. Hãy bật trong Plugin, hoặc bằng: wheelhouse plugins enable %1</translation>
    </message>
    <message>
        <source>The plugin %1 cannot be used. %2</source>
        <translation>Không dùng được plugin %1. %2</translation>
    </message>
    <message>
        <source>There is no plugin &quot;%1&quot;. To see which there are, run: wheelhouse plugins list</source>
        <translation>Không có plugin &quot;%1&quot;. Để xem các plugin hiện có, chạy: wheelhouse plugins list</translation>
    </message>
    <message>
        <source>The plugin %1 has just changed. Try again.</source>
        <translation>Plugin %1 vừa thay đổi. Hãy thử lại.</translation>
    </message>
    <message>
        <source>Give mcp.servers.%1 either a command or a url.</source>
        <translation>Hãy cho mcp.servers.%1 một command hoặc một url.</translation>
    </message>
    <message>
        <source>calls to %1</source>
        <translation>các lệnh gọi tới %1</translation>
    </message>
    <message>
        <source>The plugin has more than %L1 files or %2 GiB. Move what it does not need out of its folder.</source>
        <translation>Plugin có hơn %L1 tệp hoặc %2 GiB. Hãy chuyển những gì không cần ra khỏi thư mục của nó.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions.</source>
        <translation>Không đọc được %1: %2. Hãy kiểm tra quyền truy cập.</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space and the folder&apos;s permissions.</source>
        <translation>Không ghi được %1. Hãy kiểm tra dung lượng trống và quyền của thư mục.</translation>
    </message>
    <message>
        <source>%1 imports files beside it, so it cannot be moved. Add it to tools.custom.paths instead.</source>
        <translation>%1 nhập các tệp bên cạnh nên không thể di chuyển. Hãy thêm nó vào tools.custom.paths.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Đang tải về</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the full path of a folder or file, nor the name of an npm package.</source>
        <translation>&quot;%1&quot; không phải đường dẫn đầy đủ của thư mục hay tệp, cũng không phải tên gói npm.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Đang giải nén</translation>
    </message>
    <message>
        <source>Getting what it depends on</source>
        <translation>Đang lấy các gói phụ thuộc</translation>
    </message>
    <message>
        <source>Reading its files</source>
        <translation>Đang đọc các tệp</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Sẵn sàng</translation>
    </message>
    <message>
        <source>%1 is not a plugin. A plugin is a folder with plugin.manifest.json or openclaw.plugin.json in it, or a tool&apos;s .ts or .js file.</source>
        <translation>%1 không phải plugin. Plugin là thư mục có plugin.manifest.json hoặc openclaw.plugin.json, hoặc tệp .ts hay .js của một công cụ.</translation>
    </message>
    <message>
        <source>Wheelhouse is stopping.</source>
        <translation>Wheelhouse đang dừng.</translation>
    </message>
    <message>
        <source>It does not read its input, and was stopped.</source>
        <translation>Nó không đọc đầu vào nên đã bị dừng.</translation>
    </message>
    <message>
        <source>It wrote a line of more than %1 MB, and was stopped.</source>
        <translation>Nó ghi một dòng dài hơn %1 MB nên đã bị dừng.</translation>
    </message>
    <message>
        <source>It exited with code %1.</source>
        <translation>Nó đã thoát với mã %1.</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>Lệnh gọi đã bị hủy.</translation>
    </message>
    <message>
        <source>It flooded its output, and was stopped.</source>
        <translation>Nó xuất ra quá nhiều nên đã bị dừng.</translation>
    </message>
    <message>
        <source>It did not answer within %1 seconds, and was stopped.</source>
        <translation>Nó không phản hồi trong %1 giây nên đã bị dừng.</translation>
    </message>
    <message>
        <source>its folder %1 cannot be opened</source>
        <translation>không mở được thư mục %1 của nó</translation>
    </message>
    <message>
        <source>it is not installed, or not executable</source>
        <translation>nó chưa được cài hoặc không thực thi được</translation>
    </message>
    <message>
        <source>an argument holds a NUL character</source>
        <translation>một đối số chứa ký tự NUL</translation>
    </message>
    <message>
        <source>The file is not text. Save it as UTF-8.</source>
        <translation>Tệp không phải văn bản. Hãy lưu dạng UTF-8.</translation>
    </message>
    <message>
        <source>The front matter never ends. Put a line with --- after its last key.</source>
        <translation>Phần front matter chưa kết thúc. Hãy thêm dòng --- sau khóa cuối cùng.</translation>
    </message>
    <message>
        <source>The file is empty. Give it a description and instructions.</source>
        <translation>Tệp trống. Hãy thêm mô tả và chỉ dẫn.</translation>
    </message>
    <message>
        <source>Its metadata cannot be read, so its needs are unknown. Write it as YAML or JSON.</source>
        <translation>Không đọc được siêu dữ liệu nên không rõ nó cần gì. Hãy viết dạng YAML hoặc JSON.</translation>
    </message>
    <message>
        <source>The file is a link that leads out of its folder. Put the file itself there, or link the whole folder.</source>
        <translation>Tệp là liên kết dẫn ra ngoài thư mục. Hãy đặt chính tệp đó vào, hoặc liên kết cả thư mục.</translation>
    </message>
    <message>
        <source>It is switched off under skills.entries in the settings.</source>
        <translation>Nó bị tắt ở skills.entries trong cài đặt.</translation>
    </message>
    <message>
        <source>It works only on: %1.</source>
        <translation>Nó chỉ chạy trên: %1.</translation>
    </message>
    <message>
        <source>It needs these programs on PATH: %1.</source>
        <translation>Nó cần các chương trình này trong PATH: %1.</translation>
    </message>
    <message>
        <source>It needs one of these programs on PATH: %1.</source>
        <translation>Nó cần một trong các chương trình này trong PATH: %1.</translation>
    </message>
    <message>
        <source>It needs these environment variables: %1.</source>
        <translation>Nó cần các biến môi trường này: %1.</translation>
    </message>
    <message>
        <source>It needs these settings: %1.</source>
        <translation>Nó cần các cài đặt này: %1.</translation>
    </message>
    <message>
        <source>It is shadowed by %1, which has the same name. Rename one of them.</source>
        <translation>Nó bị %1 che vì trùng tên. Hãy đổi tên một trong hai.</translation>
    </message>
    <message>
        <source>Only the first %L1 folders in %2 were searched. Move the others away.</source>
        <translation>Chỉ tìm trong %L1 thư mục đầu tiên của %2. Hãy dời các thư mục khác đi.</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>Không đọc được thư mục. Hãy kiểm tra quyền truy cập.</translation>
    </message>
    <message>
        <source>A link leads from %1 to %2. If you trust that folder, add it to skills.load.extraDirs.</source>
        <translation>Có liên kết dẫn từ %1 tới %2. Nếu bạn tin thư mục đó, hãy thêm vào skills.load.extraDirs.</translation>
    </message>
    <message>
        <source>It is a link to %1, which does not exist.</source>
        <translation>Đây là liên kết tới %1, vốn không tồn tại.</translation>
    </message>
    <message>
        <source>The skills before it in %1 take all of the %2 that is kept. Move some away.</source>
        <translation>Các kỹ năng đứng trước trong %1 đã chiếm hết %2 được giữ. Hãy dời bớt đi.</translation>
    </message>
    <message>
        <source>The command calculates with the setting %1. Make it a whole number.</source>
        <translation>Lệnh dùng cài đặt %1 để tính toán. Hãy đặt nó là số nguyên.</translation>
    </message>
    <message>
        <source>The command could run the setting %1 as code. Take the spaces and shell characters out of its value.</source>
        <translation>Lệnh có thể chạy cài đặt %1 như mã. Hãy bỏ dấu cách và ký tự shell khỏi giá trị của nó.</translation>
    </message>
    <message>
        <source>The setting %1 holds a NUL character. Remove it.</source>
        <translation>Cài đặt %1 chứa ký tự NUL. Hãy bỏ ký tự đó.</translation>
    </message>
    <message>
        <source>Write a list, in [ ].</source>
        <translation>Hãy viết danh sách, trong [ ].</translation>
    </message>
    <message>
        <source>Write an object, in { }.</source>
        <translation>Hãy viết đối tượng, trong { }.</translation>
    </message>
    <message>
        <source>This is required. Add it.</source>
        <translation>Mục này là bắt buộc. Hãy thêm vào.</translation>
    </message>
    <message>
        <source>Write text, in quotes.</source>
        <translation>Hãy viết văn bản, trong dấu nháy.</translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, dots, dashes and underscores, starting with a letter or a digit.</source>
        <translation>Dùng tối đa 100 chữ cái không dấu, chữ số, dấu chấm, gạch ngang và gạch dưới, bắt đầu bằng chữ cái hoặc chữ số.</translation>
    </message>
    <message>
        <source>Write a number above 0, up to %1.</source>
        <translation>Hãy viết số lớn hơn 0, tối đa %1.</translation>
    </message>
    <message>
        <source>Another command is named %1. Rename one.</source>
        <translation>Đã có lệnh khác tên %1. Hãy đổi tên một lệnh.</translation>
    </message>
    <message>
        <source>Write response, template, process or stdio.</source>
        <translation>Hãy viết response, template, process hoặc stdio.</translation>
    </message>
    <message>
        <source>Keep to %1 commands.</source>
        <translation>Tối đa %1 lệnh.</translation>
    </message>
    <message>
        <source>Write tool, channel or skill.</source>
        <translation>Hãy viết tool, channel hoặc skill.</translation>
    </message>
    <message>
        <source>Name the channel&apos;s program here, or add commands.</source>
        <translation>Hãy nêu chương trình của kênh ở đây, hoặc thêm lệnh.</translation>
    </message>
    <message>
        <source>A skill plugin needs a SKILL.md, a skills folder or commands.</source>
        <translation>Plugin kỹ năng cần SKILL.md, thư mục skills hoặc các lệnh.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Dòng %1: %2</translation>
    </message>
    <message>
        <source>%1 is not valid.</source>
        <translation>%1 không hợp lệ.</translation>
    </message>
    <message>
        <source>This line answers no open request: %1</source>
        <translation>Dòng này không trả lời yêu cầu nào đang mở: %1</translation>
    </message>
    <message>
        <source>There is no approval request &quot;%1&quot;.</source>
        <translation>Không có yêu cầu phê duyệt &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No &quot;%1&quot; rule could allow this request from now on. Allow it once, or deny it.</source>
        <translation>Không quy tắc &quot;%1&quot; nào có thể cho phép yêu cầu này về sau. Hãy cho phép một lần hoặc từ chối.</translation>
    </message>
    <message>
        <source>the sandbox</source>
        <translation>sandbox</translation>
    </message>
    <message>
        <source>A trial command failed: %1</source>
        <translation>Lệnh thử thất bại: %1</translation>
    </message>
    <message>
        <source>Cannot create the sandbox&apos;s folder, %1. Create it, or set sandbox.workspace to a folder that you can write to.</source>
        <translation>Không tạo được thư mục sandbox %1. Hãy tự tạo, hoặc đặt sandbox.workspace thành thư mục bạn ghi được.</translation>
    </message>
    <message>
        <source>outside the sandbox, on this computer</source>
        <translation>ngoài sandbox, trên máy này</translation>
    </message>
    <message>
        <source>This session&apos;s sandbox has no network. sandbox.network in the config gives it one.</source>
        <translation>Sandbox của phiên này không có mạng. Bật sandbox.network trong cấu hình để có mạng.</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>trên máy này</translation>
    </message>
    <message>
        <source>in the sandbox: read-only, no network</source>
        <translation>trong sandbox: chỉ đọc, không có mạng</translation>
    </message>
    <message>
        <source>This command would run %1, where it cannot be previewed.</source>
        <translation>Lệnh này sẽ chạy %1, nơi không thể xem trước.</translation>
    </message>
    <message>
        <source>The sandbox is unavailable. %1</source>
        <translation>Sandbox không khả dụng. %1</translation>
    </message>
    <message>
        <source>The program %1 is not installed.</source>
        <translation>Chương trình %1 chưa được cài.</translation>
    </message>
    <message>
        <source>a sub-agent has at most the rights of %1</source>
        <translation>tác nhân con có tối đa các quyền của %1</translation>
    </message>
    <message>
        <source>The config has no agent named &quot;%1&quot;. Add it, or use one of: %2.</source>
        <translation>Cấu hình không có tác nhân tên &quot;%1&quot;. Hãy thêm, hoặc dùng một trong: %2.</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Chạy: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 allows %n calls in %2 s; the next can run in %3 s</source>
        <translation>
            <numerusform>%1 cho phép %n lệnh gọi trong %2 giây; lệnh tiếp theo chạy được sau %3 giây</numerusform>
        </translation>
    </message>
    <message>
        <source>Commands and file tools run %1.</source>
        <translation>Lệnh và công cụ tệp chạy %1.</translation>
    </message>
    <message>
        <source>Commands are refused until the sandbox works.</source>
        <translation>Lệnh bị từ chối cho đến khi sandbox hoạt động.</translation>
    </message>
    <message>
        <source>The main session runs on this computer.</source>
        <translation>Phiên chính chạy trên máy này.</translation>
    </message>
    <message>
        <source>The others run %1.</source>
        <translation>Các phiên khác chạy %1.</translation>
    </message>
    <message>
        <source>In the others, commands are refused until the sandbox works.</source>
        <translation>Trong các phiên khác, lệnh bị từ chối cho đến khi sandbox hoạt động.</translation>
    </message>
    <message>
        <source>Your own sessions run on this computer.</source>
        <translation>Các phiên của bạn chạy trên máy này.</translation>
    </message>
    <message>
        <source>Those from chat channels run %1.</source>
        <translation>Phiên từ kênh chat chạy %1.</translation>
    </message>
    <message>
        <source>In those from chat channels, commands are refused until the sandbox works.</source>
        <translation>Trong phiên từ kênh chat, lệnh bị từ chối cho đến khi sandbox hoạt động.</translation>
    </message>
    <message>
        <source>Commands run on this computer.</source>
        <translation>Lệnh chạy trên máy này.</translation>
    </message>
    <message>
        <source>%1: with the files and the network that it has</source>
        <translation>%1: với các tệp và mạng ở đó</translation>
    </message>
    <message>
        <source>workspace writable</source>
        <translation>ghi được không gian làm việc</translation>
    </message>
    <message>
        <source>workspace read-only</source>
        <translation>không gian làm việc chỉ đọc</translation>
    </message>
    <message>
        <source>its own folder only</source>
        <translation>chỉ thư mục riêng</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>with network</source>
        <translation>có mạng</translation>
    </message>
    <message>
        <source>no network</source>
        <translation>không có mạng</translation>
    </message>
    <message>
        <source>The folder there is %1, which only commands reach.</source>
        <translation>Thư mục ở đó là %1, chỉ lệnh mới truy cập được.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s folder is %1.</source>
        <translation>Thư mục của sandbox là %1.</translation>
    </message>
    <message>
        <source>The agent may ask you to run a command outside the sandbox.</source>
        <translation>Tác nhân có thể xin bạn chạy lệnh bên ngoài sandbox.</translation>
    </message>
    <message>
        <source>the session&apos;s permission mode is &quot;%1&quot;</source>
        <translation>chế độ quyền của phiên là &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A request is a JSON object, at most 1,024 levels deep, with the type &quot;req&quot;, a string id, a method, and an object of params.</source>
        <translation>Yêu cầu là đối tượng JSON sâu tối đa 1.024 cấp, có type &quot;req&quot;, id dạng chuỗi, method và đối tượng params.</translation>
    </message>
    <message>
        <source>%L1 calls of this client are still open. Wait for one to end.</source>
        <translation>Máy khách này còn %L1 lệnh gọi đang mở. Hãy chờ một lệnh kết thúc.</translation>
    </message>
    <message>
        <source>The first request must be connect.</source>
        <translation>Yêu cầu đầu tiên phải là connect.</translation>
    </message>
    <message>
        <source>The device&apos;s id must be the SHA-256 of its 32-byte public key.</source>
        <translation>ID thiết bị phải là SHA-256 của khóa công khai 32 byte của nó.</translation>
    </message>
    <message>
        <source>The device must sign the nonce of this connection&apos;s challenge.</source>
        <translation>Thiết bị phải ký nonce trong thử thách của kết nối này.</translation>
    </message>
    <message>
        <source>The device&apos;s signature is more than two minutes off. Check its clock.</source>
        <translation>Chữ ký của thiết bị lệch hơn hai phút. Hãy kiểm tra đồng hồ của nó.</translation>
    </message>
    <message>
        <source>The device&apos;s signature does not match what it sent.</source>
        <translation>Chữ ký của thiết bị không khớp với nội dung đã gửi.</translation>
    </message>
    <message>
        <source>This gateway speaks protocol %1.</source>
        <translation>Gateway này dùng giao thức %1.</translation>
    </message>
    <message>
        <source>The role is &quot;operator&quot; or &quot;node&quot;.</source>
        <translation>Vai trò phải là &quot;operator&quot; hoặc &quot;node&quot;.</translation>
    </message>
    <message>
        <source>A node, and a client on another computer, must sign in as a device.</source>
        <translation>Node và máy khách trên máy khác phải đăng nhập với tư cách thiết bị.</translation>
    </message>
    <message>
        <source>Too many wrong tokens came from this address. Try again in a minute.</source>
        <translation>Quá nhiều token sai từ địa chỉ này. Hãy thử lại sau một phút.</translation>
    </message>
    <message>
        <source>The token is wrong. Use gateway.auth.token of the config or, if it has none, the file gateway.token in the state folder.</source>
        <translation>Token sai. Hãy dùng gateway.auth.token trong cấu hình, hoặc nếu không có thì dùng tệp gateway.token trong thư mục trạng thái.</translation>
    </message>
    <message>
        <source>This device waits to be paired. On the gateway&apos;s computer, run: wheelhouse devices approve %1</source>
        <translation>Thiết bị này đang chờ ghép nối. Trên máy chạy gateway, hãy chạy: wheelhouse devices approve %1</translation>
    </message>
    <message>
        <source>Cannot make a socket in %1: %2. Free some space there, or set WHEELHOUSE_STATE_DIR to a folder on a local disk.</source>
        <translation>Không tạo được socket trong %1: %2. Hãy giải phóng dung lượng ở đó, hoặc đặt WHEELHOUSE_STATE_DIR thành thư mục trên đĩa cục bộ.</translation>
    </message>
    <message>
        <source>There is no dry run. The method policy.check tells what would be decided.</source>
        <translation>Không có chế độ chạy thử. Phương thức policy.check cho biết quyết định sẽ ra sao.</translation>
    </message>
    <message>
        <source>Use %1 here.</source>
        <translation>Hãy dùng %1 ở đây.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Không có gì ở địa chỉ này.</translation>
    </message>
    <message>
        <source>The gateway needs a certificate in %1 and its key in %2, both as PEM and without a passphrase.</source>
        <translation>Gateway cần chứng chỉ trong %1 và khóa trong %2, đều dạng PEM và không có mật khẩu.</translation>
    </message>
    <message>
        <source>The gateway cannot make a certificate. Install openssl, or set gateway.tls.certPath and gateway.tls.keyPath.</source>
        <translation>Gateway không tạo được chứng chỉ. Hãy cài openssl, hoặc đặt gateway.tls.certPath và gateway.tls.keyPath.</translation>
    </message>
    <message>
        <source>Set gateway.customBindHost to an IP address of this computer.</source>
        <translation>Hãy đặt gateway.customBindHost thành một địa chỉ IP của máy này.</translation>
    </message>
    <message>
        <source>This computer has no tailnet address. Start Tailscale, or change gateway.bind.</source>
        <translation>Máy này không có địa chỉ tailnet. Hãy chạy Tailscale hoặc đổi gateway.bind.</translation>
    </message>
    <message>
        <source>Cannot use the state folder %1: %2. Make it writable, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>Không dùng được thư mục trạng thái %1: %2. Hãy cấp quyền ghi, hoặc đặt WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>The gateway cannot use port %1: %2. Stop the program that has it, or set gateway.port to another.</source>
        <translation>Gateway không dùng được cổng %1: %2. Hãy dừng chương trình đang chiếm cổng, hoặc đổi gateway.port.</translation>
    </message>
    <message>
        <source>Too many clients are connected. Close one, and try again.</source>
        <translation>Quá nhiều máy khách đang kết nối. Hãy đóng bớt rồi thử lại.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Tìm kiếm đã bị dừng.</translation>
    </message>
    <message>
        <source>A search has at most %1 characters. Use fewer words.</source>
        <translation>Nội dung tìm kiếm tối đa %1 ký tự. Hãy dùng ít từ hơn.</translation>
    </message>
    <message>
        <source>The headers are longer than %L1 bytes.</source>
        <translation>Các header dài hơn %L1 byte.</translation>
    </message>
    <message>
        <source>This is not a valid HTTP request.</source>
        <translation>Đây không phải yêu cầu HTTP hợp lệ.</translation>
    </message>
    <message>
        <source>The body is longer than %L1 bytes.</source>
        <translation>Phần thân dài hơn %L1 byte.</translation>
    </message>
    <message>
        <source>This server does not go by that name. Use its IP address.</source>
        <translation>Máy chủ này không dùng tên đó. Hãy dùng địa chỉ IP.</translation>
    </message>
    <message>
        <source>Pages of other sites may not use this server.</source>
        <translation>Trang của website khác không được dùng máy chủ này.</translation>
    </message>
    <message>
        <source>The download was stopped. Start it again to go on from there.</source>
        <translation>Việc tải đã bị dừng. Bắt đầu lại để tải tiếp.</translation>
    </message>
    <message>
        <source>%1 has no such file, or gives it only to those who sign in. Check the name, or download it yourself and add the file.</source>
        <translation>%1 không có tệp đó, hoặc chỉ cấp cho người đã đăng nhập. Hãy kiểm tra tên, hoặc tự tải rồi thêm tệp.</translation>
    </message>
    <message>
        <source>The download from %1 broke off (%2). Start it again to go on from there.</source>
        <translation>Việc tải từ %1 bị gián đoạn (%2). Bắt đầu lại để tải tiếp.</translation>
    </message>
    <message>
        <source>%1 names no checksum for this file, so it was not downloaded. Check the name and localModels.hub.</source>
        <translation>%1 không có checksum cho tệp này nên tệp không được tải. Hãy kiểm tra tên và localModels.hub.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>Không ghi được %1: %2</translation>
    </message>
    <message>
        <source>The download did not have its checksum, so it was deleted. Download it again.</source>
        <translation>Tệp tải về không khớp checksum nên đã bị xóa. Hãy tải lại.</translation>
    </message>
    <message>
        <source>The model needs %1 more in %2. Make room there.</source>
        <translation>Mô hình cần thêm %1 trong %2. Hãy giải phóng dung lượng ở đó.</translation>
    </message>
    <message>
        <source>There is no file to read at %1. Check the path.</source>
        <translation>Không có tệp để đọc tại %1. Hãy kiểm tra đường dẫn.</translation>
    </message>
    <message>
        <source>%1 is not a model in the GGUF format. Choose a .gguf file.</source>
        <translation>%1 không phải mô hình định dạng GGUF. Hãy chọn tệp .gguf.</translation>
    </message>
    <message>
        <source>The request was stopped before the model had loaded.</source>
        <translation>Yêu cầu bị dừng trước khi mô hình nạp xong.</translation>
    </message>
    <message>
        <source>There is no program at %1. Correct localModels.server.</source>
        <translation>Không có chương trình tại %1. Hãy sửa localModels.server.</translation>
    </message>
    <message>
        <source>Local models need llama-server, a part of llama.cpp. Install your distribution’s llama.cpp package, or run “brew install llama.cpp” or “conda install -c conda-forge llama.cpp”. If it is not on the PATH, set localModels.server.</source>
        <translation>Mô hình cục bộ cần llama-server, một phần của llama.cpp. Hãy cài gói llama.cpp của bản phân phối, hoặc chạy “brew install llama.cpp” hay “conda install -c conda-forge llama.cpp”. Nếu nó không có trong PATH, hãy đặt localModels.server.</translation>
    </message>
    <message>
        <source>There is no local model named %1. Download or add it in the model set-up.</source>
        <translation>Không có mô hình cục bộ tên %1. Hãy tải hoặc thêm trong phần thiết lập mô hình.</translation>
    </message>
    <message>
        <source>The local model is still loading after %1 s. Try again, or choose a smaller one.</source>
        <translation>Mô hình cục bộ vẫn đang nạp sau %1 giây. Hãy thử lại hoặc chọn mô hình nhỏ hơn.</translation>
    </message>
    <message>
        <source>llama-server ended before it had loaded %1. The model may be damaged, too large for this computer, or newer than llama.cpp. It last said: “%2”</source>
        <translation>llama-server kết thúc trước khi nạp xong %1. Mô hình có thể bị hỏng, quá lớn với máy này, hoặc mới hơn llama.cpp. Thông báo cuối: “%2”</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 thất bại: %2</translation>
    </message>
    <message>
        <source>The device, or the program for it, is missing.</source>
        <translation>Thiếu thiết bị hoặc chương trình cho thiết bị đó.</translation>
    </message>
    <message>
        <source>xdg-open did not start.</source>
        <translation>xdg-open không khởi chạy được.</translation>
    </message>
    <message>
        <source>only reads, inside the workspace</source>
        <translation>chỉ đọc, trong không gian làm việc</translation>
    </message>
    <message>
        <source>harmless apart from its redirection</source>
        <translation>vô hại, trừ phần chuyển hướng</translation>
    </message>
    <message>
        <source>only reads</source>
        <translation>chỉ đọc</translation>
    </message>
    <message>
        <source>could turn out to match rule &quot;%1&quot;</source>
        <translation>có thể sẽ khớp quy tắc &quot;%1&quot;</translation>
    </message>
    <message>
        <source>denied by rule &quot;%1&quot;</source>
        <translation>bị quy tắc &quot;%1&quot; từ chối</translation>
    </message>
    <message>
        <source>rule &quot;%1&quot; says to ask</source>
        <translation>quy tắc &quot;%1&quot; yêu cầu hỏi</translation>
    </message>
    <message>
        <source>the program is known only at run time</source>
        <translation>chỉ biết chương trình khi chạy</translation>
    </message>
    <message>
        <source>can change what later commands mean</source>
        <translation>có thể đổi ý nghĩa của các lệnh sau</translation>
    </message>
    <message>
        <source>has words that are known only at run time</source>
        <translation>có từ chỉ biết được khi chạy</translation>
    </message>
    <message>
        <source>allowed by rule &quot;%1&quot;</source>
        <translation>được quy tắc &quot;%1&quot; cho phép</translation>
    </message>
    <message>
        <source>you always allow &quot;%1&quot;</source>
        <translation>bạn luôn cho phép &quot;%1&quot;</translation>
    </message>
    <message>
        <source>runs code from its input</source>
        <translation>chạy mã từ đầu vào</translation>
    </message>
    <message>
        <source>what it runs has changed since you allowed it</source>
        <translation>thứ nó chạy đã thay đổi từ khi bạn cho phép</translation>
    </message>
    <message>
        <source>reads %1, outside the workspace</source>
        <translation>đọc %1, ngoài không gian làm việc</translation>
    </message>
    <message>
        <source>the file &quot;%1&quot; would be read as an option</source>
        <translation>tệp &quot;%1&quot; sẽ bị hiểu là tùy chọn</translation>
    </message>
    <message>
        <source>names more files than can be checked</source>
        <translation>nêu quá nhiều tệp, không kiểm tra hết được</translation>
    </message>
    <message>
        <source>no rule</source>
        <translation>không có quy tắc</translation>
    </message>
    <message>
        <source>sets a variable</source>
        <translation>đặt một biến</translation>
    </message>
    <message>
        <source>%1 has the rule &quot;%2&quot;, which is not one command of fixed words. Write a rule for each command, without variables or redirections.</source>
        <translation>%1 có quy tắc &quot;%2&quot;, vốn không phải một lệnh gồm các từ cố định. Hãy viết mỗi lệnh một quy tắc, không có biến hay chuyển hướng.</translation>
    </message>
    <message>
        <source>%1 has the rule &quot;%2&quot;, which matches no command. Did you mean &quot;%3 *&quot;?</source>
        <translation>%1 có quy tắc &quot;%2&quot;, vốn không khớp lệnh nào. Có phải ý bạn là &quot;%3 *&quot;?</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>trong %1</translation>
    </message>
    <message>
        <source>runs nothing</source>
        <translation>không chạy gì</translation>
    </message>
    <message>
        <source>uses bash syntax, which sh may read differently</source>
        <translation>dùng cú pháp bash mà sh có thể hiểu khác</translation>
    </message>
    <message>
        <source>defines a function, which can replace any command</source>
        <translation>định nghĩa một hàm, có thể thay thế bất kỳ lệnh nào</translation>
    </message>
    <message>
        <source>the line changes folder too often to follow</source>
        <translation>dòng lệnh đổi thư mục quá nhiều, không theo dõi được</translation>
    </message>
    <message>
        <source>depends on values that are known only at run time</source>
        <translation>phụ thuộc vào giá trị chỉ biết khi chạy</translation>
    </message>
    <message>
        <source>runs a command that no rule allows</source>
        <translation>chạy lệnh không được quy tắc nào cho phép</translation>
    </message>
    <message>
        <source>runs commands that cannot be seen beforehand</source>
        <translation>chạy các lệnh không thể biết trước</translation>
    </message>
    <message>
        <source>the folder is known only at run time</source>
        <translation>chỉ biết thư mục khi chạy</translation>
    </message>
    <message>
        <source>the file is known only at run time</source>
        <translation>chỉ biết tệp khi chạy</translation>
    </message>
    <message>
        <source>writes a file</source>
        <translation>ghi một tệp</translation>
    </message>
    <message>
        <source>opens a connection</source>
        <translation>mở một kết nối</translation>
    </message>
    <message>
        <source>uses the network</source>
        <translation>dùng mạng</translation>
    </message>
    <message>
        <source>holds invisible characters</source>
        <translation>chứa ký tự ẩn</translation>
    </message>
    <message>
        <source>longer than the limit of %L1 characters; put it in a script file</source>
        <translation>dài hơn giới hạn %L1 ký tự; hãy đưa vào tệp tập lệnh</translation>
    </message>
    <message>
        <source>inside the workspace</source>
        <translation>trong không gian làm việc</translation>
    </message>
    <message>
        <source>the agent&apos;s own saved output</source>
        <translation>đầu ra đã lưu của chính tác nhân</translation>
    </message>
    <message>
        <source>redirects output to a file</source>
        <translation>chuyển hướng đầu ra vào tệp</translation>
    </message>
    <message>
        <source>reaches Wheelhouse&apos;s own settings or data</source>
        <translation>chạm tới cài đặt hoặc dữ liệu của Wheelhouse</translation>
    </message>
    <message>
        <source>can expose keys or change permissions</source>
        <translation>có thể làm lộ khóa hoặc đổi quyền</translation>
    </message>
    <message>
        <source>code or instructions get picked up from here</source>
        <translation>mã hoặc chỉ dẫn được nạp từ đây</translation>
    </message>
    <message>
        <source>can change what runs later</source>
        <translation>có thể thay đổi thứ sẽ chạy sau này</translation>
    </message>
    <message>
        <source>you always allow %1</source>
        <translation>bạn luôn cho phép %1</translation>
    </message>
    <message>
        <source>outside the workspace</source>
        <translation>ngoài không gian làm việc</translation>
    </message>
    <message>
        <source>elevated mode is off</source>
        <translation>chế độ nâng quyền đang tắt</translation>
    </message>
    <message>
        <source>the call itself sets security to &quot;deny&quot;</source>
        <translation>chính lệnh gọi đặt security là &quot;deny&quot;</translation>
    </message>
    <message>
        <source>running outside the sandbox always asks</source>
        <translation>chạy ngoài sandbox luôn phải hỏi</translation>
    </message>
    <message>
        <source>can reach all that you can</source>
        <translation>truy cập được mọi thứ bạn truy cập được</translation>
    </message>
    <message>
        <source>exec security is set to &quot;deny&quot;</source>
        <translation>bảo mật exec được đặt là &quot;deny&quot;</translation>
    </message>
    <message>
        <source>typing into a running program always asks</source>
        <translation>gõ vào chương trình đang chạy luôn phải hỏi</translation>
    </message>
    <message>
        <source>the program may run what it is given</source>
        <translation>chương trình có thể chạy những gì nó nhận</translation>
    </message>
    <message>
        <source>goes to the plugin %1</source>
        <translation>chuyển tới plugin %1</translation>
    </message>
    <message>
        <source>a plugin runs outside the sandbox, which always asks</source>
        <translation>plugin chạy ngoài sandbox nên luôn phải hỏi</translation>
    </message>
    <message>
        <source>this always asks</source>
        <translation>việc này luôn phải hỏi</translation>
    </message>
    <message>
        <source>allowed by default</source>
        <translation>mặc định được phép</translation>
    </message>
    <message>
        <source>you allowed %1</source>
        <translation>bạn đã cho phép %1</translation>
    </message>
    <message>
        <source>not yet allowed for %1</source>
        <translation>chưa được phép cho %1</translation>
    </message>
    <message>
        <source>%1, and exec is set never to ask</source>
        <translation>%1, và exec được đặt là không bao giờ hỏi</translation>
    </message>
    <message>
        <source>exec is set to ask every time</source>
        <translation>exec được đặt là hỏi mọi lần</translation>
    </message>
    <message>
        <source>exec security is set to &quot;full&quot;</source>
        <translation>bảo mật exec được đặt là &quot;full&quot;</translation>
    </message>
    <message>
        <source>%1 Until that is fixed, nothing runs unasked.</source>
        <translation>%1 Cho đến khi khắc phục, mọi việc đều phải hỏi.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes it write a file</source>
        <translation>&quot;%1&quot; khiến nó ghi tệp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes it delete files</source>
        <translation>&quot;%1&quot; khiến nó xóa tệp</translation>
    </message>
    <message>
        <source>deletes files</source>
        <translation>xóa tệp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can make it run another program</source>
        <translation>&quot;%1&quot; có thể khiến nó chạy chương trình khác</translation>
    </message>
    <message>
        <source>runs another program</source>
        <translation>chạy chương trình khác</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes where it takes its instructions from</source>
        <translation>&quot;%1&quot; đổi nơi nó lấy chỉ dẫn</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes a variable or setting</source>
        <translation>&quot;%1&quot; đổi một biến hoặc cài đặt</translation>
    </message>
    <message>
        <source>can overwrite files</source>
        <translation>có thể ghi đè tệp</translation>
    </message>
    <message>
        <source>creates files</source>
        <translation>tạo tệp</translation>
    </message>
    <message>
        <source>changes who may use files</source>
        <translation>đổi người được dùng tệp</translation>
    </message>
    <message>
        <source>can discard uncommitted work</source>
        <translation>có thể làm mất phần việc chưa commit</translation>
    </message>
    <message>
        <source>changes the repository&apos;s history</source>
        <translation>thay đổi lịch sử kho mã</translation>
    </message>
    <message>
        <source>publishes to a server</source>
        <translation>đăng lên máy chủ</translation>
    </message>
    <message>
        <source>runs with another user&apos;s rights</source>
        <translation>chạy với quyền của người dùng khác</translation>
    </message>
    <message>
        <source>stops programs</source>
        <translation>dừng chương trình</translation>
    </message>
    <message>
        <source>downloads code and may run it</source>
        <translation>tải mã về và có thể chạy nó</translation>
    </message>
    <message>
        <source>runs a script from package.json</source>
        <translation>chạy tập lệnh từ package.json</translation>
    </message>
    <message>
        <source>runs the project&apos;s own code</source>
        <translation>chạy mã của chính dự án</translation>
    </message>
    <message>
        <source>controls containers, which can reach the whole machine</source>
        <translation>điều khiển container, vốn có thể truy cập toàn bộ máy</translation>
    </message>
    <message>
        <source>changes the system</source>
        <translation>thay đổi hệ thống</translation>
    </message>
    <message>
        <source>can show keys from the environment</source>
        <translation>có thể làm lộ khóa trong môi trường</translation>
    </message>
    <message>
        <source>controls Wheelhouse itself</source>
        <translation>điều khiển chính Wheelhouse</translation>
    </message>
    <message>
        <source>runs code that can do anything you can</source>
        <translation>chạy mã có thể làm mọi điều bạn làm được</translation>
    </message>
    <message>
        <source>runs a program from this folder</source>
        <translation>chạy chương trình từ thư mục này</translation>
    </message>
    <message>
        <source>has more &quot;%1&quot; than the limit of %L2; put it in a script file</source>
        <translation>có số &quot;%1&quot; vượt giới hạn %L2; hãy đưa vào tệp tập lệnh</translation>
    </message>
    <message>
        <source>too tangled to check; put it in a script file</source>
        <translation>quá rối để kiểm tra; hãy đưa vào tệp tập lệnh</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 levels; put it in a script file</source>
        <translation>lồng sâu hơn giới hạn %1 cấp; hãy đưa vào tệp tập lệnh</translation>
    </message>
    <message>
        <source>denied by %1</source>
        <translation>bị %1 từ chối</translation>
    </message>
    <message>
        <source>allowed by %1</source>
        <translation>được %1 cho phép</translation>
    </message>
    <message>
        <source>%1 says to ask</source>
        <translation>%1 yêu cầu hỏi</translation>
    </message>
    <message>
        <source>not among the tools that %1 allows</source>
        <translation>không thuộc các công cụ mà %1 cho phép</translation>
    </message>
    <message>
        <source>off until browser.enabled is true</source>
        <translation>tắt cho đến khi browser.enabled là true</translation>
    </message>
    <message>
        <source>off until permissions.tools names it</source>
        <translation>tắt cho đến khi được nêu trong permissions.tools</translation>
    </message>
    <message>
        <source>optional, so off until permissions.tools names it</source>
        <translation>là tùy chọn nên tắt cho đến khi được nêu trong permissions.tools</translation>
    </message>
    <message>
        <source>no rule in permissions.tools</source>
        <translation>không có quy tắc trong permissions.tools</translation>
    </message>
    <message>
        <source>not in the profile &quot;%1&quot;</source>
        <translation>không có trong bộ công cụ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not a tool.</source>
        <translation>%1 nêu &quot;%2&quot;, vốn không phải công cụ.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1. Is the disk full?</source>
        <translation>Không tạo được thư mục trong %1. Đĩa có bị đầy không?</translation>
    </message>
    <message>
        <source>It was stopped after %1 seconds, so the real run may do more.</source>
        <translation>Lệnh bị dừng sau %1 giây, nên lần chạy thật có thể làm nhiều hơn.</translation>
    </message>
    <message>
        <source>It tried to use the network, which a preview does not have.</source>
        <translation>Lệnh đã thử dùng mạng, mà bản xem trước không có mạng.</translation>
    </message>
    <message>
        <source>It failed with exit code %1, perhaps for want of something outside the workspace.</source>
        <translation>Lệnh thất bại với mã thoát %1, có thể do thiếu thứ gì đó ngoài không gian làm việc.</translation>
    </message>
    <message>
        <source>This bubblewrap cannot make overlays. Update the package bubblewrap to version 0.11 or later.</source>
        <translation>Bản bubblewrap này không tạo được overlay. Hãy cập nhật gói bubblewrap lên phiên bản 0.11 trở lên.</translation>
    </message>
    <message>
        <source>Bubblewrap could not lay an overlay over the workspace (%1).</source>
        <translation>Bubblewrap không phủ được overlay lên không gian làm việc (%1).</translation>
    </message>
    <message>
        <source>It runs in %1, which is not a folder of the workspace.</source>
        <translation>Lệnh chạy trong %1, không phải thư mục của không gian làm việc.</translation>
    </message>
    <message>
        <source>Wheelhouse does not speak the API “%1”. Set models.providers.%2.api to openai-completions, openai-responses, anthropic-messages or google-generative-ai.</source>
        <translation>Wheelhouse không hỗ trợ API “%1”. Hãy đặt models.providers.%2.api thành openai-completions, openai-responses, anthropic-messages hoặc google-generative-ai.</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter one in the model set-up, or set %2.</source>
        <translation>%1 cần khóa API. Hãy nhập trong phần thiết lập mô hình, hoặc đặt %2.</translation>
    </message>
    <message>
        <source>The API key for %1 holds a line break or another character that no key has. Copy and enter it again.</source>
        <translation>Khóa API của %1 chứa dấu xuống dòng hoặc ký tự không thể có trong khóa. Hãy chép và nhập lại.</translation>
    </message>
    <message>
        <source>The header “%1” holds a character that HTTP does not allow. Correct it in models.providers.%2.headers.</source>
        <translation>Header “%1” chứa ký tự HTTP không cho phép. Hãy sửa trong models.providers.%2.headers.</translation>
    </message>
    <message>
        <source>The provider “%1” has no address. Enter one in the model set-up, or set models.providers.%1.baseUrl.</source>
        <translation>Nhà cung cấp “%1” chưa có địa chỉ. Hãy nhập trong phần thiết lập mô hình, hoặc đặt models.providers.%1.baseUrl.</translation>
    </message>
    <message>
        <source>The address of %1 is not a web address. Enter one such as http://127.0.0.1:8080/v1.</source>
        <translation>Địa chỉ của %1 không phải địa chỉ web. Hãy nhập dạng như http://127.0.0.1:8080/v1.</translation>
    </message>
    <message>
        <source>%1 redirects to another address, and your key and messages go only to the one that you set. If you trust the new address, enter it in the model set-up.</source>
        <translation>%1 chuyển hướng tới địa chỉ khác, mà khóa và tin nhắn của bạn chỉ được gửi tới địa chỉ bạn đã đặt. Nếu tin địa chỉ mới, hãy nhập nó trong phần thiết lập mô hình.</translation>
    </message>
    <message>
        <source>The content filter of %1 stopped the reply. Reword the request, or choose another model.</source>
        <translation>Bộ lọc nội dung của %1 đã chặn câu trả lời. Hãy diễn đạt lại yêu cầu hoặc chọn mô hình khác.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost before the reply was complete. Try again.</source>
        <translation>Mất kết nối tới %1 trước khi trả lời xong. Hãy thử lại.</translation>
    </message>
    <message>
        <source>%1 sent far more than one reply can hold, so it was cut off. Try again, or choose another model.</source>
        <translation>%1 gửi nhiều hơn hẳn sức chứa của một câu trả lời nên đã bị cắt. Hãy thử lại hoặc chọn mô hình khác.</translation>
    </message>
    <message>
        <source>%1 sent something other than a model server&apos;s answer. Check that this is the address of the API, and that no sign-in page or proxy stands in between.</source>
        <translation>%1 gửi nội dung không phải phản hồi của máy chủ mô hình. Hãy kiểm tra đây đúng là địa chỉ API và không có trang đăng nhập hay proxy chen giữa.</translation>
    </message>
    <message>
        <source>The request to %1 was stopped.</source>
        <translation>Yêu cầu tới %1 đã bị dừng.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 s. Check that it is working and try again. For a slow model, raise models.providers.%3.timeoutSeconds.</source>
        <translation>%1 không gửi gì trong %2 giây. Hãy kiểm tra nó có hoạt động không rồi thử lại. Với mô hình chậm, hãy tăng models.providers.%3.timeoutSeconds.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Start the server for %2, or correct its address.</source>
        <translation>Không có phản hồi tại %1. Hãy khởi chạy máy chủ cho %2, hoặc sửa địa chỉ.</translation>
    </message>
    <message>
        <source>The host %1 was not found. Check your connection and the address of %2.</source>
        <translation>Không tìm thấy máy chủ %1. Hãy kiểm tra kết nối và địa chỉ của %2.</translation>
    </message>
    <message>
        <source>The proxy did not pass on the request to %1 (%2). Check https_proxy and your system&apos;s proxy settings.</source>
        <translation>Proxy không chuyển tiếp yêu cầu tới %1 (%2). Hãy kiểm tra https_proxy và cài đặt proxy của hệ thống.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made (%2). Check its certificate, or use http:// if the server has none.</source>
        <translation>Không tạo được kết nối an toàn tới %1 (%2). Hãy kiểm tra chứng chỉ, hoặc dùng http:// nếu máy chủ không có chứng chỉ.</translation>
    </message>
    <message>
        <source>%1 gave no answer (%2). Check your connection and the address, then try again.</source>
        <translation>%1 không phản hồi (%2). Hãy kiểm tra kết nối và địa chỉ rồi thử lại.</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter one in the model set-up.</source>
        <translation>%1 cần khóa API. Hãy nhập trong phần thiết lập mô hình.</translation>
    </message>
    <message>
        <source>%1 refused the API key. Enter a valid one in the model set-up.</source>
        <translation>%1 từ chối khóa API. Hãy nhập khóa hợp lệ trong phần thiết lập mô hình.</translation>
    </message>
    <message>
        <source>Your account with %1 has run out of credit. Add some, or choose another provider.</source>
        <translation>Tài khoản %1 của bạn đã hết tín dụng. Hãy nạp thêm hoặc chọn nhà cung cấp khác.</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Try again in %2 s.</source>
        <translation>%1 đang giới hạn yêu cầu của bạn. Hãy thử lại sau %2 giây.</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Wait a moment and try again.</source>
        <translation>%1 đang giới hạn yêu cầu của bạn. Hãy chờ một lát rồi thử lại.</translation>
    </message>
    <message>
        <source>The conversation is too long for %1. Start a new session, or use a model with a larger context.</source>
        <translation>Cuộc trò chuyện quá dài với %1. Hãy bắt đầu phiên mới, hoặc dùng mô hình có ngữ cảnh lớn hơn.</translation>
    </message>
    <message>
        <source>%1 cannot call tools on %2. Choose a model that can, or turn on tool calling in the server.</source>
        <translation>%1 không gọi được công cụ trên %2. Hãy chọn mô hình hỗ trợ, hoặc bật gọi công cụ trên máy chủ.</translation>
    </message>
    <message>
        <source>%1 has no model named %2. Choose another in the model set-up.</source>
        <translation>%1 không có mô hình tên %2. Hãy chọn mô hình khác trong phần thiết lập mô hình.</translation>
    </message>
    <message>
        <source>%1 denied access. Check that your API key may use this model.</source>
        <translation>%1 từ chối truy cập. Hãy kiểm tra khóa API của bạn có được dùng mô hình này không.</translation>
    </message>
    <message>
        <source>%1 answered “not found”. Check the model&apos;s name and the address, which usually ends in /v1.</source>
        <translation>%1 trả lời “không tìm thấy”. Hãy kiểm tra tên mô hình và địa chỉ, thường kết thúc bằng /v1.</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2). Try another model or a new session.</source>
        <translation>%1 từ chối yêu cầu (HTTP %2). Hãy thử mô hình khác hoặc phiên mới.</translation>
    </message>
    <message>
        <source>%1 is failing or overloaded (HTTP %2). Try again in a moment.</source>
        <translation>%1 đang lỗi hoặc quá tải (HTTP %2). Hãy thử lại sau giây lát.</translation>
    </message>
    <message>
        <source>%1 failed during the reply. Try again in a moment.</source>
        <translation>%1 gặp lỗi khi đang trả lời. Hãy thử lại sau giây lát.</translation>
    </message>
    <message>
        <source>%1 The server said: “%2”</source>
        <translation>%1 Máy chủ báo: “%2”</translation>
    </message>
    <message>
        <source>No model has been chosen. Choose one in the model set-up.</source>
        <translation>Chưa chọn mô hình. Hãy chọn trong phần thiết lập mô hình.</translation>
    </message>
    <message>
        <source>“%1” does not name a provider and a model. Write it as provider/model, or choose one in the model set-up.</source>
        <translation>“%1” không nêu nhà cung cấp và mô hình. Hãy viết dạng provider/model, hoặc chọn trong phần thiết lập mô hình.</translation>
    </message>
    <message>
        <source>Watch an agent edit a file</source>
        <translation>Xem tác nhân sửa một tệp</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Những bước đầu tiên</translation>
    </message>
    <message>
        <source>Open Wheelhouse</source>
        <translation>Mở Wheelhouse</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>Thiết lập mô hình</translation>
    </message>
    <message>
        <source>## Welcome to Wheelhouse

**This tour is a fixed script, not an AI model**, and it uses no network. The tools that it calls are the real ones, at work in a scratch folder.

Inside its own folder an agent works without asking. First I will write a file.</source>
        <translation>## Chào mừng bạn đến với Wheelhouse

**Phần tham quan này là kịch bản cố định, không phải mô hình AI**, và không dùng mạng. Các công cụ nó gọi là thật, hoạt động trong một thư mục tạm.

Trong thư mục riêng, tác nhân làm việc mà không cần hỏi. Đầu tiên, tôi sẽ ghi một tệp.</translation>
    </message>
    <message>
        <source>Each call gets a card here and a line in **Logs**. Now a look at the folder.</source>
        <translation>Mỗi lệnh gọi có một thẻ ở đây và một dòng trong **Nhật ký**. Giờ hãy xem thư mục.</translation>
    </message>
    <message>
        <source>An edit shows as a diff, so you see exactly what changed.</source>
        <translation>Mỗi chỉnh sửa hiện dưới dạng so sánh khác biệt, để bạn thấy chính xác điều gì đã đổi.</translation>
    </message>
    <message>
        <source>A command that could do harm waits for you. This one only counts lines and names your system, but I will ask anyway so that you can try it. **Allow it or deny it**: the tour goes on either way.</source>
        <translation>Lệnh có thể gây hại sẽ chờ bạn. Lệnh này chỉ đếm dòng và cho biết tên hệ thống, nhưng tôi vẫn hỏi để bạn thử. **Hãy cho phép hoặc từ chối**: chọn cách nào thì phần tham quan vẫn tiếp tục.</translation>
    </message>
    <message>
        <source>The command **did not go through**, and its card says why. When you deny a command it never starts, and the agent is told so.</source>
        <translation>Lệnh **không được thực hiện**, và thẻ của nó cho biết lý do. Khi bạn từ chối, lệnh không bao giờ chạy và tác nhân được báo như vậy.</translation>
    </message>
    <message>
        <source>You **allowed** it, so exactly that line ran. Its output is on the card.</source>
        <translation>Bạn đã **cho phép**, nên đúng dòng lệnh đó đã chạy. Đầu ra nằm trên thẻ.</translation>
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
        <translation>### Tác nhân được làm gì

| Hành động | Mặc định |
|---|---|
| Đọc và sửa tệp trong thư mục của nó | Chạy |
| Lệnh chỉ đọc ở đó, như `ls` | Chạy |
| Mọi lệnh khác | Hỏi bạn |
| Tệp ngoài thư mục của nó | Hỏi bạn |

Các tác nhân này cũng trả lời trong terminal:</translation>
    </message>
    <message>
        <source>What is in this folder?</source>
        <translation>Thư mục này có gì?</translation>
    </message>
    <message>
        <source>That is the end of the script. To talk to a real agent, **set up a model**.</source>
        <translation>Kịch bản đến đây là hết. Để trò chuyện với tác nhân thật, hãy **thiết lập mô hình**.</translation>
    </message>
    <message>
        <source>This tour is a fixed script, so I cannot read or answer your message. **Set up a model** and start a new session to talk to a real agent.</source>
        <translation>Phần tham quan này là kịch bản cố định nên tôi không thể đọc hay trả lời tin nhắn của bạn. Hãy **thiết lập mô hình** và bắt đầu phiên mới để trò chuyện với tác nhân thật.</translation>
    </message>
    <message>
        <source>That call did not go through, and its card says why. The script needs it, so the tour ends here. To talk to a real agent, **set up a model**.</source>
        <translation>Lệnh gọi đó không được thực hiện, và thẻ của nó cho biết lý do. Kịch bản cần bước này nên phần tham quan dừng ở đây. Để trò chuyện với tác nhân thật, hãy **thiết lập mô hình**.</translation>
    </message>
    <message>
        <source>Set sandbox.%1, or remove sandbox.backend to use bubblewrap.</source>
        <translation>Hãy đặt sandbox.%1, hoặc gỡ sandbox.backend để dùng bubblewrap.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for sandbox.%2.</source>
        <translation>&quot;%1&quot; không phải giá trị hợp lệ cho sandbox.%2.</translation>
    </message>
    <message>
        <source>in a %1 container</source>
        <translation>trong container %1</translation>
    </message>
    <message>
        <source>in a %1 container on %2</source>
        <translation>trong container %1 trên %2</translation>
    </message>
    <message>
        <source>on %1 over SSH</source>
        <translation>trên %1 qua SSH</translation>
    </message>
    <message>
        <source>in the Kubernetes pod %1</source>
        <translation>trong pod Kubernetes %1</translation>
    </message>
    <message>
        <source>in the sandbox</source>
        <translation>trong sandbox</translation>
    </message>
    <message>
        <source>The sandbox cannot run on &quot;%1&quot;. Set sandbox.backend to bubblewrap, docker, podman, ssh or kubernetes.</source>
        <translation>Sandbox không chạy được trên &quot;%1&quot;. Hãy đặt sandbox.backend thành bubblewrap, docker, podman, ssh hoặc kubernetes.</translation>
    </message>
    <message>
        <source>The sandbox cannot make %1 writable, because it holds %2. Work in another folder, or set sandbox.workspaceAccess to ro or none.</source>
        <translation>Sandbox không thể cho ghi vào %1 vì nơi đó chứa %2. Hãy làm việc trong thư mục khác, hoặc đặt sandbox.workspaceAccess thành ro hoặc none.</translation>
    </message>
    <message>
        <source>Bubblewrap is not installed. Install the package bubblewrap.</source>
        <translation>Chưa cài Bubblewrap. Hãy cài gói bubblewrap.</translation>
    </message>
    <message>
        <source>Bubblewrap does not work here (%1). It needs the system to allow user namespaces.</source>
        <translation>Bubblewrap không hoạt động ở đây (%1). Nó cần hệ thống cho phép user namespace.</translation>
    </message>
    <message>
        <source>Cannot create a file in %1. Is the disk full?</source>
        <translation>Không tạo được tệp trong %1. Đĩa có bị đầy không?</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Nó vượt giới hạn %1 MiB.</translation>
    </message>
    <message>
        <source>This file is no longer kept.</source>
        <translation>Tệp này không còn được lưu.</translation>
    </message>
    <message>
        <source>The database was written by a newer Wheelhouse, and was left as it is. Upgrade Wheelhouse to open it.</source>
        <translation>Cơ sở dữ liệu do phiên bản Wheelhouse mới hơn ghi và được để nguyên. Hãy nâng cấp Wheelhouse để mở.</translation>
    </message>
    <message>
        <source>Cannot set files aside in %1: %2. Check its free space and permissions.</source>
        <translation>Không cất riêng được các tệp vào %1: %2. Hãy kiểm tra dung lượng trống và quyền.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space, then try again.</source>
        <translation>Đĩa chứa %1 đã đầy. Hãy giải phóng dung lượng rồi thử lại.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Quit Wheelhouse, then run `wheelhouse backup restore FOLDER`, or `wheelhouse backup set-aside` to start afresh.</source>
        <translation>Cơ sở dữ liệu %1 bị hỏng và được để nguyên. Hãy thoát Wheelhouse, rồi chạy `wheelhouse backup restore FOLDER`, hoặc `wheelhouse backup set-aside` để bắt đầu lại.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Check the disk&apos;s free space and the file&apos;s permissions.</source>
        <translation>Không dùng được %1: %2. Hãy kiểm tra dung lượng trống của đĩa và quyền của tệp.</translation>
    </message>
    <message>
        <source>The rest is left out.</source>
        <translation>Phần còn lại được lược bớt.</translation>
    </message>
    <message>
        <source>There is no process %1. It may have been removed.</source>
        <translation>Không có tiến trình %1. Có thể nó đã bị gỡ.</translation>
    </message>
    <message>
        <source>It is not a whole JSON object.</source>
        <translation>Đây không phải đối tượng JSON hoàn chỉnh.</translation>
    </message>
    <message>
        <source>It has no type.</source>
        <translation>Dòng này không có type.</translation>
    </message>
    <message>
        <source>It is not a message of a user, a model or a tool.</source>
        <translation>Đây không phải tin nhắn của người dùng, mô hình hay công cụ.</translation>
    </message>
    <message>
        <source>It is the result of a call that is missing.</source>
        <translation>Đây là kết quả của một lệnh gọi bị thiếu.</translation>
    </message>
    <message>
        <source>**%1 failed:**</source>
        <translation>**%1 thất bại:**</translation>
    </message>
    <message>
        <source>**%1 gave:**</source>
        <translation>**%1 trả về:**</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Ảnh: %1</translation>
    </message>
    <message>
        <source>**Called %1:**</source>
        <translation>**Đã gọi %1:**</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Đã dừng</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Bạn</translation>
    </message>
    <message>
        <source>That turn has nothing to redo in %1.</source>
        <translation>Lượt đó không có gì để làm lại trong %1.</translation>
    </message>
    <message>
        <source>That turn has nothing to undo in %1.</source>
        <translation>Lượt đó không có gì để hoàn tác trong %1.</translation>
    </message>
    <message>
        <source>left, since it cannot be copied</source>
        <translation>để nguyên vì không sao chép được</translation>
    </message>
    <message>
        <source>no copy was kept</source>
        <translation>không có bản sao được lưu</translation>
    </message>
    <message>
        <source>may hold edits from elsewhere</source>
        <translation>có thể chứa chỉnh sửa từ nơi khác</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>đã thay đổi sau đó</translation>
    </message>
    <message>
        <source>deleted since</source>
        <translation>đã bị xóa sau đó</translation>
    </message>
    <message>
        <source>A folder with other files in it is in the way</source>
        <translation>Bị vướng một thư mục chứa các tệp khác</translation>
    </message>
    <message>
        <source>%1/ (a folder that it skips)</source>
        <translation>%1/ (thư mục bị bỏ qua)</translation>
    </message>
    <message>
        <source>%1 (larger than %2 MB)</source>
        <translation>%1 (lớn hơn %2 MB)</translation>
    </message>
    <message>
        <source>%1 (cannot be copied)</source>
        <translation>%1 (không sao chép được)</translation>
    </message>
    <message>
        <source>commands here, since %1</source>
        <translation>các lệnh ở đây, vì %1</translation>
    </message>
    <message>
        <source>%1 (outside the workspace)</source>
        <translation>%1 (ngoài không gian làm việc)</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mục nữa</translation>
    </message>
    <message>
        <source>An agent is changing that folder right now. Wait for it, or stop it.</source>
        <translation>Một tác nhân đang thay đổi thư mục đó. Hãy chờ hoặc dừng nó.</translation>
    </message>
    <message>
        <source>The undo history was damaged, and is now in %1. Earlier turns cannot be undone; new ones can. Try again.</source>
        <translation>Lịch sử hoàn tác bị hỏng và giờ nằm ở %1. Không thể hoàn tác các lượt trước; các lượt mới thì được. Hãy thử lại.</translation>
    </message>
    <message>
        <source>the workspace holds your whole home folder</source>
        <translation>không gian làm việc chứa cả thư mục home của bạn</translation>
    </message>
    <message>
        <source>the workspace is Wheelhouse&apos;s state folder</source>
        <translation>không gian làm việc là thư mục trạng thái của Wheelhouse</translation>
    </message>
    <message>
        <source>No changes are on record for that turn. It may be too old.</source>
        <translation>Không có thay đổi nào được ghi lại cho lượt đó. Có thể nó đã quá cũ.</translation>
    </message>
    <message>
        <source>There is nothing to redo in %1.</source>
        <translation>Không có gì để làm lại trong %1.</translation>
    </message>
    <message>
        <source>There is nothing to undo in %1.</source>
        <translation>Không có gì để hoàn tác trong %1.</translation>
    </message>
    <message>
        <source>Its copy is gone.</source>
        <translation>Bản sao của nó không còn.</translation>
    </message>
    <message>
        <source>the workspace has more than %L1 files (undo.maxFiles)</source>
        <translation>không gian làm việc có hơn %L1 tệp (undo.maxFiles)</translation>
    </message>
    <message>
        <source>the workspace holds more than %L1 MB (half of undo.maxStoreMb)</source>
        <translation>không gian làm việc chứa hơn %L1 MB (một nửa undo.maxStoreMb)</translation>
    </message>
    <message>
        <source>%L1 tokens</source>
        <translation>%L1 token</translation>
    </message>
    <message>
        <source>%1 of %2 this month</source>
        <translation>%1 trên %2 trong tháng này</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>%1 trên %2 trong hôm nay</translation>
    </message>
    <message>
        <source>%1 has spent its budget, and was not allowed more. Raise the budget in the Usage panel, or retry to be asked again.</source>
        <translation>%1 đã dùng hết ngân sách và không được cấp thêm. Hãy tăng ngân sách trong bảng Mức dùng, hoặc thử lại để được hỏi lần nữa.</translation>
    </message>
    <message>
        <source>Used %1</source>
        <translation>Đã dùng %1</translation>
    </message>
    <message>
        <source>budget.%1 is spent; a yes allows another %2</source>
        <translation>budget.%1 đã hết; đồng ý sẽ cho dùng thêm %2</translation>
    </message>
    <message>
        <source>go on past its budget</source>
        <translation>tiếp tục dù vượt ngân sách</translation>
    </message>
    <message>
        <source>The address is longer than %1 characters.</source>
        <translation>Địa chỉ dài hơn %1 ký tự.</translation>
    </message>
    <message>
        <source>That is not a web address. Give one that starts with https:// or http://.</source>
        <translation>Đó không phải địa chỉ web. Hãy nêu địa chỉ bắt đầu bằng https:// hoặc http://.</translation>
    </message>
    <message>
        <source>The address holds a user name or password. Give it without them.</source>
        <translation>Địa chỉ chứa tên người dùng hoặc mật khẩu. Hãy bỏ chúng đi.</translation>
    </message>
    <message>
        <source>Web search is not set up. For Brave, set BRAVE_API_KEY or tools.web.search.apiKey. For SearXNG, set tools.web.search.baseUrl.</source>
        <translation>Chưa thiết lập tìm kiếm web. Với Brave, đặt BRAVE_API_KEY hoặc tools.web.search.apiKey. Với SearXNG, đặt tools.web.search.baseUrl.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot search with &quot;%1&quot;. Set tools.web.search.provider to brave or searxng.</source>
        <translation>Wheelhouse không tìm kiếm được bằng &quot;%1&quot;. Hãy đặt tools.web.search.provider thành brave hoặc searxng.</translation>
    </message>
    <message>
        <source>Set tools.web.search.baseUrl to the search service&apos;s address, starting with https:// or http://.</source>
        <translation>Hãy đặt tools.web.search.baseUrl thành địa chỉ dịch vụ tìm kiếm, bắt đầu bằng https:// hoặc http://.</translation>
    </message>
    <message>
        <source>where needs a comparison in one word, such as: where &apos;size&gt;=10&apos;</source>
        <translation>where cần một phép so sánh viết liền, ví dụ: where &apos;size&gt;=10&apos;</translation>
    </message>
    <message>
        <source>pick needs fields, such as: pick id,title</source>
        <translation>pick cần các trường, ví dụ: pick id,title</translation>
    </message>
    <message>
        <source>map takes --wrap or --unwrap, not both.</source>
        <translation>map nhận --wrap hoặc --unwrap, không nhận cả hai.</translation>
    </message>
    <message>
        <source>head --n takes a number that is not negative.</source>
        <translation>head --n nhận một số không âm.</translation>
    </message>
    <message>
        <source>groupBy needs --key.</source>
        <translation>groupBy cần --key.</translation>
    </message>
    <message>
        <source>template needs --text or --file.</source>
        <translation>template cần --text hoặc --file.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Nó lồng sâu quá %1 cấp.</translation>
    </message>
    <message>
        <source>At byte %1: %2</source>
        <translation>Tại byte %1: %2</translation>
    </message>
    <message>
        <source>There is no template filter &quot;%1&quot;. The filters are %2.</source>
        <translation>Không có bộ lọc mẫu &quot;%1&quot;. Các bộ lọc hiện có: %2.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>Có dấu nháy chưa đóng.</translation>
    </message>
    <message>
        <source>The mail command &quot;%1&quot; is not supported. Call your mail program with exec.</source>
        <translation>Lệnh thư &quot;%1&quot; không được hỗ trợ. Hãy gọi chương trình thư của bạn bằng exec.</translation>
    </message>
    <message>
        <source>There is no pipeline command &quot;%1&quot;. The commands are %2.</source>
        <translation>Không có lệnh pipeline &quot;%1&quot;. Các lệnh hiện có: %2.</translation>
    </message>
    <message>
        <source>A stage of the pipeline has no command.</source>
        <translation>Một chặng của pipeline không có lệnh.</translation>
    </message>
    <message>
        <source>%1 --%2 takes a JSON object.</source>
        <translation>%1 --%2 nhận một đối tượng JSON.</translation>
    </message>
    <message>
        <source>exec --json: the output is not JSON. %1</source>
        <translation>exec --json: đầu ra không phải JSON. %1</translation>
    </message>
    <message>
        <source>The model&apos;s answer does not fit --output-schema. %1</source>
        <translation>Câu trả lời của mô hình không khớp --output-schema. %1</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 cần --%2.</translation>
    </message>
    <message>
        <source>--stdin takes raw, json or jsonl.</source>
        <translation>--stdin nhận raw, json hoặc jsonl.</translation>
    </message>
    <message>
        <source>%1 calls a tool in the run&apos;s own session. Leave out --url, --session-key and --dry-run.</source>
        <translation>%1 gọi công cụ trong phiên riêng của lần chạy. Hãy bỏ --url, --session-key và --dry-run.</translation>
    </message>
    <message>
        <source>The condition cannot be read. Write it like: $check.json.count &gt; 0 &amp;&amp; $ask.approved</source>
        <translation>Không đọc được điều kiện. Hãy viết dạng: $check.json.count &gt; 0 &amp;&amp; $ask.approved</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>lần thử %1/%2</translation>
    </message>
    <message>
        <source>A value that stands in shell arithmetic is not a number.</source>
        <translation>Một giá trị trong phép tính của shell không phải là số.</translation>
    </message>
    <message>
        <source>&quot;$%1.%2&quot; names no earlier step.</source>
        <translation>&quot;$%1.%2&quot; không trỏ tới bước nào trước đó.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>một trong %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>văn bản</translation>
    </message>
    <message>
        <source>names with values</source>
        <translation>các tên kèm giá trị</translation>
    </message>
    <message>
        <source>a list that is not empty</source>
        <translation>một danh sách không rỗng</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>một số nguyên từ 1 trở lên</translation>
    </message>
    <message>
        <source>a number from 0</source>
        <translation>một số từ 0 trở lên</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not supported here.</source>
        <translation>&quot;%1&quot; không được hỗ trợ ở đây.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. Did you mean &quot;%2&quot;?</source>
        <translation>Không nhận ra &quot;%1&quot;. Có phải ý bạn là &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable. Use letters, digits and _.</source>
        <translation>&quot;%1&quot; không thể là tên biến. Hãy dùng chữ cái không dấu, chữ số và _.</translation>
    </message>
    <message>
        <source>A step needs exactly one of run, pipeline, workflow, parallel, for_each and input, or an approval.</source>
        <translation>Mỗi bước cần đúng một trong run, pipeline, workflow, parallel, for_each và input, hoặc một approval.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is already used.</source>
        <translation>ID &quot;%1&quot; đã được dùng.</translation>
    </message>
    <message>
        <source>&quot;for_each&quot; and &quot;steps&quot; go together.</source>
        <translation>&quot;for_each&quot; và &quot;steps&quot; phải đi cùng nhau.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>&quot;%1&quot; được nêu hai lần.</translation>
    </message>
    <message>
        <source>The workflow is larger than %1 KiB or nested too deeply. Split it up.</source>
        <translation>Quy trình lớn hơn %1 KiB hoặc lồng quá sâu. Hãy chia nhỏ.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Đây không phải YAML hợp lệ: %1.</translation>
    </message>
    <message>
        <source>%1 runs itself, or lies more than %2 workflows deep.</source>
        <translation>%1 tự chạy chính nó, hoặc nằm sâu hơn %2 cấp quy trình.</translation>
    </message>
    <message>
        <source>for_each needs a list, and %1 is none.</source>
        <translation>for_each cần một danh sách, mà %1 không phải danh sách.</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <translation>mục %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n mục</numerusform>
        </translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Lệnh con</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>In trợ giúp này rồi thoát</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>In phiên bản rồi thoát</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>Before the form of a command, in its help</comment>
        <translation>Cách dùng</translation>
    </message>
    <message>
        <source>Positionals</source>
        <comment>Arguments with no option&apos;s name</comment>
        <translation>Đối số vị trí</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>BẮT BUỘC</translation>
    </message>
    <message>
        <source>imported before</source>
        <translation>đã nhập trước đó</translation>
    </message>
    <message>
        <source>stays behind</source>
        <translation>không chuyển</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>thất bại</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>Không có gì mới để nhập.</translation>
    </message>
    <message numerus="yes">
        <source>%n items will come over.</source>
        <translation>
            <numerusform>Sẽ chuyển %n mục sang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in %1 is changed.</source>
        <translation>Không có gì trong %1 bị thay đổi.</translation>
    </message>
    <message numerus="yes">
        <source>%n items came over.</source>
        <translation>
            <numerusform>Đã chuyển %n mục sang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import this? [y/N] </source>
        <translation>Nhập dữ liệu này? [y/N] </translation>
    </message>
    <message numerus="yes">
        <source>%n items could not be imported.</source>
        <translation>
            <numerusform>Không nhập được %n mục.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move in from another program</source>
        <translation>Chuyển sang từ chương trình khác</translation>
    </message>
    <message>
        <source>Bring over OpenClaw&apos;s agents, settings and conversations</source>
        <translation>Chuyển tác nhân, cài đặt và cuộc trò chuyện từ OpenClaw</translation>
    </message>
    <message>
        <source>OpenClaw&apos;s folder, if it is not ~/.openclaw</source>
        <translation>Thư mục của OpenClaw, nếu không phải ~/.openclaw</translation>
    </message>
    <message>
        <source>Only show what would come over</source>
        <translation>Chỉ hiện những gì sẽ được chuyển</translation>
    </message>
    <message>
        <source>The file %1 may not have arrived. %2</source>
        <translation>Tệp %1 có thể chưa tới nơi. %2</translation>
    </message>
    <message>
        <source>send a picture from the web</source>
        <translation>gửi một ảnh từ web</translation>
    </message>
    <message>
        <source>For approval buttons, do the same under Callbacks with card.action.trigger.</source>
        <translation>Để có nút phê duyệt, làm tương tự trong Callbacks với card.action.trigger.</translation>
    </message>
    <message>
        <source>The scheduled job “%1” failed. %2</source>
        <translation>Tác vụ theo lịch “%1” thất bại. %2</translation>
    </message>
    <message>
        <source>The address of a picture must start with http:// or https://, fit in one message and hold no secret.</source>
        <translation>Địa chỉ ảnh phải bắt đầu bằng http:// hoặc https://, vừa một tin nhắn và không chứa bí mật.</translation>
    </message>
    <message>
        <source>%1 takes no files from a bot, only pictures that have a public web address.</source>
        <translation>%1 không nhận tệp từ bot, chỉ nhận ảnh có địa chỉ web công khai.</translation>
    </message>
    <message>
        <source>The import was stopped. Run it again to go on.</source>
        <translation>Việc nhập đã bị dừng. Chạy lại để tiếp tục.</translation>
    </message>
    <message>
        <source>OpenClaw keeps nothing in %1. Name the folder that holds openclaw.json.</source>
        <translation>OpenClaw không lưu gì trong %1. Hãy nêu thư mục chứa openclaw.json.</translation>
    </message>
    <message>
        <source>It needs %1, which did not come over.</source>
        <translation>Nó cần %1, vốn chưa được chuyển sang.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged lines had to be skipped.</source>
        <translation>
            <numerusform>Phải bỏ qua %n dòng bị hỏng.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its messages can be read.</source>
        <translation>Không đọc được tin nhắn nào.</translation>
    </message>
    <message>
        <source>Language of the system</source>
        <translation>Ngôn ngữ hệ thống</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Giao diện theo hệ thống</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Giao diện sáng</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Giao diện tối</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>For the window, the commands and the messages in chats. All but English were translated by a language model.</source>
        <translation>Cho cửa sổ, các lệnh và tin nhắn trong chat. Ngoài tiếng Anh, các ngôn ngữ đều do mô hình ngôn ngữ dịch.</translation>
    </message>
    <message>
        <source>Some files could not be copied, such as %1. Check their permissions and the disk&apos;s free space, then import again.</source>
        <translation>Không chép được một số tệp, như %1. Hãy kiểm tra quyền truy cập và dung lượng trống, rồi nhập lại.</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Không gian làm việc</translation>
    </message>
    <message>
        <source>Keys and sign-ins</source>
        <translation>Khóa và đăng nhập</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tác vụ</translation>
    </message>
    <message>
        <source>Plugins and MCP servers</source>
        <translation>Plugin và máy chủ MCP</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Cuộc trò chuyện</translation>
    </message>
    <message>
        <source>Its agent no longer exists.</source>
        <translation>Tác nhân của nó không còn tồn tại.</translation>
    </message>
    <message>
        <source>Wheelhouse has its own, which is kept.</source>
        <translation>Wheelhouse đã có bản riêng và sẽ giữ bản đó.</translation>
    </message>
    <message>
        <source>What %1 may run</source>
        <translation>Những gì %1 được chạy</translation>
    </message>
    <message>
        <source>OpenClaw&apos;s default runs any command without asking. Wheelhouse&apos;s rules hold instead: by default, it asks before a command that no rule allows.</source>
        <translation>Mặc định OpenClaw chạy mọi lệnh mà không hỏi. Ở đây áp dụng quy tắc của Wheelhouse: mặc định sẽ hỏi trước lệnh không được quy tắc nào cho phép.</translation>
    </message>
    <message>
        <source>Any command runs without asking, as you chose in OpenClaw. You can change that under Permissions.</source>
        <translation>Mọi lệnh chạy không cần hỏi, như bạn đã chọn trong OpenClaw. Bạn có thể đổi trong Quyền.</translation>
    </message>
    <message>
        <source>The limits that you chose in OpenClaw still hold.</source>
        <translation>Các giới hạn bạn chọn trong OpenClaw vẫn áp dụng.</translation>
    </message>
    <message>
        <source>%1 may run it without asking.</source>
        <translation>%1 được chạy nó mà không hỏi.</translation>
    </message>
    <message>
        <source>No rule of Wheelhouse allows just what this entry does, so %1 will ask.</source>
        <translation>Không quy tắc Wheelhouse nào cho phép đúng như mục này, nên %1 sẽ hỏi.</translation>
    </message>
    <message>
        <source>Cannot copy %1. Check its permissions and the disk&apos;s free space.</source>
        <translation>Không chép được %1. Hãy kiểm tra quyền truy cập và dung lượng trống.</translation>
    </message>
    <message>
        <source>%1 keeps changing. Stop OpenClaw, then import again.</source>
        <translation>%1 liên tục thay đổi. Hãy dừng OpenClaw rồi nhập lại.</translation>
    </message>
    <message>
        <source>%1 is damaged, or in a format that Wheelhouse does not know. Run `openclaw doctor`, then import again.</source>
        <translation>%1 bị hỏng hoặc có định dạng Wheelhouse không biết. Hãy chạy `openclaw doctor` rồi nhập lại.</translation>
    </message>
    <message>
        <source>Line %1, or a file that it includes, cannot be read. Put it right, then import again.</source>
        <translation>Không đọc được dòng %1 hoặc tệp mà nó nạp. Hãy sửa rồi nhập lại.</translation>
    </message>
    <message>
        <source>These settings stay behind: %1</source>
        <translation>Các cài đặt này không được chuyển: %1</translation>
    </message>
    <message>
        <source>The secret of %1 is kept elsewhere. Enter it again.</source>
        <translation>Bí mật của %1 được lưu ở nơi khác. Hãy nhập lại.</translation>
    </message>
    <message>
        <source>The default model, %1</source>
        <translation>Mô hình mặc định, %1</translation>
    </message>
    <message>
        <source>Wheelhouse has an agent of this name, so this one becomes %1.</source>
        <translation>Wheelhouse đã có tác nhân trùng tên, nên tác nhân này thành %1.</translation>
    </message>
    <message>
        <source>Wheelhouse has no provider for its model, %1. Choose another.</source>
        <translation>Wheelhouse không có nhà cung cấp cho mô hình %1 của nó. Hãy chọn mô hình khác.</translation>
    </message>
    <message>
        <source>Some of its limits cannot come over, so it asks before each tool call. You can change that under Permissions.</source>
        <translation>Một số giới hạn không chuyển sang được, nên nó sẽ hỏi trước mỗi lệnh gọi công cụ. Bạn có thể đổi trong Quyền.</translation>
    </message>
    <message>
        <source>It does not exist, so %1 starts with a new one.</source>
        <translation>Nó không tồn tại, nên %1 bắt đầu với không gian mới.</translation>
    </message>
    <message>
        <source>%1 gets a copy, with its memory and skills, in %2.</source>
        <translation>%1 nhận một bản sao, kèm bộ nhớ và kỹ năng, trong %2.</translation>
    </message>
    <message>
        <source>It lies outside OpenClaw&apos;s folder, so %1 goes on working in it.</source>
        <translation>Nó nằm ngoài thư mục của OpenClaw, nên %1 tiếp tục làm việc ở đó.</translation>
    </message>
    <message>
        <source>Stop it in OpenClaw, then turn it on under Channels.</source>
        <translation>Hãy dừng nó trong OpenClaw, rồi bật trong Kênh.</translation>
    </message>
    <message>
        <source>Wheelhouse cannot connect to this chat app.</source>
        <translation>Wheelhouse không kết nối được với ứng dụng chat này.</translation>
    </message>
    <message>
        <source>Turn it on under Plugins.</source>
        <translation>Hãy bật nó trong Plugin.</translation>
    </message>
    <message>
        <source>A plugin is code, so you install it yourself: `wheelhouse plugins install %1`</source>
        <translation>Plugin là mã chương trình nên bạn cần tự cài: `wheelhouse plugins install %1`</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>Cài đặt khác</translation>
    </message>
    <message>
        <source>Its result comes as a notification until you choose a recipient.</source>
        <translation>Kết quả sẽ đến dưới dạng thông báo cho đến khi bạn chọn người nhận.</translation>
    </message>
    <message>
        <source>Stop it in OpenClaw, then resume it under Automations.</source>
        <translation>Hãy dừng nó trong OpenClaw, rồi tiếp tục trong Tự động hóa.</translation>
    </message>
    <message>
        <source>It may have had fewer rights in OpenClaw. Here it has all those of its agent.</source>
        <translation>Trong OpenClaw nó có thể có ít quyền hơn. Ở đây nó có mọi quyền của tác nhân.</translation>
    </message>
    <message>
        <source>OpenClaw or one of its plugins made it for its own upkeep.</source>
        <translation>OpenClaw hoặc một plugin đã tạo nó để tự bảo trì.</translation>
    </message>
    <message>
        <source>It runs only when a script says so, which Wheelhouse&apos;s jobs cannot do.</source>
        <translation>Nó chỉ chạy khi một tập lệnh yêu cầu, điều mà tác vụ của Wheelhouse không hỗ trợ.</translation>
    </message>
    <message>
        <source>This sign-in was granted to another program. Sign in again in Wheelhouse, or add an API key.</source>
        <translation>Đăng nhập này được cấp cho chương trình khác. Hãy đăng nhập lại trong Wheelhouse, hoặc thêm khóa API.</translation>
    </message>
    <message>
        <source>Wheelhouse does not speak its protocol, %1.</source>
        <translation>Wheelhouse không hỗ trợ giao thức %1 của nó.</translation>
    </message>
    <message>
        <source>Wheelhouse has no provider %1 at the address that this key is for.</source>
        <translation>Wheelhouse không có nhà cung cấp %1 tại địa chỉ của khóa này.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Nó lớn hơn %1 MiB.</translation>
    </message>
    <message>
        <source>It goes to the archive.</source>
        <translation>Nó sẽ vào kho lưu trữ.</translation>
    </message>
    <message>
        <source>OpenClaw has put it in cold storage. Open it there once, then import again.</source>
        <translation>OpenClaw đã đưa nó vào kho lưu trữ lạnh. Hãy mở nó ở đó một lần rồi nhập lại.</translation>
    </message>
    <message>
        <source>A key may have %L1 characters. Pipe in the key alone.</source>
        <translation>Khóa dài tối đa %L1 ký tự. Chỉ truyền riêng khóa qua pipe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have %L2 characters.</source>
        <translation>&quot;%1&quot; dài tối đa %L2 ký tự.</translation>
    </message>
    <message>
        <source>The arguments may have %L1 characters. Pass a file&apos;s path instead.</source>
        <translation>Đối số dài tối đa %L1 ký tự. Hãy truyền đường dẫn tệp thay thế.</translation>
    </message>
    <message>
        <source>The JSON has more than %L1 objects and arrays.</source>
        <translation>JSON có hơn %L1 đối tượng và mảng.</translation>
    </message>
    <message>
        <source>A request may have %1 MiB. Send less at once.</source>
        <translation>Mỗi yêu cầu tối đa %1 MiB. Hãy gửi ít hơn mỗi lần.</translation>
    </message>
    <message>
        <source>A value may have %1 MiB.</source>
        <translation>Giá trị tối đa %1 MiB.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable, or set WHEELHOUSE_STATE_DIR.</source>
        <translation>%1 ở chế độ chỉ đọc. Hãy cấp quyền ghi, hoặc đặt WHEELHOUSE_STATE_DIR.</translation>
    </message>
    <message>
        <source>The data comes to more than %1 MiB. Keep it in a file, and pass its path.</source>
        <translation>Dữ liệu vượt quá %1 MiB. Hãy lưu vào tệp và truyền đường dẫn.</translation>
    </message>
    <message>
        <source>It has more than %L1 values.</source>
        <translation>Nó có hơn %L1 giá trị.</translation>
    </message>
    <message>
        <source>The command printed more than %L1 lines. Have it print fewer.</source>
        <translation>Lệnh đã in hơn %L1 dòng. Hãy cho nó in ít hơn.</translation>
    </message>
    <message>
        <source>Under OAuth &amp; Permissions, add the bot scopes chat:write, im:write, files:read, files:write, reactions:write and users:read.</source>
        <translation>Trong OAuth &amp; Permissions, thêm các scope bot chat:write, im:write, files:read, files:write, reactions:write và users:read.</translation>
    </message>
    <message>
        <source>State</source>
        <comment>The folder that holds the data</comment>
        <translation>Thư mục trạng thái</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>What names a session</comment>
        <translation>Khóa</translation>
    </message>
    <message>
        <source>Image</source>
        <comment>Of a container</comment>
        <translation>Image</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Thích ứng</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Tối thiểu</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Thấp</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Cao</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Rất cao</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Tối đa</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Siêu cao</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Cho phép</translation>
    </message>
    <message>
        <source>assistant (the default), coder, researcher, read-only-researcher or read-only</source>
        <translation>assistant (mặc định), coder, researcher, read-only-researcher hoặc read-only</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation>
            <numerusform>đã xóa %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>đã thêm %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>đã sửa %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>đã đổi tên %n</numerusform>
        </translation>
    </message>
    <message>
        <source>--state takes: %1</source>
        <translation>--state nhận: %1</translation>
    </message>
    <message>
        <source>Only calls in one state: %1</source>
        <translation>Chỉ các lệnh gọi ở một trạng thái: %1</translation>
    </message>
    <message>
        <source>Only calls from this time on, such as 2030-01-31 or 2030-01-31T09:00</source>
        <translation>Chỉ các lệnh gọi từ thời điểm này, ví dụ 2030-01-31 hoặc 2030-01-31T09:00</translation>
    </message>
    <message>
        <source>Only calls before this time</source>
        <translation>Chỉ các lệnh gọi trước thời điểm này</translation>
    </message>
    <message>
        <source>Read-only researcher</source>
        <translation>Nhà nghiên cứu chỉ đọc</translation>
    </message>
    <message>
        <source>Reads files and the web. Changes no files and runs nothing.</source>
        <translation>Đọc tệp và web. Không sửa tệp và không chạy gì.</translation>
    </message>
    <message>
        <source>Who is answered. To pair, a stranger gets a code for you to approve. Anyone (open) holds only while no people are listed.</source>
        <translation>Ai được trả lời. Để ghép nối, người lạ nhận một mã để bạn phê duyệt. Bất kỳ ai (open) chỉ áp dụng khi danh sách chưa có ai.</translation>
    </message>
    <message>
        <source>People who pair</source>
        <translation>Người đã ghép nối</translation>
    </message>
    <message>
        <source>Only listed people</source>
        <translation>Chỉ người trong danh sách</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Bất kỳ ai</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Không ai</translation>
    </message>
    <message>
        <source>Who is answered in groups: known people in the groups listed (allowlist), anyone in any group (open), or nobody.</source>
        <translation>Ai được trả lời trong nhóm: người đã biết trong các nhóm được liệt kê (allowlist), bất kỳ ai trong mọi nhóm (open), hoặc không ai.</translation>
    </message>
    <message>
        <source>Known people in listed groups</source>
        <translation>Người đã biết trong các nhóm đã liệt kê</translation>
    </message>
    <message>
        <source>Anyone in any group</source>
        <translation>Bất kỳ ai trong mọi nhóm</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Người</translation>
    </message>
    <message>
        <source>Person (dm)</source>
        <comment>dm is the config&apos;s other word for it</comment>
        <translation>Người (dm)</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>Of people in a chat app</comment>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Channel</source>
        <comment>A room of Slack or Discord</comment>
        <translation>Kênh</translation>
    </message>
    <message>
        <source>How many sessions private chats get. With one for everybody (main), people see each other&apos;s messages.</source>
        <translation>Số phiên dành cho chat riêng. Nếu dùng một phiên cho tất cả (main), mọi người thấy tin nhắn của nhau.</translation>
    </message>
    <message>
        <source>One per person and channel</source>
        <translation>Mỗi người, mỗi kênh một phiên</translation>
    </message>
    <message>
        <source>One per person and account</source>
        <translation>Mỗi người, mỗi tài khoản một phiên</translation>
    </message>
    <message>
        <source>One per person</source>
        <translation>Mỗi người một phiên</translation>
    </message>
    <message>
        <source>One for everybody</source>
        <translation>Một phiên cho tất cả</translation>
    </message>
    <message>
        <source>This computer alone (loopback and auto), every network (lan), Tailscale&apos;s (tailnet), or the address below (custom).</source>
        <translation>Chỉ máy này (loopback và auto), mọi mạng (lan), mạng Tailscale (tailnet), hoặc địa chỉ bên dưới (custom).</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Máy này</translation>
    </message>
    <message>
        <source>Every network</source>
        <translation>Mọi mạng</translation>
    </message>
    <message>
        <source>Tailscale network</source>
        <translation>Mạng Tailscale</translation>
    </message>
    <message>
        <source>The address below</source>
        <translation>Địa chỉ bên dưới</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Tự động</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>Kích thước ngữ cảnh</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>Mọi lệnh</translation>
    </message>
    <message>
        <source>No commands</source>
        <translation>Không lệnh nào</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Không bao giờ</translation>
    </message>
    <message>
        <source>When no rule allows it</source>
        <translation>Khi chưa có quy tắc</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>Mọi lần</translation>
    </message>
    <message>
        <source>Context</source>
        <comment>Of kubectl: a cluster and a user</comment>
        <translation>Ngữ cảnh</translation>
    </message>
    <message>
        <source>No sessions</source>
        <translation>Không phiên nào</translation>
    </message>
    <message>
        <source>Those from chats</source>
        <translation>Phiên từ chat</translation>
    </message>
    <message>
        <source>All but the main one</source>
        <translation>Mọi phiên trừ phiên chính</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>Mọi phiên</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Đọc và ghi</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Chỉ đọc</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Không truy cập</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>A range of numbers</comment>
        <translation>%1 đến %2</translation>
    </message>
    <message numerus="yes">
        <source>Every %n days</source>
        <translation>
            <numerusform>Mỗi %n ngày</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hours</source>
        <translation>
            <numerusform>Mỗi %n giờ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>Mỗi %n phút</numerusform>
        </translation>
    </message>
    <message>
        <source>Every %L1 seconds</source>
        <translation>Mỗi %L1 giây</translation>
    </message>
    <message>
        <source>%1, on the hour</source>
        <comment>%1 is such as Every 2 hours</comment>
        <translation>%1, vào đầu giờ</translation>
    </message>
    <message>
        <source>%1, at second %2</source>
        <comment>%1 is such as Every 5 minutes</comment>
        <translation>%1, ở giây %2</translation>
    </message>
    <message>
        <source>%1, in hour %2</source>
        <comment>%1 is such as Every 5 minutes</comment>
        <translation>%1, trong khung %2 giờ</translation>
    </message>
    <message>
        <source>%1, every hour</source>
        <comment>%1 is such as At minute 5</comment>
        <translation>%1, mỗi giờ</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>vào ngày %1 của tháng</translation>
    </message>
    <message>
        <source>on the last day of the month</source>
        <translation>vào ngày cuối tháng</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <comment>Days of the week</comment>
        <translation>từ %1 đến %2</translation>
    </message>
    <message>
        <source>on the last %1 of the month</source>
        <translation>vào %1 cuối cùng của tháng</translation>
    </message>
    <message>
        <source>on the first %1 of the month</source>
        <translation>vào %1 đầu tiên của tháng</translation>
    </message>
    <message>
        <source>on the second %1 of the month</source>
        <translation>vào %1 lần thứ hai trong tháng</translation>
    </message>
    <message>
        <source>on the third %1 of the month</source>
        <translation>vào %1 lần thứ ba trong tháng</translation>
    </message>
    <message>
        <source>on the fourth %1 of the month</source>
        <translation>vào %1 lần thứ tư trong tháng</translation>
    </message>
    <message>
        <source>on the fifth %1 of the month</source>
        <translation>vào %1 lần thứ năm trong tháng</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>%1 is such as At 09:00, and %2 such as on Monday</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, every day</source>
        <comment>%1 is such as At 09:00</comment>
        <translation>%1, hằng ngày</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <comment>Months</comment>
        <translation>từ %1 đến %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>%1 is a schedule, and %2 such as in May</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>To use it, copy %1 into the folder `skills` of an agent&apos;s workspace.</source>
        <translation>Để dùng, hãy sao chép %1 vào thư mục `skills` trong không gian làm việc của một tác nhân.</translation>
    </message>
    <message>
        <source>OpenClaw uses another skill of this name in its place.</source>
        <translation>OpenClaw dùng một kỹ năng khác cùng tên thay cho nó.</translation>
    </message>
    <message>
        <source>It has a loopback address.</source>
        <translation>Nó có địa chỉ loopback.</translation>
    </message>
    <message>
        <source>It has a private address.</source>
        <translation>Nó có địa chỉ riêng.</translation>
    </message>
    <message>
        <source>It has a link-local address.</source>
        <translation>Nó có địa chỉ link-local.</translation>
    </message>
    <message>
        <source>It has a multicast address.</source>
        <translation>Nó có địa chỉ multicast.</translation>
    </message>
    <message>
        <source>It has a reserved address.</source>
        <translation>Nó có địa chỉ dành riêng.</translation>
    </message>
    <message>
        <source>%1 is not on the public internet. %2 To allow it, the user can add &quot;%1:%3&quot; to %4.</source>
        <translation>%1 không nằm trên internet công cộng. %2 Để cho phép, người dùng có thể thêm &quot;%1:%3&quot; vào %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many. Put a text that has spaces in quotes.</source>
        <translation>Thừa đối số &quot;%1&quot;. Hãy đặt văn bản có dấu cách trong dấu nháy.</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>Không có tùy chọn &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 không nhận giá trị.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 cần một giá trị.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>Chỉ được dùng %1 một lần.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>Cần có %1.</translation>
    </message>
    <message>
        <source>The command line cannot be read.</source>
        <translation>Không đọc được dòng lệnh.</translation>
    </message>
    <message>
        <source>See `%1 --help`.</source>
        <translation>Xem `%1 --help`.</translation>
    </message>
    <message>
        <source>This browser is too old to keep the page from contacting other computers. Update it, then open the page again.</source>
        <translation>Trình duyệt này quá cũ nên không thể ngăn trang liên lạc với các máy tính khác. Hãy cập nhật trình duyệt rồi mở lại trang.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 muốn chạy một lệnh</translation>
    </message>
    <message>
        <source>%1 wants to type into a running program</source>
        <translation>%1 muốn gõ vào một chương trình đang chạy</translation>
    </message>
    <message>
        <source>%1 wants to %2</source>
        <translation>%1 muốn %2</translation>
    </message>
    <message>
        <source>%1 wants to read</source>
        <translation>%1 muốn đọc</translation>
    </message>
    <message>
        <source>%1 wants to change a file</source>
        <translation>%1 muốn sửa một tệp</translation>
    </message>
    <message>
        <source>%1 wants to use %2</source>
        <translation>%1 muốn dùng %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Đọc</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Ghi</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Dùng</translation>
    </message>
    <message>
        <source>in one session</source>
        <translation>trong một phiên</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>đến %1</translation>
    </message>
    <message>
        <source>always</source>
        <translation>luôn luôn</translation>
    </message>
    <message>
        <source>This path</source>
        <translation>Đường dẫn này</translation>
    </message>
    <message>
        <source>This tool, with any arguments</source>
        <translation>Công cụ này, với mọi đối số</translation>
    </message>
    <message>
        <source>Exactly this</source>
        <translation>Đúng như vậy</translation>
    </message>
    <message>
        <source>The subcommand</source>
        <translation>Lệnh con</translation>
    </message>
    <message>
        <source>The whole program</source>
        <translation>Cả chương trình</translation>
    </message>
    <message>
        <source>The whole folder</source>
        <translation>Cả thư mục</translation>
    </message>
</context>
<context>
    <name>WorkflowEditor</name>
    <message>
        <source>Delete %1?</source>
        <translation>Xóa %1?</translation>
    </message>
    <message>
        <source>Jobs that run it will fail. Its past runs stay.</source>
        <translation>Tác vụ chạy nó sẽ thất bại. Các lần chạy trước vẫn được giữ.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Arguments, as JSON</source>
        <translation>Đối số, dạng JSON</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>Delete this workflow</source>
        <translation>Xóa quy trình này</translation>
    </message>
    <message>
        <source>The workflow&apos;s text</source>
        <translation>Nội dung quy trình</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Không có vấn đề</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Dòng %1: %2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Vấn đề</translation>
    </message>
</context>
<context>
    <name>WorkflowSidebar</name>
    <message>
        <source>New workflow</source>
        <translation>Quy trình mới</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Lần chạy</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Quy trình</translation>
    </message>
</context>
<context>
    <name>WorkflowsPage</name>
    <message>
        <source>New workflow</source>
        <translation>Quy trình mới</translation>
    </message>
    <message>
        <source>Jobs, agents and the command line start it by this name.</source>
        <translation>Tác vụ, tác nhân và dòng lệnh khởi chạy nó bằng tên này.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Tạo</translation>
    </message>
    <message>
        <source>daily-digest</source>
        <translation>ban-tin-ngay</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Choose a workflow or a run</source>
        <translation>Chọn quy trình hoặc lần chạy</translation>
    </message>
    <message>
        <source>No workflows yet</source>
        <translation>Chưa có quy trình nào</translation>
    </message>
    <message>
        <source>A workflow runs commands and models in fixed steps, and stops where you want to approve.</source>
        <translation>Quy trình chạy lệnh và mô hình theo các bước cố định, và dừng ở nơi bạn muốn phê duyệt.</translation>
    </message>
</context>
<context>
    <name>ZoomBar</name>
    <message>
        <source>Zoom out</source>
        <translation>Thu nhỏ</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Phóng to</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Hiện tất cả</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Desktop</name>
    <message>
        <source>No program is set up to open %1. Open it by hand.</source>
        <translation>Chưa có chương trình nào để mở %1. Hãy tự mở.</translation>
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
        <translation>%L1 giây</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 phút %2 giây</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 giờ %2 phút</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>dưới một phút</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 phút</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 giờ</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n ngày</numerusform>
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
        <translation>d/M</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <comment>A format of QDateTime</comment>
        <translation>d/M, HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <comment>A format of QDateTime</comment>
        <translation>d/M/yyyy, HH:mm:ss</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more characters</source>
        <translation>
            <numerusform>… và %Ln ký tự nữa</numerusform>
        </translation>
    </message>
    <message>
        <source>Not answered in time</source>
        <translation>Không được trả lời kịp</translation>
    </message>
    <message>
        <source>Withdrawn before an answer</source>
        <translation>Đã rút trước khi có trả lời</translation>
    </message>
    <message>
        <source>by %1</source>
        <comment>Who answered; ends &quot;Allowed once %1&quot; and its like</comment>
        <translation>bởi %1</translation>
    </message>
    <message>
        <source>in the window</source>
        <translation>trong cửa sổ</translation>
    </message>
    <message>
        <source>at the terminal</source>
        <translation>ở terminal</translation>
    </message>
    <message>
        <source>Edited and allowed %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Đã sửa và cho phép %1</translation>
    </message>
    <message>
        <source>Allowed once %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Đã cho phép một lần %1</translation>
    </message>
    <message>
        <source>Allowed for the session %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Đã cho phép cả phiên %1</translation>
    </message>
    <message>
        <source>Allowed for a time %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Đã cho phép có thời hạn %1</translation>
    </message>
    <message>
        <source>Always allowed %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Đã cho phép vĩnh viễn %1</translation>
    </message>
    <message>
        <source>Denied %1</source>
        <comment>%1 is &quot;in the window&quot; or &quot;by Ann&quot;</comment>
        <translation>Đã từ chối %1</translation>
    </message>
    <message>
        <source>Main session</source>
        <translation>Phiên chính</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Phiên mới</translation>
    </message>
    <message>
        <source>Session of a job</source>
        <translation>Phiên của một tác vụ</translation>
    </message>
</context>
<context>
    <name>wheelhouse::LoginItem</name>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Không gỡ được %1: %2.</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Notifier</name>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
</context>
<context>
    <name>wheelhouse::RenderedPicture</name>
    <message>
        <source>The picture is too large to show. Export it instead.</source>
        <translation>Ảnh quá lớn để hiển thị. Hãy xuất ra tệp.</translation>
    </message>
</context>
<context>
    <name>wheelhouse::Runtime</name>
    <message>
        <source>this computer</source>
        <translation>máy này</translation>
    </message>
</context>
</TS>
