-- A store as format 1 wrote it. Every later release must open this whole; never edit it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE sessions (
        key TEXT PRIMARY KEY,
        id TEXT NOT NULL,
        agent_id TEXT NOT NULL,
        label TEXT NOT NULL,
        opening TEXT NOT NULL,
        folder TEXT NOT NULL,
        model TEXT NOT NULL,
        created_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL,
        message_count INTEGER NOT NULL,
        input_tokens INTEGER NOT NULL,
        output_tokens INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
INSERT INTO sessions VALUES('agent:main:main','a01addb1-1b3b-43f7-8bba-6c6ce841cafa','main','Grüße','@@exec {"tag":"one","command":"touch first"}@@','','',1799065607942,1799065607969,6,300,30);
CREATE TABLE messages (
        session_key TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (session_key, seq)
    ) STRICT;
INSERT INTO messages VALUES('agent:main:main',1,'{"content":"@@exec {\"tag\":\"one\",\"command\":\"touch first\"}@@","role":"user","runId":"run-1","seq":1,"timestamp":1799065607942}');
INSERT INTO messages VALUES('agent:main:main',2,'{"content":[{"arguments":{"command":"touch first"},"callId":"d8bcacf5-c4e0-48db-b38c-9b6ea363447a","id":"call_b10f8012ed78436d8662202a","name":"exec","rawArguments":"{\"command\":\"touch first\"}","type":"toolCall"}],"model":"scripted","provider":"mock","role":"assistant","runId":"run-1","seq":2,"stopReason":"toolUse","timestamp":1799065607953,"usage":{"cacheRead":0,"cacheWrite":0,"input":100,"output":10,"totalTokens":110}}');
INSERT INTO messages VALUES('agent:main:main',3,'{"callId":"d8bcacf5-c4e0-48db-b38c-9b6ea363447a","content":[{"text":"[No output; exit code 0]","type":"text"}],"isError":false,"role":"toolResult","runId":"run-1","seq":3,"timestamp":1799065607963,"toolCallId":"call_b10f8012ed78436d8662202a","toolName":"exec"}');
INSERT INTO messages VALUES('agent:main:main',4,'{"content":[{"text":"reply one","type":"text"}],"model":"scripted","provider":"mock","role":"assistant","runId":"run-1","seq":4,"stopReason":"stop","timestamp":1799065607965,"usage":{"cacheRead":0,"cacheWrite":0,"input":100,"output":10,"totalTokens":110}}');
INSERT INTO messages VALUES('agent:main:main',5,'{"content":"@@exec {\"tag\":\"two\",\"command\":\"touch second\"}@@","role":"user","runId":"run-2","seq":5,"timestamp":1799065607968}');
INSERT INTO messages VALUES('agent:main:main',6,'{"content":[{"arguments":{"command":"touch second"},"callId":"11a1fc90-0a79-4b95-9fd2-2fcb8c9647aa","id":"call_346eb710af9c43f9b8610f0e","name":"exec","rawArguments":"{\"command\":\"touch second\"}","type":"toolCall"}],"model":"scripted","provider":"mock","role":"assistant","runId":"run-2","seq":6,"stopReason":"toolUse","timestamp":1799065607969,"usage":{"cacheRead":0,"cacheWrite":0,"input":100,"output":10,"totalTokens":110}}');
CREATE TABLE runs (
        position INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        session_key TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
        message TEXT NOT NULL,
        state TEXT NOT NULL,
        partial_reply TEXT NOT NULL,
        partial_reasoning TEXT NOT NULL,
        last_seq INTEGER NOT NULL
    ) STRICT;
INSERT INTO runs VALUES(1,'run-1','agent:main:main','@@exec {"tag":"one","command":"touch first"}@@','ok','','',4);
INSERT INTO runs VALUES(2,'run-2','agent:main:main','@@exec {"tag":"two","command":"touch second"}@@','running','','',0);
INSERT INTO runs VALUES(3,'run-3','agent:main:main','queued','queued','','',0);
CREATE TABLE calls (
        seq INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        session_key TEXT NOT NULL,
        agent_id TEXT NOT NULL,
        tool TEXT NOT NULL,
        state TEXT NOT NULL,
        approval_id TEXT NOT NULL,
        arguments TEXT NOT NULL,
        output TEXT NOT NULL,
        json TEXT NOT NULL,
        approval TEXT NOT NULL,
        judged TEXT NOT NULL,
        ran_at INTEGER NOT NULL
    ) STRICT;
INSERT INTO calls VALUES(1,'d8bcacf5-c4e0-48db-b38c-9b6ea363447a','agent:main:main','main','exec','done','55b12d05-7dbc-4a3e-ba54-1236208f548e','{"command":"touch first"}','[No output; exit code 0]','{"agentId":"main","answer":{"decision":"allow-always","reason":"","resolvedBy":"gateway: cli","ts":1799065607956},"approvalId":"55b12d05-7dbc-4a3e-ba54-1236208f548e","callId":"d8bcacf5-c4e0-48db-b38c-9b6ea363447a","confinement":{"sandboxed":false,"text":"on this computer"},"createdAtMs":1799065607953,"decision":"ask","details":{"cwd":"@WORKSPACE@","durationMs":3,"exitCode":0,"status":"completed"},"durationMs":3,"reasons":["touch first: no rule"],"runId":"run-1","seq":1,"sessionKey":"agent:main:main","state":"done","summary":"touch first","tool":"exec","toolCallId":"call_b10f8012ed78436d8662202a"}','{"approvalKind":"exec","createdAtMs":1799065607955,"expiresAtMs":9830601607000,"fingerprint":"177bdb491a5f843acd4dc92a55f73eca78cec5551f827c2b89d02ef052ef0e5a","id":"55b12d05-7dbc-4a3e-ba54-1236208f548e","request":{"agentId":"main","allowedDecisions":["allow-once","allow-always","deny"],"always":[{"kind":"command","pattern":"touch first","workspace":"@WORKSPACE@"}],"ask":"off","callId":"d8bcacf5-c4e0-48db-b38c-9b6ea363447a","command":"touch first","confinement":{"sandboxed":false,"text":"on this computer"},"cwd":"@WORKSPACE@","elevated":false,"host":"gateway","ledBy":{"message":"@@exec {\"tag\":\"one\",\"command\":\"touch first\"}@@","reply":""},"offers":[{"grants":[{"kind":"command","pattern":"touch first","workspace":"@WORKSPACE@"}],"width":"exact"},{"grants":[{"kind":"command","pattern":"touch *","workspace":"@WORKSPACE@"}],"width":"program"}],"parts":[{"decision":"ask","reason":"no rule","risks":["creates files"],"text":"touch first"}],"reasons":["touch first: no rule"],"runId":"run-1","security":"full","sessionKey":"agent:main:main","sessionTitle":"@@exec {\"tag\":\"one\",\"command\":\"touch first\"}@@","tool":"exec","toolCallId":"call_b10f8012ed78436d8662202a"}}','{"effects":[{"ask":"off","command":"touch first","cwd":"@WORKSPACE@","elevated":false,"kind":"exec","security":"full"}],"offers":[{"grants":[{"kind":"command","pattern":"touch first","workspace":"@WORKSPACE@"}],"width":"exact"},{"grants":[{"kind":"command","pattern":"touch *","workspace":"@WORKSPACE@"}],"width":"program"}],"rules":[],"workspace":"@WORKSPACE@"}',1799065607958);
INSERT INTO calls VALUES(2,'11a1fc90-0a79-4b95-9fd2-2fcb8c9647aa','agent:main:main','main','exec','waiting','39d03acb-5f0c-45db-bcde-cce822541df3','{"command":"touch second"}','','{"agentId":"main","approvalId":"39d03acb-5f0c-45db-bcde-cce822541df3","callId":"11a1fc90-0a79-4b95-9fd2-2fcb8c9647aa","confinement":{"sandboxed":false,"text":"on this computer"},"createdAtMs":1799065607970,"decision":"ask","details":{},"reasons":["touch second: no rule"],"runId":"run-2","seq":2,"sessionKey":"agent:main:main","state":"waiting","summary":"touch second","tool":"exec","toolCallId":"call_346eb710af9c43f9b8610f0e"}','{"approvalKind":"exec","createdAtMs":1799065607970,"expiresAtMs":9830601607000,"fingerprint":"6fdf5d522c798d679a95705a915461c314d12944be20aa1779fbbeef284032b2","id":"39d03acb-5f0c-45db-bcde-cce822541df3","request":{"agentId":"main","allowedDecisions":["allow-once","allow-always","deny"],"always":[{"kind":"command","pattern":"touch second","workspace":"@WORKSPACE@"}],"ask":"off","callId":"11a1fc90-0a79-4b95-9fd2-2fcb8c9647aa","command":"touch second","confinement":{"sandboxed":false,"text":"on this computer"},"cwd":"@WORKSPACE@","elevated":false,"host":"gateway","ledBy":{"message":"@@exec {\"tag\":\"two\",\"command\":\"touch second\"}@@","reply":""},"offers":[{"grants":[{"kind":"command","pattern":"touch second","workspace":"@WORKSPACE@"}],"width":"exact"},{"grants":[{"kind":"command","pattern":"touch *","workspace":"@WORKSPACE@"}],"width":"program"}],"parts":[{"decision":"ask","reason":"no rule","risks":["creates files"],"text":"touch second"}],"reasons":["touch second: no rule"],"runId":"run-2","security":"full","sessionKey":"agent:main:main","sessionTitle":"Grüße","tool":"exec","toolCallId":"call_346eb710af9c43f9b8610f0e"}}','{"effects":[{"ask":"off","command":"touch second","cwd":"@WORKSPACE@","elevated":false,"kind":"exec","security":"full"}],"offers":[{"grants":[{"kind":"command","pattern":"touch second","workspace":"@WORKSPACE@"}],"width":"exact"},{"grants":[{"kind":"command","pattern":"touch *","workspace":"@WORKSPACE@"}],"width":"program"}],"rules":[],"workspace":"@WORKSPACE@"}',0);
CREATE TABLE grants (
        id TEXT PRIMARY KEY,
        agent_id TEXT NOT NULL,
        created_at INTEGER NOT NULL,
        session_key TEXT NOT NULL,
        expires_at INTEGER NOT NULL,
        json TEXT NOT NULL
    ) STRICT;
INSERT INTO grants VALUES('2f3b9fa2-9e64-44c7-b3dc-fadf3968b8c3','main',1799065607956,'',0,'{"kind":"command","pattern":"touch first","workspace":"@WORKSPACE@"}');
CREATE TABLE switches (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE plugins (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
CREATE INDEX sessions_by_time ON sessions (updated_at);
CREATE INDEX runs_by_session ON runs (session_key, state);
CREATE INDEX runs_unfinished ON runs (position) WHERE state IN ('queued', 'running');
CREATE INDEX calls_ran ON calls (agent_id, tool, ran_at) WHERE ran_at > 0;
CREATE INDEX calls_by_session ON calls (session_key);
CREATE INDEX calls_by_approval ON calls (approval_id) WHERE approval_id <> '';
CREATE INDEX calls_asked ON calls (seq) WHERE approval_id <> '';
CREATE INDEX calls_unfinished ON calls (seq) WHERE state IN ('waiting', 'running');
COMMIT;
PRAGMA user_version = 1;
