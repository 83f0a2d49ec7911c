interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Tiago
      speaks just one language and has never been to Brazil before. On his first day
      there he chats easily with everyone in their own tongue, with no help of any
      kind. How?\nChoices: 0 = An app on his phone translates for him.; 1 = He grew
      up in Portugal, speaking Portuguese.; 2 = He learnt a second language on the
      flight.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Tiago speaks just one language and has never been
        to Brazil before. On his first day there he chats easily with everyone in
        their own tongue, with no help of any kind. This implies that Tiago must have
        grown up in Portugal, speaking Portuguese, because Portuguese is the language
        spoken in Brazil. Since he has never been to Brazil before, he must have learned
        Portuguese in his native country, allowing him to communicate with Brazilians
        effortlessly without any translation aid."}}],"created":1798276841,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":101,"prompt_tokens":527,"total_tokens":628,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-0k5K7t3HApMHeOpYpTjwroWoUO0SSgA9","timings":{"cache_n":84,"prompt_n":443,"prompt_ms":16322.79,"prompt_per_token_ms":36.84602708803612,"prompt_per_second":27.13996810594267,"predicted_n":101,"predicted_ms":48847.963,"predicted_per_token_ms":488.47963000000004,"predicted_per_second":2.04716827188884}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5cab506f6a1ca7905f71cc08fc7d95bdc2c532ee6fa6ef3d763f98b7058981b8
  repeat: 0
version: 1
