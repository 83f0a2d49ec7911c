interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The discount code was accepted, yet I paid the full price.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"returns\"}"}}],"created":1798578413,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":128,"total_tokens":135,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-ypL8n0oHfCWJf64Li2FKsP7JIzXfrU7H","timings":{"cache_n":105,"prompt_n":23,"prompt_ms":7166.999,"prompt_per_token_ms":311.608652173913,"prompt_per_second":3.2091535104162845,"predicted_n":7,"predicted_ms":3417.396,"predicted_per_token_ms":488.1994285714286,"predicted_per_second":2.048343241462213}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 14470b47cc4ebd11d0ea67faad705b590ff192c5042065516a03cca96d4c2ee2
  prompt_set: without-examples
  repeat: 0
version: 1
