#pragma once

#include <QByteArrayList>

// Pieces of server-sent streams. JSON is written with ' for " and ` for \", to stay readable.
namespace wheelhouse::testing {

inline QByteArray unquoted(QByteArray text)
{
    return text.replace('\'', '"').replace('`', "\\\"");
}

inline QByteArray sse(const QByteArray &data)
{
    return "data: " + unquoted(data) + "\n\n";
}

inline QByteArray delta(const QByteArray &members)
{
    return sse("{'choices':[{'index':0,'delta':{" + members + "},'finish_reason':null}]}");
}

inline QByteArray content(const QByteArray &text)
{
    return delta("'content':'" + text + "'");
}

inline QByteArray callDelta(const QByteArray &head, const QByteArray &name, const QByteArray &arguments)
{
    const QByteArray nameMember = name.isEmpty() ? "" : "'name':'" + name + "',";
    return delta("'tool_calls':[{" + head + (head.isEmpty() ? "" : ",") + "'function':{" + nameMember
                 + "'arguments':'" + arguments + "'}}]");
}

inline QByteArray finished(const QByteArray &reason)
{
    return sse("{'choices':[{'index':0,'delta':{},'finish_reason':'" + reason + "'}]}");
}

inline QByteArray namedEvent(const QByteArray &type, const QByteArray &members = {})
{
    return "event: " + type + '\n'
           + sse("{'type':'" + type + (members.isEmpty() ? "'" : "',") + members + '}');
}

/// A whole content block of Anthropic's, from its start and the members of each delta.
inline QByteArray block(int index, const QByteArray &start, const QByteArrayList &deltas = {})
{
    const QByteArray position = "'index':" + QByteArray::number(index);
    QByteArray events = namedEvent("content_block_start", position + ",'content_block':{" + start + '}');
    for (const QByteArray &members : deltas)
        events += namedEvent("content_block_delta", position + ",'delta':{" + members + '}');
    return events + namedEvent("content_block_stop", position);
}

/// Anthropic's stream with every kind of block: signed thinking, text, redacted thinking, two calls.
inline QByteArray fullAnthropicStream()
{
    return namedEvent("message_start", "'message':{'content':[],'stop_reason':null,'usage':{'input_tokens':7,"
                                       "'cache_read_input_tokens':90,'cache_creation_input_tokens':3,"
                                       "'output_tokens':1}}")
           + block(0, "'type':'thinking','thinking':''",
                   {"'type':'thinking_delta','thinking':'Hm'", "'type':'thinking_delta','thinking':'m.'",
                    "'type':'signature_delta','signature':'c2ln'"})
           + namedEvent("ping") + block(1, "'type':'text','text':''", {"'type':'text_delta','text':'見て😀'"})
           + block(2, "'type':'redacted_thinking','data':'b3BhcXVl'") + namedEvent("some_future_event")
           + block(3, "'type':'tool_use','id':'toolu_1','name':'exec','input':{}",
                   {"'type':'input_json_delta','partial_json':''",
                    "'type':'input_json_delta','partial_json':'{`command`:'",
                    "'type':'input_json_delta','partial_json':'`ls`}'"})
           + block(4, "'type':'tool_use','id':'toolu_2','name':'list_dir','input':{}")
           + namedEvent("message_delta",
                        "'delta':{'stop_reason':'tool_use'},'usage':{'input_tokens':null,'output_tokens':20}")
           + namedEvent("message_stop");
}

} // namespace wheelhouse::testing
