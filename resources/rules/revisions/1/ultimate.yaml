creation: {cap_contacts: false}
