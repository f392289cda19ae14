#include "app/desktop/forms/FormRows.h"

#include "core/config/ConfigPath.h"

namespace wheelhouse {
namespace {

constexpr std::array formRoles{"kind"_L1,     "type"_L1,       "path"_L1,        "name"_L1,
                               "depth"_L1,    "label"_L1,      "help"_L1,        "valueText"_L1,
                               "isSet"_L1,    "isEdited"_L1,   "isMasked"_L1,    "isEntry"_L1,
                               "fallback"_L1, "choices"_L1,    "isInherited"_L1, "problem"_L1,
                               "open"_L1,     "secretNote"_L1, "choiceLabels"_L1};

std::pair<QString, QString> rowIdentity(const FormPlace &place)
{
    return {place.kind, place.name};
}

} // namespace

void FormRows::setForm(Form *form)
{
    if (m_form)
        m_form->disconnect(this);
    m_form = form;
    m_outlined.clear();
    if (form)
        connect(form, &Form::changed, this, &FormRows::followForm);
    emit scopeChanged();
}

void FormRows::componentComplete()
{
    m_complete = true;
    connect(this, &FormRows::scopeChanged, this, &FormRows::update);
    update();
}

int FormRows::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant FormRows::data(const QModelIndex &index, int role) const
{
    const int column = role - Qt::UserRole;
    if (column < 0 || column >= std::ssize(formRoles) || !m_form || !index.isValid())
        return {};
    const Row &row = m_rows.at(index.row());
    if (row.roles.isEmpty())
        row.roles = describeFormRow(*m_form, scope(), row.place);
    return row.roles.value(formRoles.at(column));
}

QHash<int, QByteArray> FormRows::roleNames() const
{
    QHash<int, QByteArray> names;
    for (const QLatin1StringView name : formRoles)
        names.insert(Qt::UserRole + static_cast<int>(names.size()), name.data());
    return names;
}

void FormRows::setOpen(const QString &name, bool open)
{
    m_open.insert(name, open);
    update();
}

int FormRows::unfold(const QString &name)
{
    QStringList path = parseConfigPath(name).value_or(QStringList());
    for (qsizetype length = 1; length <= path.size(); ++length)
        m_open.insert(formatConfigPath(path.first(length)), true);
    update();
    for (; !path.isEmpty(); path.removeLast()) {
        for (int row = 0; row < rowCount(); ++row) {
            if (m_rows.at(row).place.path == path)
                return row;
        }
    }
    return -1;
}

int FormRows::firstInputIn(const QStringList &path) const
{
    for (int row = 0; row < rowCount(); ++row) {
        const FormPlace &place = m_rows.at(row).place;
        if (place.kind == "value"_L1 && place.path.mid(0, path.size()) == path)
            return row;
    }
    return -1;
}

FormScope FormRows::scope() const
{
    FormScope scope{m_path, m_fields, {}, m_suggestions, m_query};
    for (const QVariant &source : m_inherits)
        scope.inherits.append(source.toStringList());
    return scope;
}

void FormRows::followForm()
{
    const QList<QJsonObject> now{m_form->fieldAt({}), m_form->state().current()};
    if (std::exchange(m_outlined, now) == now)
        redescribe();
    else
        update();
}

void FormRows::update()
{
    if (!m_complete)
        return;
    const QList<FormPlace> places = m_form ? outlineForm(*m_form, scope(), m_open) : QList<FormPlace>();

    QSet<std::pair<QString, QString>> wanted;
    for (const FormPlace &place : places)
        wanted.insert(rowIdentity(place));
    const auto removeAt = [this](int row) {
        beginRemoveRows({}, row, row);
        m_rows.removeAt(row);
        endRemoveRows();
    };
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (!wanted.contains(rowIdentity(m_rows.at(row).place)))
            removeAt(row);
    }
    for (int row = 0; row < places.size(); ++row) {
        if (row < rowCount() && rowIdentity(m_rows.at(row).place) == rowIdentity(places[row])) {
            m_rows[row].place = places[row];
        } else {
            beginInsertRows({}, row, row);
            m_rows.insert(row, {places[row], {}});
            endInsertRows();
        }
    }
    while (rowCount() > places.size())
        removeAt(rowCount() - 1);
    redescribe();
}

void FormRows::redescribe()
{
    const FormScope shown = scope();
    for (int row = 0; row < rowCount(); ++row) {
        if (m_rows.at(row).roles.isEmpty())
            continue;
        const QVariantMap roles = describeFormRow(*m_form, shown, m_rows.at(row).place);
        if (std::exchange(m_rows[row].roles, roles) != roles)
            emit dataChanged(index(row), index(row));
    }
}

} // namespace wheelhouse
