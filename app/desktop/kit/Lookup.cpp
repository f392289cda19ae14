#include "app/desktop/kit/Lookup.h"

namespace wheelhouse {

Lookup::Lookup(QObject *parent)
    : QObject(parent)
{
    connect(this, &Lookup::inputChanged, this, &Lookup::update);
}

void Lookup::setList(RecordList *list)
{
    if (m_list)
        m_list->disconnect(this);
    m_list = list;
    if (list)
        connect(list, &RecordList::recordsChanged, this, &Lookup::update);
    emit inputChanged();
}

void Lookup::update()
{
    const int row = m_list ? m_list->rowOf(m_key) : -1;
    const bool found = row >= 0;
    if (found && m_record != m_list->records().at(row)) {
        m_record = m_list->records().at(row);
        emit recordChanged();
    }
    if (std::exchange(m_found, found) != found)
        emit foundChanged();
}

} // namespace wheelhouse
