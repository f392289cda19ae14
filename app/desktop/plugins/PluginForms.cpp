#include "app/desktop/plugins/PluginForms.h"

#include "app/desktop/kit/Runtime.h"

#include <algorithm>

namespace wheelhouse {
namespace {

void showRefusal(Form *form, const QString &message, const QJsonObject &fields)
{
    form->setProperty("problem", message);
    form->setProperty("fieldProblems", fields.toVariantMap());
}

} // namespace

bool PluginForms::dirty() const
{
    return std::ranges::any_of(m_forms, &Form::dirty);
}

QObject *PluginForms::formOf(const QString &pluginId)
{
    Form *&form = m_forms[pluginId];
    if (!form) {
        form = new Form(this);
        connect(form, &Form::changed, this, &PluginForms::changed);
        connect(form, &Form::edited, form, std::bind_front(showRefusal, form, QString(), QJsonObject()));
        connect(form, &Form::saveRequested, this,
                [this, pluginId](const QVariant &edits) { store(pluginId, edits); });
    }
    return form;
}

void PluginForms::discard()
{
    for (Form *form : std::as_const(m_forms))
        form->discard();
}

void PluginForms::store(const QString &pluginId, const QVariant &edits)
{
    Form *form = m_forms.value(pluginId);
    form->setProperty("busy", true);
    const QJsonObject params{{u"id"_s, pluginId}, {u"edits"_s, edits.toJsonArray()}};
    Runtime::of(this).client().call(u"plugins.configure"_s, params, form, [form](const Reply &reply) {
        form->setProperty("busy", false);
        if (reply)
            form->markSaved();
        else
            showRefusal(form, reply.error().message, reply.error().details["fields"_L1].toObject());
    });
}

} // namespace wheelhouse
